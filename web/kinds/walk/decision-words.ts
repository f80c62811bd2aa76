// Why the piece takes one square and not another.

import { type Chip, withNotes } from '../../figure/caption.ts';
import type { Caption } from '../../figure/model.ts';
import type { Formula } from '../../settings/formula.ts';
import { type Choice, isNamed, quoted } from '../../settings/rule.ts';
import { counted } from '../../settings/text.ts';
import type { WalkTypes } from './kind-types.ts';
import { type Decision, isTaken, type Option } from './piece.ts';
import type { WalkQuestion } from './schema.ts';
import { takenBy } from './words.ts';

const least = (what: string) => (value: string, free: string) =>
  `has the least ${what} (${value}) of the ${free} squares in reach`;

/** Each goes on from the chosen number, given its measure. `free` is a word for the squares that may be taken. */
const reasons: Record<Choice, (measure: string, free: string) => string> = {
  lowest: (_, free) => `is the lowest ${free} square in reach`,
  euclidean: least('x²+y²'),
  taxicab: least('|x|+|y|'),
  chebyshev: least('max(|x|,|y|)'),
  primes: (measure, free) =>
    measure === '0' ? `is the lowest ${free} prime in reach` : `is the lowest left: no ${free} prime is in reach`,
  divisors: (measure, free) => `has the fewest divisors (${measure}) of the ${free} squares in reach`,
};

/** Every step up to the one that decided, since a later one alone may favour a square that was already out. */
const tieSentence = (steps: string[]): string =>
  steps.length ? ` A tie goes to the ${steps.join(', then the ')}.` : '';

function whyByName(choose: Choice, base: number, free: string, next: Option, runnerUp?: Option): string {
  const readsNumber = choose === 'primes' || choose === 'divisors';
  const subject = readsNumber && !base ? `${next.number}, read as ${next.number + 1},` : next.number;
  const steps = [];
  if (choose !== 'lowest' && choose !== 'primes' && runnerUp?.measure === next.measure) {
    if (choose === 'taxicab' || choose === 'chebyshev') steps.push('lower x²+y²');
    if (runnerUp.tieBreak === next.tieBreak) steps.push('lower number');
  }
  return `${subject} ${reasons[choose](String(next.measure), free)}.${tieSentence(steps)}`;
}

function whyByFormulas(formulas: Formula[], free: string, { number, values = [] }: Option, runnerUp?: Option): string {
  const names = formulas.map(({ text }) => quoted(text));
  const steps = [...names.map((name, index) => `least ${name} (${values[index]})`), 'lower number'];
  const decider = runnerUp ? values.findIndex((value, index) => runnerUp.values?.[index] !== value) : 0;
  const tie = tieSentence(steps.slice(1, decider < 0 ? undefined : decider + 1));
  return `${number} ${least(names[0] as string)(String(values[0]), free)}.${tie}`;
}

/** Why the piece cannot go to a square in reach. */
export const whyClosed = (option: Option): string => (option.isRuledOut ? 'ruled out' : takenBy(option));

export function optionChips({ move, options, next }: Decision): Chip[] {
  const isScored = options.some(({ isRuledOut }) => isRuledOut !== undefined);
  return options.map((option) => {
    const text = String(option.number);
    if (isTaken(option, move) || option.isRuledOut) return { text, state: 'taken', note: whyClosed(option) };
    return {
      text,
      state: option === next ? 'chosen' : undefined,
      note: option.values?.join('; ') ?? (isScored ? 'free' : undefined),
    };
  });
}

export function decisionCaption(rules: WalkQuestion, decision: Decision, next: Option): Caption<WalkTypes> {
  const { choose, only, base } = rules;
  const unvisited = decision.options.filter((option) => !isTaken(option, decision.move));
  const allowed = unvisited.filter(({ isRuledOut }) => !isRuledOut);
  const ruledOut = unvisited.length - allowed.length;
  const free = ruledOut ? 'allowed' : 'unvisited';
  const stepsBack = isTaken(next, decision.move);
  const why = isNamed(choose)
    ? whyByName(choose, base, free, next, allowed[1])
    : whyByFormulas(choose, free, next, allowed[1]);
  const caption = {
    headline: `On ${decision.here.number}, ${stepsBack ? 'back to' : 'next'} ${next.number}`,
    detail: stepsBack ? 'No square in reach is free, so it goes back the way it came.' : why,
    chips: optionChips(decision),
  };
  return withNotes(caption, [ruledOut > 0 && `${quoted(only.text)} rules out ${counted(ruledOut, 'square')}.`]);
}
