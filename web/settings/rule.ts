// The settings that say how a piece chooses its next square, and which term is listed for each square.
import { refuse, type SettingError, wrongValue } from './errors.ts';
import { candidateNames, type Formula, maxFormulaLength, readFormula, readFormulas, termNames } from './formula.ts';
import type { Setting } from './schema.ts';
import { formatCount } from './text.ts';

export const choices = ['lowest', 'euclidean', 'taxicab', 'chebyshev', 'primes', 'divisors'] as const;
export type Choice = (typeof choices)[number];

/** A named choice, or the formulas to compare in turn. */
export type Choosing = Choice | Formula[];

/** How a leaping piece chooses its next square, and what is listed for it. */
export interface Rule {
  choose: Choosing;
  /** The squares that may be taken. Its bytecode is empty if it rules nothing out. */
  only: Formula;
  /** What is listed for each square. Its bytecode is empty if that is the square's number. */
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

/** A formula that had no value for a square. `move` and `number` are what the formula calls `move` and `n`. */
export interface FormulaFault {
  problem: 'divisionByZero' | 'negativeExponent' | 'tooLarge';
  setting: keyof Rule | 'marked';
  /** The setting's text. */
  text: string;
  /** This is Infinity if the formula is evaluated before any move, as a wave's are. */
  move: number;
  number: number;
}

export const isNamed = (choose: Choosing): choose is Choice => typeof choose === 'string';

/** Whether formulas have a part in choosing. */
export const isCustomRule = ({ choose, only }: Omit<Rule, 'terms'>): boolean => !isNamed(choose) || !!only.bytecode;

const textOfChoosing = (choose: Choosing): string =>
  isNamed(choose) ? choose : choose.map(({ text }) => text).join('; ');

function readChoosing(text: string): Choosing {
  const name = choices.find((one) => one === text);
  if (name) return name;
  const isMisspelt = /^[a-z][a-z_]{3,}$|^$/.test(text) && !candidateNames.includes(text);
  if (isMisspelt) refuse(`is not one of ${choices.join(', ')}, nor a formula such as abs(n-from)`);
  return readFormulas(text, candidateNames);
}

export const chooseField: Setting<Choosing, unknown> = {
  role: 'question',
  maxLength: maxFormulaLength,
  initial: () => 'lowest',
  read: readChoosing,
  // The spaces after semicolons could take the text past its limit, and then it would not read back.
  write(choose) {
    const text = textOfChoosing(choose);
    return text.length > maxFormulaLength ? text.replaceAll('; ', ';') : text;
  },
  key: (choose) => (isNamed(choose) ? choose : choose.map(({ bytecode }) => bytecode).join(';')),
};

/** A setting that is one formula over `names`. `neutral` is the formula that changes nothing, which is never run. */
export function formulaField(names: string[], neutral: string, initial: string): Setting<Formula, unknown> {
  return {
    role: 'question',
    maxLength: maxFormulaLength,
    initial: () => ({ text: initial, bytecode: '' }),
    read(text) {
      if (!text) return { text: initial, bytecode: '' };
      const formula = readFormula(text, names);
      return formula.bytecode === neutral ? { text: neutral, bytecode: '' } : formula;
    },
    write: ({ text }) => text,
    key: ({ bytecode }) => bytecode,
  };
}

export const onlyField = formulaField(candidateNames, '1', '');
export const termsField = { ...formulaField(termNames, 'n', 'n'), keepsCamera: () => true };

const problems = {
  divisionByZero: 'divides by zero',
  negativeExponent: 'has a negative exponent',
  tooLarge: 'passes ±2^53',
};

export const faultError = ({ problem, setting, text, move, number }: FormulaFault): SettingError => {
  const when = move === Infinity ? '' : ` on move ${formatCount(move)},`;
  return wrongValue(setting, text, `${problems[problem]}${when} where n is ${number}`);
};

const longestQuoted = 48;

/** A formula in quotation marks, shortened to fit in a sentence. */
export const quoted = (formula: string): string =>
  `“${formula.length > longestQuoted ? `${formula.slice(0, longestQuoted - 1)}…` : formula}”`;

/** The words for the square that a rule chooses, such as "lowest square". In a solid, `square` is `cell`. */
export function aimOf(choose: Choosing, square = 'square', onHexagons = false): string {
  const sizes = square === 'cell' ? ['|x|', '|y|', '|z|'] : ['|x|', '|y|'];
  const aims: Record<Choice, string> = {
    lowest: `lowest ${square}`,
    euclidean: `most central ${square}`,
    taxicab: onHexagons ? `innermost ${square}` : `${square} of least ${sizes.join('+')}`,
    chebyshev: onHexagons ? `innermost ${square}` : `${square} of least max(${sizes})`,
    primes: `lowest prime, or else ${square},`,
    divisors: `${square} with fewest divisors`,
  };
  return isNamed(choose) ? aims[choose] : `${square} of least ${quoted(choose.map(({ text }) => text).join('; '))}`;
}

/** The clause that adds `only` to a sentence about the rule. It is empty if `only` rules nothing out. */
export const allowedBy = ({ text, bytecode }: Formula): string => bytecode && `, if ${quoted(text)} holds`;
