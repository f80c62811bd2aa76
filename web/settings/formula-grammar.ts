/// <reference path="./subscript.d.ts" />
// Python's arithmetic, as a dialect of subscript's parser. Nothing here works a value out: the engine does.
import { cur, expr, idx, parse, skip, token } from 'subscript/parse';
import { plainNumber } from './text.ts';

/** Where a formula goes wrong, and what was wanted there. */
export class Mistake {
  constructor(
    readonly expected: string,
    readonly at = idx,
  ) {}
}

interface Node {
  /** Each operator before its operands, as `Formula` in cpp/rule/formula.hpp reads them. */
  program: string;
  isComparison?: boolean;
}

/** Those marked `true` take two or more values, and the others one. */
export const functions: Record<string, boolean> = {
  abs: false,
  min: true,
  max: true,
  gcd: true,
  prime: false,
  divisors: false,
  digitsum: false,
};

const binds = { or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, sign: 7, power: 8, tightest: 9 };

/** Each is an operator's word, then its other spellings. */
const operators: [precedence: number, ...spellings: string[]][] = [
  [binds.or, 'or ||'],
  [binds.and, 'and &&'],
  [binds.comparison, '<', '<= ≤ =<', '= ==', '!= ≠ <>', '>= ≥ =>', '>'],
  [binds.sum, '+', '-'],
  [binds.product, '* × · ⋅ ∗', '/ // ÷', '% mod'],
  [binds.power, '^ **'],
];

const largest = 2n ** 53n;
/** Those that the formula in hand may use. */
let names: readonly string[] = [];

function expect(what: string, at?: number): never {
  throw new Mistake(what, at);
}

const aValue = 'a number, a name or “(”';
const operand = (precedence?: number): Node => expr<Node>(precedence) ?? expect(aValue);
const node = (...words: string[]): Node => ({ program: words.join(' ') });

function takes(sign: string): boolean {
  parse.space();
  const isNext = cur[idx] === sign;
  if (isNext) skip();
  return isNext;
}

function closed(inner: Node): Node {
  return takes(')') ? node(inner.program) : expect('an operator or “)”');
}

function call(name: string): Node {
  if (!takes('(')) expect(`“(” after ${name}`);
  let result = operand();
  if (!functions[name]) return closed(node(name, result.program));
  if (!takes(',')) expect(`“,” and a second value for ${name}`);
  do result = node(name, result.program, operand().program);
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
  return value === Infinity || BigInt(value) > largest ? expect('a number up to 2^53', at) : node(`${BigInt(value)}`);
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
    const isComparison = precedence === binds.comparison;
    for (const sign of spellings) {
      token<Node>(sign, precedence, (left) => {
        const at = idx - sign.length;
        if (!left) expect(aValue, at);
        if (isComparison && left.isComparison) expect('“and”, since comparisons do not chain', at);
        // A power groups from the right.
        const right = operand(precedence === binds.power ? binds.sign : precedence);
        return { ...node(spellings[0] as string, left.program, right.program), isComparison };
      });
    }
  }
}

function prefix(sign: string, precedence: number, read: () => Node): void {
  token<Node>(sign, precedence, (left) => (left ? undefined : read()));
}

prefix('(', binds.tightest, () => closed(operand()));
prefix('-', binds.tightest, () => node('negative', operand(binds.sign).program));
prefix('+', binds.tightest, () => operand(binds.sign));
prefix('not', binds.not, () => node('not', operand(binds.and).program));
for (const [sign, exponent] of Object.entries({ '²': '2', '³': '3' })) {
  token<Node>(sign, binds.tightest, (left) => (left ? node('^', left.program, exponent) : expect(aValue, idx - 1)));
}

const { step } = parse;
parse.id = (code) => /[\w.]/.test(String.fromCharCode(code));
parse.step = (...args) => {
  const read = step(...args);
  return typeof read === 'string' ? readWord(read) : read;
};

/** The program of one formula, whose text is tidied. Throws a `Mistake`. */
export function programOf(text: string, allowed: readonly string[]): string {
  names = allowed;
  try {
    return (parse<Node>(text) || expect(aValue)).program;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return expect(text.slice(0, idx).trim() ? 'an operator' : aValue);
  }
}
