import type { PathQuestion } from '../kinds/path/schema.ts';
import { choices, numberings, type WalkQuestion } from '../kinds/walk/schema.ts';
import { type LimitReason, type SettingError, wrongValue } from '../settings/errors.ts';
import { type Square, squaresIn } from '../settings/square.ts';
import type { PathRequest, Route } from './host/path-session.ts';
import type { Standing, WalkRequest } from './host/walk-session.ts';
import type { PathResult, WalkResult } from './types.ts';

const flat = (squares: Square[]): Float64Array => new Float64Array(squares.flat());

/** An end that is not chosen is never asked about. */
export const pathRequest = ({ piece, board, blocked, from, to }: PathQuestion): PathRequest => ({
  leaps: flat(piece.leaps),
  size: board === 'infinite' ? [0, 0] : board,
  blocked: flat(blocked),
  from: from ?? [0, 0],
  to: to ?? [0, 0],
});

export const walkRequest = (question: WalkQuestion, recorded: boolean): WalkRequest => ({
  leaps: flat(question.piece.leaps),
  numbering: numberings.indexOf(question.numbering),
  choice: choices.indexOf(question.choose),
  stepsBack: question.trap === 'back',
  side: question.board === 'infinite' ? 0 : question.board,
  start: question.start + 1 - question.base,
  blocked: Float64Array.from(question.blocked, (number) => number + 1 - question.base),
  recorded,
});

export const anyTraps = Number.MAX_SAFE_INTEGER;

export function pathResult({ verdict, moves, squares }: Route): PathResult {
  if (verdict === 'found') return { outcome: verdict, moves, path: squaresIn(squares) };
  const outcome = verdict === 'moves' || verdict === 'budget' ? 'limit' : 'unreachable';
  return { outcome, reason: verdict, moves: moves < 0 ? null : moves, path: [] };
}

export function walkResult({ state, moves, squares, last, at, largest, traps }: Standing, base: number): WalkResult {
  return {
    ...(state === 'trapped' ? { outcome: state } : { outcome: 'limit', reason: state as LimitReason }),
    moves,
    squares,
    last: last - 1 + base,
    lastSquare: at,
    largest: largest - 1 + base,
    traps,
  };
}

export const pastEdge = 'lies past the coordinate limit. Use a square within ±30,000,000';

export const startOffBoard = ({ start, board, base }: WalkQuestion): SettingError =>
  wrongValue(
    'start',
    String(start),
    board === 'infinite' ? pastEdge : `is off the ${board}×${board} board. Use one of its squares, such as ${base}`,
  );

export interface Finding {
  square: Square;
  /** As shown, counting from `base`. */
  number: number;
  /** What the rule of choice compares first, and second. */
  measure: number;
  tieBreak: number;
  /** The move that first came here: `Infinity` if none did, and -1 if it is no longer recorded. */
  visit: number;
  blocked: boolean;
}

export function findingsIn(rows: Float64Array, base: number): Finding[] {
  return Array.from({ length: rows.length / 7 }, (_, index) => {
    const [x = 0, y = 0, number = 0, measure = 0, tieBreak = 0, visit = 0, blocked] = rows.subarray(7 * index);
    return {
      square: [x, y],
      number: number - 1 + base,
      measure,
      tieBreak,
      visit: visit === -1 ? Infinity : Math.max(visit, -1),
      blocked: blocked === 1,
    };
  });
}
