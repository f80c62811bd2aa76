import type { Choice, WalkQuestion } from '../../kinds/walk/schema.ts';
import type { Visit, WalkStatus } from '../../kinds/walk/session.ts';
import { counted, formatCount } from '../../settings/text.ts';
import type { Caption, Chip } from '../caption.ts';
import { isTaken, type Position } from './moment.ts';

export function takenBy({ move: visit, blocked }: Visit): string {
  return !visit ? 'the start' : blocked ? 'blocked' : visit < 0 ? 'visited earlier' : `move ${formatCount(visit)}`;
}

const least = (what: string) => (value: string) => `has the least ${what} (${value}) of the unvisited squares in reach`;

/** Each goes on from the chosen number, given its measure. */
const reasons: Record<Choice, (measure: string) => string> = {
  lowest: () => 'is the lowest unvisited square in reach',
  euclidean: least('x²+y²'),
  taxicab: least('|x|+|y|'),
  chebyshev: least('max(|x|,|y|)'),
  primes: (measure) =>
    measure === '0' ? 'is the lowest unvisited prime in reach' : 'is the lowest left: no unvisited prime is in reach',
  divisors: (measure) => `has the fewest divisors (${measure}) of the unvisited squares in reach`,
};

function whyChosen({ choose, base }: WalkQuestion, next: Visit, runnerUp: Visit | undefined): string {
  const readsNumber = choose === 'primes' || choose === 'divisors';
  const subject = readsNumber && !base ? `${next.number}, read as ${next.number + 1},` : next.number;
  const isTie = choose !== 'lowest' && choose !== 'primes' && runnerUp?.measure === next.measure;
  const tie = isTie ? ` A tie goes to the lower ${runnerUp.tieBreak === next.tieBreak ? 'number' : 'x²+y²'}.` : '';
  return `${subject} ${reasons[choose](String(next.measure))}.${tie}`;
}

export function optionChips({ move, options, next }: Position): Chip[] {
  return options.map((option) => {
    const text = String(option.number);
    if (isTaken(option, move)) return { text, state: 'taken', note: takenBy(option) };
    return { text, state: option === next ? 'chosen' : undefined };
  });
}

export function choiceCaption(rules: WalkQuestion, position: Position, next: Visit): Caption {
  const [, runnerUp] = position.options.filter((option) => !isTaken(option, position.move));
  const stepsBack = isTaken(next, position.move);
  return {
    headline: `On ${position.here.number}, ${stepsBack ? 'back to' : 'next'} ${next.number}`,
    detail: stepsBack
      ? 'No square in reach is free, so it goes back the way it came.'
      : whyChosen(rules, next, runnerUp),
    chips: optionChips(position),
  };
}

export const historyNote = ({ firstKept }: WalkStatus): string =>
  firstKept ? ' Only the overview and the last million moves are kept.' : '';

/** A walk that has stopped. One that has not reached its `limit` is only paused. */
export function endCaption(standing: WalkStatus, rules: WalkQuestion, limit: number): Caption {
  const { state, stuck, traps } = standing;
  const last = standing.last;
  const moves = counted(standing.moves, 'move');
  const squares = counted(standing.squares, 'square');
  const taken = rules.blocked.length ? 'is blocked or has been visited' : 'has been visited';
  const why = standing.moves ? `Every square in reach ${taken}.` : 'It has no square to go to.';
  const behind = traps ? `, past ${counted(traps, 'dead end')}` : '';
  const place = `On ${last}, having visited ${squares}${behind}.`;
  const caption = (headline: string, detail: string) => ({ headline, detail: detail + historyNote(standing) });

  if (state === 'trapped') return caption(`Trapped on ${last}`, `After ${moves} (${squares}). ${why}`);
  if (state === 'memory') return caption(`Stopped at the memory limit`, `After ${moves}. ${place}`);
  if (state === 'edge') {
    return caption(
      'Stopped at the coordinate limit',
      `After ${moves}: a square in reach lies past ±30,000,000. ${place}`,
    );
  }
  if (standing.moves < limit)
    return caption(`Paused after ${moves}`, `${place} Its limit is ${counted(limit, 'move')}.`);
  if (stuck)
    return caption(`Dead end ${formatCount(traps)}, on ${last}`, `Stopped after ${moves} (${squares}). ${why}`);
  return caption(`Stopped after ${moves}`, `That is its limit: it could go on. ${place}`);
}

export function describeSquare(finding: Visit, now: number): string {
  const { number, square, move: visit, blocked } = finding;
  const when = `${visit > now ? 'to be visited' : 'visited'} on ${takenBy(finding)}`;
  return `${number} at (${square.join(', ')}): ${blocked || visit <= 0 ? takenBy(finding) : visit < Infinity ? when : 'not visited'}`;
}
