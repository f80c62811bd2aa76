// The settings that say how a piece chooses its square, and what is listed of it.
import { type SettingError, wrongValue } from './errors.ts';
import { candidateNames, type Formula, maxFormulaLength, readFormula, readFormulas, termNames } from './formula.ts';
import type { Setting } from './roles.ts';
import { formatCount, refuse } from './text.ts';

export const choices = ['lowest', 'euclidean', 'taxicab', 'chebyshev', 'primes', 'divisors'] as const;
export type Choice = (typeof choices)[number];

/** A named choice, or the formulas to compare in turn. */
export type Choosing = Choice | Formula[];

export interface Rule {
  choose: Choosing;
  /** Its program is empty if it rules nothing out. */
  only: Formula;
  /** Its program is empty if it is the square's number. */
  terms: Formula;
}

export interface RuleOptions {
  /**
   * `lowest` (the default), `euclidean`, `taxicab`, `chebyshev`, `primes` or `divisors`; or formulas split by `;`, such
   * as `crowd; abs(n-from)`, of which the least wins.
   */
  choose?: string | null;
  /** A formula, such as `gcd(n,from) = 1`. A square for which it is 0 is not taken on this move. */
  only?: string | number | null;
  /** A formula over `n`, `x`, `y`, `z` and `move`: what is listed for each square. `n` by default. */
  terms?: string | null;
}

/** A formula that had no value for a square. `move` is counted as the formula counts it. */
export interface FormulaFault {
  problem: 'divisionByZero' | 'negativeExponent' | 'tooLarge';
  setting: keyof Rule;
  /** The setting's. */
  text: string;
  move: number;
  number: number;
}

export const isNamed = (choose: Choosing): choose is Choice => typeof choose === 'string';

/** Whether formulas have a part in choosing. */
export const isOwnRule = ({ choose, only }: Omit<Rule, 'terms'>): boolean => !isNamed(choose) || !!only.program;

const textOfChoosing = (choose: Choosing): string =>
  isNamed(choose) ? choose : choose.map(({ text }) => text).join('; ');

function readChoosing(text: string): Choosing {
  // Links once read a plus as a space.
  const word = text.replace(/^[+ ]+|[+ ]+$/g, '');
  const name = choices.find((one) => one === word);
  if (name) return name;
  const isMisspelt = /^[a-z][a-z_]{3,}$|^$/.test(word) && !candidateNames.includes(word);
  if (isMisspelt) refuse(`is not one of ${choices.join(', ')}, nor a formula such as abs(n-from)`);
  return readFormulas(text, candidateNames);
}

export const chooseField: Setting<Choosing, unknown> = {
  role: 'question',
  maxLength: maxFormulaLength,
  initial: () => 'lowest',
  read: readChoosing,
  // With no space after a semicolon, it is never longer than what was read.
  write(choose) {
    const text = textOfChoosing(choose);
    return text.length > maxFormulaLength ? text.replaceAll('; ', ';') : text;
  },
  key: (choose) => (isNamed(choose) ? choose : choose.map(({ program }) => program).join(';')),
};

/** `neutral` is the formula that changes nothing. */
function formulaField(names: string[], neutral: string, initial: string): Setting<Formula, unknown> {
  return {
    role: 'question',
    maxLength: maxFormulaLength,
    initial: () => ({ text: initial, program: '' }),
    read(text) {
      if (!text) return { text: initial, program: '' };
      const formula = readFormula(text, names);
      return formula.program === neutral ? { text: neutral, program: '' } : formula;
    },
    write: ({ text }) => text,
    key: ({ program }) => program,
  };
}

export const onlyField = formulaField(candidateNames, '1', '');
export const termsField = { ...formulaField(termNames, 'n', 'n'), keepsCamera: () => true };

const problems = {
  divisionByZero: 'divides by zero',
  negativeExponent: 'has a negative exponent',
  tooLarge: 'passes ±2^53',
};

export const faultError = ({ problem, setting, text, move, number }: FormulaFault): SettingError =>
  wrongValue(setting, text, `${problems[problem]} on move ${formatCount(move)}, where n is ${number}`);
