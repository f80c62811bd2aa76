import { refuse } from '../../settings/errors.ts';
import {
  candidateNames,
  type Formula,
  readFormula,
  readFormulas,
  usesName,
  withValue,
} from '../../settings/formula.ts';
import { readPiece } from '../../settings/piece.ts';

/** A setting's text with k in it, which gives another text for each row. */
export class Template {
  constructor(
    readonly text: string,
    /** The formulas over k that the engine works out before a walk starts. */
    readonly formulas: Formula[],
    /** Gives a row's text. `values` are the values of `formulas` at `k`. */
    readonly fill: (values: number[], k: number) => string,
  ) {}
}

/** Reads tidied text as a template, or gives nothing if k is not in it. */
export type TemplateReader = (text: string) => Template | undefined;

/** This matches the letter k alone, and not the k of knight or king. */
const letterK = /(?<![a-z])k(?![a-z])/;

const formulaOverK = (text: string) => readFormula(text, ['k']);

export const numberTemplate: TemplateReader = (text) => {
  if (!letterK.test(text)) return undefined;
  const formula = formulaOverK(text);
  return new Template(formula.text, [formula], ([value]) => String(value));
};

/** Reads a board's template, which may also be written as two equal sides. */
export const boardTemplate: TemplateReader = (text) => {
  const [, side = '', sign] = /^(k|\(.*\)) *([x×✕*]|by) *\1$/.exec(text) ?? [];
  if (sign === '*' && letterK.test(side)) {
    refuse(`has two readings. Write ${side} for that many squares along a side, or ${side}^2`);
  }
  return numberTemplate(letterK.test(side) ? side : text);
};

const ruleNames = [...candidateNames, 'k'];

/**
 * Makes a rule's template. The walk works out a rule's formulas itself, so each row only puts its number in place of k.
 */
function ruleTemplate(formulas: Formula[]): Template {
  const text = formulas.map((formula) => formula.text).join('; ');
  return new Template(text, [], (_, k) => withValue(text, 'k', k));
}

export const chooseTemplate: TemplateReader = (text) =>
  usesName(text, 'k') ? ruleTemplate(readFormulas(text, ruleNames)) : undefined;

export const onlyTemplate: TemplateReader = (text) =>
  usesName(text, 'k') ? ruleTemplate([readFormula(text, ruleNames)]) : undefined;

/** What a text holds in brackets, if it begins with a formula in them. A leap may be in brackets too: `(1,k)`. */
function bracketedFormula(text: string): string | undefined {
  if (!text.startsWith('(')) return undefined;
  let depth = 0;
  for (const { 0: sign, index } of text.matchAll(/[(),;]/g)) {
    if (sign === '(') depth++;
    else if (sign === ')') depth--;
    else if (depth === 1) return undefined;
    if (depth) continue;
    const inside = text.slice(1, index);
    const isArithmetic = letterK.test(inside) || /^[\d ()]+([-+*/%^][\d ()]+)+$/.test(inside);
    return isArithmetic && !/^ *\w+ +\w+ *$/.test(inside) ? inside : undefined;
  }
  return undefined;
}

/** This character stands for a formula's value in a piece's text. Tidied text has no tabs. */
const gap = '\t';

export const pieceTemplate: TemplateReader = (text) => {
  if (!letterK.test(text)) return undefined;
  const formulas: Formula[] = [];
  let frame = '';
  for (let at = 0; at < text.length; ) {
    const inside = bracketedFormula(text.slice(at));
    const isK = text[at] === 'k' && !/[a-z]/.test(text.charAt(at - 1) + text.charAt(at + 1));
    if (inside || isK) formulas.push(formulaOverK(inside ?? 'k'));
    frame += inside || isK ? gap : text[at];
    at += inside ? inside.length + 2 : 1;
  }
  // A plus joins two leaps, so k+1,k+2 would otherwise pass for k,1 and k,2.
  const splitsLeap = frame.split('+').some((part) => (part.match(/\t|\d+/g)?.length ?? 0) % 2);
  if (splitsLeap || /[-*×/%^]|[\d\t]\t|\t\d/.test(frame)) {
    refuse('is not a piece. Use two numbers for a leap, with any formula in brackets: 1,k or k,(k+1)');
  }
  const fill = (parts: (string | number)[]) =>
    frame.split(gap).reduce((filled, after, index) => `${filled}${parts[index - 1]}${after}`);
  readPiece(fill(formulas.map(() => 1)));
  const clean = fill(formulas.map((formula) => (formula.text === 'k' ? 'k' : `(${formula.text})`)));
  return new Template(clean.replace(/ *, */g, ','), formulas, fill);
};
