import type { Visit } from '../../kinds/walk/session.ts';
import { isSameSquare, type Square } from '../../settings/square.ts';
import { hop } from '../../view/marks.ts';
import type { WalkRun } from './run.ts';

/** The piece's square at some move, and its choice. */
export interface Position {
  move: number;
  here: Visit;
  /** In reach, best first. */
  options: Visit[];
  next?: Visit;
}

export const isTaken = ({ move: visit, blocked }: Visit, move: number): boolean => blocked || visit <= move;

/** One instant of a walk. */
export interface Moment {
  move: number;
  /** The last square that the piece landed on. */
  here?: Square;
  /** Between squares, during a hop. */
  piece?: Square;
  position?: Position;
  /** At the walk's end, with no free square in reach. */
  isStuck: boolean;
  /** At the walk's end, for any other reason. */
  isStopped: boolean;
}

/** In moves a second: any faster, and a choice cannot be read. */
const readableSpeed = 5;

/** `time` is in moves, and may lie between two. What the engine has yet to send is left out. */
export function momentAt(run: WalkRun, time: number, speed: number): Moment {
  const move = Math.floor(time);
  const isEnd = move === run.standing?.moves;
  const hasStopped = isEnd && run.goal === undefined;
  const isStuck = hasStopped && !!run.standing?.stuck;
  const isReadable = speed < readableSpeed;
  const here = run.squareAfter(move);
  const next = isEnd ? undefined : run.squareAfter(move + 1);
  const piece = here && next && time > move ? hop(here, next, time - move, isReadable ? 0.5 : 0) : here;
  const [centre, ...options] = (here && isReadable && (hasStopped || next) && run.survey(here, true, 'piece')) || [];
  const chosen = options.find((option) => isSameSquare(option.square, next));
  const position = centre && { move, here: centre, options, next: chosen };
  return { move, here, piece, position, isStuck, isStopped: hasStopped && !isStuck };
}
