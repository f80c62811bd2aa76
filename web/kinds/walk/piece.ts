import { readableSpeed } from '../../figure/film.ts';
import { isSameSquare, type Square } from '../../settings/square.ts';
import { midHop } from '../../view/marks.ts';
import { type Run, squareAfter, visitsAround } from './run.ts';
import type { Visit } from './session.ts';

/** The squares that the piece chooses among after some move. */
export interface Decision {
  move: number;
  here: Visit;
  /** In reach, best first. */
  options: Visit[];
  next?: Visit;
}

export const isTaken = (visit: Visit, move: number): boolean => visit.blocked || visit.move <= move;

/** The piece at one instant. What the engine has yet to send is left out. */
export interface PieceState {
  move: number;
  /** The last square that it landed on. */
  here?: Square;
  /** Between squares, during a hop. */
  at?: Square;
  decision?: Decision;
  /** At the walk's end, with no free square in reach. */
  isStuck: boolean;
  /** At the walk's end, for any other reason. */
  isStopped: boolean;
}

/** `time` is in moves, and may lie between two. */
export function pieceAt(run: Run, time: number, speed: number): PieceState {
  const move = Math.floor(time);
  const isEnd = move === run.status?.moves;
  const hasStopped = isEnd && run.goal === undefined;
  const isStuck = hasStopped && !!run.status?.stuck;
  const isReadable = speed < readableSpeed;
  const here = squareAfter(run, move);
  const next = isEnd ? undefined : squareAfter(run, move + 1);
  const at = here && next && time > move ? midHop(here, next, time - move, isReadable ? 0.5 : 0) : here;
  const [centre, ...options] = here && isReadable && (hasStopped || next) ? visitsAround(run, here, true, 'piece') : [];
  const chosen = options.find((option) => isSameSquare(option.square, next));
  const decision = centre && { move, here: centre, options, next: chosen };
  return { move, here, at, decision, isStuck, isStopped: hasStopped && !isStuck };
}
