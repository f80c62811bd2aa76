/// <reference path="./subscript.d.ts" />
// Compiles formulas, which are Python's arithmetic, to bytecode for the engine to run. The grammar is a dialect of
// subscript's parser, whose state is global: `cur` is the text, and `idx` the position in it.
import { cur, expr, idx, parse, skip, token } from 'subscript/parse';
import { Refusal, refuse } from './errors.ts';
import { plainNumber } from './numbers.ts';

/** Where a formula goes wrong, and what was wanted there. */
class Mistake {
  constructor(
    readonly expected: string,
    readonly at = idx,
  ) {}
}

interface Node {
  /** The bytecode is words, each operator before its operands, as `Formula` in cpp/rule/formula.hpp reads them. */
  bytecode: string;
  isComparison?: boolean;
}

/** The functions that formulas may call. Those marked `true` take two or more values, and the others one. */
export const functions: Record<string, boolean> = {
  abs: false,
  min: true,
  max: true,
  gcd: true,
  prime: false,
  divisors: false,
  digitsum: false,
};

const precedenceOf = { or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, sign: 7, power: 8, tightest: 9 };

/**
 * The binary operators by precedence. Each string holds an operator's word in the bytecode, then its other spellings.
 */
const operators: [precedence: number, ...spellings: string[]][] = [
  [precedenceOf.or, 'or ||'],
  [precedenceOf.and, 'and &&'],
  [precedenceOf.comparison, '<', '<= ≤ =<', '= ==', '!= ≠ <>', '>= ≥ =>', '>'],
  [precedenceOf.sum, '+', '-'],
  [precedenceOf.product, '* × · ⋅ ∗', '/ // ÷', '% mod'],
  [precedenceOf.power, '^ **'],
];

const largestNumber = 2n ** 53n;
/** The names that the formula being parsed may use. */
let names: readonly string[] = [];

function expect(what: string, at?: number): never {
  throw new Mistake(what, at);
}

const aValue = 'a number, a name or “(”';
const operand = (precedence?: number): Node => expr<Node>(precedence) ?? expect(aValue);
const node = (...words: string[]): Node => ({ bytecode: words.join(' ') });

/** Skips `sign` if it comes next, and says whether it did. */
function takes(sign: string): boolean {
  parse.space();
  const isNext = cur[idx] === sign;
  if (isNext) skip();
  return isNext;
}

/** Ends a bracketed formula, which must be followed by its closing bracket. */
function closed(inner: Node): Node {
  return takes(')') ? node(inner.bytecode) : expect('an operator or “)”');
}

function call(name: string): Node {
  if (!takes('(')) expect(`“(” after ${name}`);
  let result = operand();
  if (!functions[name]) return closed(node(name, result.bytecode));
  if (!takes(',')) expect(`“,” and a second value for ${name}`);
  do result = node(name, result.bytecode, operand().bytecode);
  while (takes(','));
  return closed(result);
}

function readNumber(word: string, at: number): Node {
  if (/^0\d\d$/.test(word)) expect('thousands with no comma between them', at);
  const lettersAt = word.search(/[a-z]/);
  const value = /^\d+$/.test(word) ? word : plainNumber(word);
  if (Number.isNaN(value)) {
    if (lettersAt > 0 && !word.includes('.')) expect('an operator, such as *', at + lettersAt);
    expect('a whole number', at);
  }
  return value === Infinity || BigInt(value) > largestNumber
    ? expect('a number up to 2^53', at)
    : node(`${BigInt(value)}`);
}

function readWord(word: string): Node {
  const at = idx - word.length;
  if (/^[\d.]/.test(word)) return readNumber(word, at);
  if (names.includes(word)) return node(word);
  if (Object.hasOwn(functions, word)) return call(word);
  if (word === 'not') expect('“(” before not', at);
  const isCalled = takes('(');
  return expect(`one of ${(isCalled ? Object.keys(functions) : names).join(', ')}`, at);
}

