import { Mistake, programOf } from './formula-grammar.ts';
import { Refusal, refuse } from './text.ts';

export interface Formula {
  /** As it was written, less its stray spaces. */
  text: string;
  /** For the engine. It is equal for formulas that differ only in spacing, brackets or the spelling of a sign. */
  program: string;
}

export const termNames = ['n', 'x', 'y', 'z', 'move'];
export const candidateNames = [...termNames, 'from', 'dx', 'dy', 'dz', 'crowd', 'straight'];

export const maxFormulaLength = 500;
export const maxFormulas = 12;

/** For the notations of paper and of other languages, by the text from where reading stops. */
const advice: [RegExp, string][] = [
  [/^\|/, '. Write |x| as abs(x)'],
  [/^!/, '. Write !a as not a. There is no factorial'],
  [/^mod\b/, '. Write mod(a,b) as a%b'],
  [/^\(/, '. To multiply, write *'],
  [/^,\d{3}/, '. Write thousands with no comma'],
  [/^[&;]/, '. To join conditions, write “and”'],
];

/** A refusal that can point at its cause. */
export class FormulaRefusal extends Refusal {
  /** The text before the word or sign at fault, that word or sign, and the rest. */
  readonly parts: [before: string, fault: string, after: string];

  constructor(text: string, at: number, expected: string) {
    const rest = text.slice(at);
    const [fault = ''] = /^([\w.]+|.)/su.exec(rest) ?? [];
    const problem = fault ? `has “${fault}” at character ${at + 1}` : 'ends too soon';
    super(`${problem}. Expected ${expected}${advice.find(([sign]) => sign.test(rest))?.[1] ?? ''}`);
    this.parts = [text.slice(0, at), fault, rest.slice(fault.length)];
  }
}

function programIn(text: string, start: number, part: string, names: readonly string[]): string {
  try {
    return programOf(part, names);
  } catch (error) {
    throw error instanceof Mistake ? new FormulaRefusal(text, start + error.at, error.expected) : error;
  }
}

const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Takes tidied text, and refuses a mistake. */
export const readFormula = (text: string, names: readonly string[]): Formula => ({
  text: spaced(text),
  program: programIn(text, 0, text, names),
});

/** As `readFormula`, for one or more split by semicolons. */
export function readFormulas(text: string, names: readonly string[]): Formula[] {
  const parts = [...text.matchAll(/[^;\s][^;]*/g)];
  if (parts.length > maxFormulas) refuse(`has too many formulas. Use up to ${maxFormulas}`);
  if (!parts.length) return [readFormula(text, names)];
  return parts.map(({ 0: part, index }) => ({ text: spaced(part), program: programIn(text, index, part, names) }));
}

const wordFor = (name: string): RegExp => new RegExp(`\\b${name}\\b`, 'gi');

export const usesName = (text: string, name: string): boolean => wordFor(name).test(text);

/** A formula's text with a number in place of a name. */
export const withValue = (text: string, name: string, value: number): string =>
  text.replace(wordFor(name), value < 0 ? `(${value})` : String(value));
