import type { Caption, Chip } from '../../figure/caption.ts';
import { pieceNoun } from '../../settings/piece.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { numberedEdge } from './engine.ts';
import type { WalkTypes } from './kind-types.ts';
import { type Decision, isTaken } from './piece.ts';
import type { Choice, Numbering, WalkQuestion } from './schema.ts';
import type { Visit, WalkStatus } from './session.ts';

export function takenBy({ move, blocked }: Visit): string {
  if (move === 0) return 'the start';
  if (blocked) return 'blocked';
  return move < 0 ? 'visited earlier' : `move ${formatCount(move)}`;
}

const courses: Record<Numbering, string> = {
  spiral: 'in a spiral',
  diamond: 'in a diamond spiral',
  'half-plane': 'in arches',
  diagonal: 'along diagonals',
  zigzag: 'in a zigzag',
  shells: 'in square shells',
};

export const numberingOf = ({ numbering, base, board }: WalkQuestion): string =>
  `The numbers run outwards from ${base}, ${courses[numbering]}, over ${
    board === 'infinite' ? 'a board that goes on for ever' : `the ${board}×${board} board`
  }.`;

const aims: Record<Choice, string> = {
  lowest: 'lowest square',
  euclidean: 'most central square',
  taxicab: 'square of least |x|+|y|',
  chebyshev: 'square of least max(|x|,|y|)',
  primes: 'lowest prime, or else square,',
  divisors: 'square with fewest divisors',
};

export const ruleOf = ({ piece, choose }: WalkQuestion): string =>
  `The ${pieceNoun(piece)} always hops to the ${aims[choose]} in reach that it has not visited.`;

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

export function optionChips({ move, options, next }: Decision): Chip[] {
  return options.map((option) => {
    const text = String(option.number);
    if (isTaken(option, move)) return { text, state: 'taken', note: takenBy(option) };
    return { text, state: option === next ? 'chosen' : undefined };
  });
}

export function decisionCaption(rules: WalkQuestion, decision: Decision, next: Visit): Caption<WalkTypes> {
  const [, runnerUp] = decision.options.filter((option) => !isTaken(option, decision.move));
  const stepsBack = isTaken(next, decision.move);
  return {
    headline: `On ${decision.here.number}, ${stepsBack ? 'back to' : 'next'} ${next.number}`,
    detail: stepsBack
      ? 'No square in reach is free, so it goes back the way it came.'
      : whyChosen(rules, next, runnerUp),
    chips: optionChips(decision),
  };
}

export const historyNote = ({ firstKept }: WalkStatus): string =>
  firstKept ? ' Only the overview and the last million moves are kept.' : '';

/** A walk that has stopped. One that has not reached its `limit` is only paused. */
export function endCaption(status: WalkStatus, rules: WalkQuestion, hasBlocked = false): Caption<WalkTypes> {
  const { state, stuck, traps, last } = status;
  const { limit } = rules;
  const moves = counted(status.moves, 'move');
  const squares = counted(status.squares, 'square');
  const taken = hasBlocked ? 'is blocked or has been visited' : 'has been visited';
  const why = status.moves ? `Every square in reach ${taken}.` : 'It has no square to go to.';
  const behind = traps ? `, past ${counted(traps, 'dead end')}` : '';
  const place = `On ${last}, having visited ${squares}${behind}.`;
  const caption = (headline: string, detail: string) => ({ headline, detail: detail + historyNote(status) });

  if (state === 'trapped') return caption(`Trapped on ${last}`, `After ${moves} (${squares}). ${why}`);
  if (state === 'memory') return caption(`Stopped at the memory limit`, `After ${moves}. ${place}`);
  if (state === 'edge') {
    return caption(
      'Stopped at the coordinate limit',
      `After ${moves}: a square in reach lies past ±${formatCount(numberedEdge)}. ${place}`,
    );
  }
  if (status.moves < limit) return caption(`Paused after ${moves}`, `${place} Its limit is ${counted(limit, 'move')}.`);
  if (stuck)
    return caption(`Dead end ${formatCount(traps)}, on ${last}`, `Stopped after ${moves} (${squares}). ${why}`);
  return caption(`Stopped after ${moves}`, `That is its limit: it could go on. ${place}`);
}

/** With no move `now`, the walk is not on show, and is not given away. */
export function describeSquare(visit: Visit, now?: number): string {
  const { number, square, move, blocked } = visit;
  const place = `${number} at (${square.join(', ')})`;
  if (now === undefined) return place;
  const when = move === Infinity ? 'not visited' : `${move > now ? 'to be visited' : 'visited'} on ${takenBy(visit)}`;
  return `${place}: ${blocked || move <= 0 ? takenBy(visit) : when}`;
}