for (const [precedence, ...all] of operators) {
  for (const spellings of all.map((one) => one.split(' '))) {
    const isComparison = precedence === precedenceOf.comparison;
    for (const sign of spellings) {
      token<Node>(sign, precedence, (left) => {
        const at = idx - sign.length;
        if (!left) expect(aValue, at);
        if (isComparison && left.isComparison) expect('“and”, since comparisons do not chain', at);
        // A power groups from the right.
        const right = operand(precedence === precedenceOf.power ? precedenceOf.sign : precedence);
        return { ...node(spellings[0] as string, left.bytecode, right.bytecode), isComparison };
      });
    }
  }
}

function prefix(sign: string, precedence: number, read: () => Node): void {
  token<Node>(sign, precedence, (left) => (left ? undefined : read()));
}

prefix('(', precedenceOf.tightest, () => closed(operand()));
prefix('-', precedenceOf.tightest, () => node('negative', operand(precedenceOf.sign).bytecode));
prefix('+', precedenceOf.tightest, () => operand(precedenceOf.sign));
prefix('not', precedenceOf.not, () => node('not', operand(precedenceOf.and).bytecode));
for (const [sign, exponent] of Object.entries({ '²': '2', '³': '3' })) {
  token<Node>(sign, precedenceOf.tightest, (left) =>
    left ? node('^', left.bytecode, exponent) : expect(aValue, idx - 1),
  );
}

const { step } = parse;
parse.id = (code) => /[\w.]/.test(String.fromCharCode(code));
parse.step = (...args) => {
  const read = step(...args);
  return typeof read === 'string' ? readWord(read) : read;
};

/** The bytecode of one formula, whose text is tidied. Throws a `Mistake`. */
function bytecodeOf(text: string, allowed: readonly string[]): string {
  names = allowed;
  try {
    return (parse<Node>(text) || expect(aValue)).bytecode;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return expect(text.slice(0, idx).trim() ? 'an operator' : aValue);
  }
}

export interface Formula {
  /** The formula as it was written, less its stray spaces. */
  text: string;
  /** What the engine runs. It is equal for formulas that differ only in spacing, brackets or the spelling of a sign. */
  bytecode: string;
}

/** The names that `terms` may use, and those that `choose` and `only` may use of a square in reach. */
export const termNames = ['n', 'x', 'y', 'z', 'move'];
export const candidateNames = [...termNames, 'from', 'dx', 'dy', 'dz', 'crowd', 'straight'];

export const maxFormulaLength = 500;
export const maxFormulas = 12;

/** Advice for the notations of paper and of other languages. Each pattern is tried where the reading stopped. */
const advice: [RegExp, string][] = [
  [/^\|/, '. Write |x| as abs(x)'],
  [/^!/, '. Write !a as not a. There is no factorial'],
  [/^mod\b/, '. Write mod(a,b) as a%b'],
  [/^\(/, '. To multiply, write *'],
  [/^,\d{3}/, '. Write thousands with no comma'],
  [/^[&;]/, '. To join conditions, write “and”'],
];

/** A refusal that says where in the formula the mistake is, so that a field can mark it. */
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

/** Compiles `part`, which begins at `start` in `text`. A refusal points into the whole text. */
function bytecodeIn(text: string, start: number, part: string, names: readonly string[]): string {
  try {
    return bytecodeOf(part, names);
  } catch (error) {
    throw error instanceof Mistake ? new FormulaRefusal(text, start + error.at, error.expected) : error;
  }
}

const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Reads one formula over `names` from tidied text, and refuses a mistake. */
export const readFormula = (text: string, names: readonly string[]): Formula => ({
  text: spaced(text),
  bytecode: bytecodeIn(text, 0, text, names),
});

/** Reads one or more formulas, split by semicolons. */
export function readFormulas(text: string, names: readonly string[]): Formula[] {
  const parts = [...text.matchAll(/[^;\s][^;]*/g)];
  if (parts.length > maxFormulas) refuse(`has too many formulas. Use up to ${maxFormulas}`);
  if (!parts.length) return [readFormula(text, names)];
  return parts.map(({ 0: part, index }) => ({ text: spaced(part), bytecode: bytecodeIn(text, index, part, names) }));
}

const wordFor = (name: string): RegExp => new RegExp(`\\b${name}\\b`, 'gi');

export const usesName = (text: string, name: string): boolean => wordFor(name).test(text);

/** A formula's text with a number in place of a name. */
export const withValue = (text: string, name: string, value: number): string =>
  text.replace(wordFor(name), value < 0 ? `(${value})` : String(value));
