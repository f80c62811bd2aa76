// For session files: a rule on its way into any module, and what its formulas give.
import type * as core from '#bindings/walk';
import type { Formula } from '../settings/formula.ts';
import type { FormulaFault, Rule } from '../settings/rule.ts';
import { wordFor } from './embind.ts';
import { finish } from './jobs.ts';
import type { Job } from './protocol.ts';

export type RuleModule = Pick<core.MainModule, 'ChoiceId' | 'Problem' | 'Clause' | 'makeTermValues'>;

export const encodedBytecode = (...formulas: Formula[]): Uint8Array =>
  new TextEncoder().encode(formulas.map(({ bytecode }) => bytecode).join(' '));

export function ruleRequest(module: RuleModule, { choose, only }: Rule) {
  const [name, formulas] = typeof choose === 'string' ? [choose, []] : ['lowest' as const, choose];
  return {
    choose: module.ChoiceId[name],
    bytecode: { choose: encodedBytecode(...formulas), only: encodedBytecode(only) },
  };
}

const problems = {
  none: 'none',
  divisionByZero: 'divisionByZero',
  negativeExponent: 'negativeExponent',
  tooLarge: 'tooLarge',
} as const;
const clauses = { choose: 'choose', only: 'only', terms: 'terms' } as const;

export function faultOf(module: RuleModule, rule: Rule, { clause, ...fault }: core.Fault): FormulaFault | undefined {
  const problem = wordFor(module.Problem, problems, fault.problem);
  if (problem === 'none') return undefined;
  const setting = wordFor(module.Clause, clauses, clause);
  const formulas = [rule[setting]].flat() as Formula[];
  return { ...fault, problem, setting, text: formulas.map(({ text }) => text).join('; ') };
}

/** Up to the fault, if there is one. */
export interface TermValues {
  values: Float64Array;
  fault?: FormulaFault;
}

/** What `terms` makes of squares that a piece stood on in turn, the first of them after its `firstMove`th move. */
export function* termValues(
  module: RuleModule,
  rule: Rule,
  numbers: Float64Array,
  coordinates: () => Int32Array,
  firstMove: number,
): Job<TermValues> {
  const { terms } = rule;
  if (!terms.bytecode) return { values: numbers };
  return yield* finish(module.makeTermValues(encodedBytecode(terms), numbers, coordinates(), firstMove), (job) => ({
    values: job.values(),
    fault: faultOf(module, rule, job.fault()),
  }));
}
