import type { Caption } from '../../figure/model.ts';
import { pieceNoun } from '../../settings/piece.ts';
import { aimOf, allowedBy } from '../../settings/rule.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { numberedEdge } from './engine.ts';
import type { WalkTypes } from './kind-types.ts';
import type { Numbering, WalkQuestion } from './schema.ts';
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

export const ruleOf = (rules: WalkQuestion): string =>
  `The ${pieceNoun(rules.piece)} always hops to the ${aimOf(rules.choose)} in reach that it has not visited${allowedBy(rules.only)}.`;

export const historyNote = ({ firstKept }: WalkStatus): string =>
  firstKept ? ' Only the overview and the last million moves are kept.' : '';

/** A walk that has stopped. One that has not reached its `limit` is only paused. */
export function endCaption(status: WalkStatus, rules: WalkQuestion, hasBlocked = false): Caption<WalkTypes> {
  const { state, stuck, traps, last } = status;
  const { limit } = rules;
  const moves = counted(status.moves, 'move');
  const squares = counted(status.squares, 'square');
  const others = [hasBlocked && 'is blocked', rules.only.bytecode && 'is ruled out'].filter(Boolean).join(', ');
  const taken = `${others && `${others} or `}has been visited`;
  const why = status.moves ? `Every square in reach ${taken}.` : 'It has no square to go to.';
  const behind = traps ? `, past ${counted(traps, 'dead end')}` : '';
  const place = `On ${last}, having visited ${squares}${behind}.`;
  const caption = (headline: string, detail: string) => ({ headline, detail: detail + historyNote(status) });

  if (state === 'trapped') return caption(`Trapped on ${last}`, `After ${moves} (${squares}). ${why}`);
  if (state === 'faulted') return caption('Stopped by a formula', `After ${moves}. ${place}`);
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
