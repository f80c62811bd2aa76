import { readableSpeed } from '../../figure/transition.ts';
import { isCustomRule, isNamed } from '../../settings/rule.ts';
import { isSameSquare, type Square } from '../../settings/square.ts';
import { midHop } from '../../view/shapes.ts';
import { squareAfter, visitsAround, type WalkProgress } from './run.ts';
import type { Visit } from './session.ts';

/** A square in reach. If it is free and formulas have a part in the rule, it has what they made of it. */
export interface Option extends Visit {
  isRuledOut?: boolean;
  /** Of each formula of `choose`. */
  values?: number[];
}

/** The squares that the piece chooses among after some move. */
export interface Decision {
  move: number;
  here: Visit;
  /** In reach, best first. */
  options: Option[];
  next?: Option;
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
  /** Stuck, or paused where it is about to step back. */
  isInTrap: boolean;
}

/** Nothing until the engine has scored the options. Those that it does not score, being taken, come last. */
function scored({ settings, answers }: WalkProgress, visits: Visit[], move: number): Option[] | undefined {
  if (!isCustomRule(settings)) return visits;
  const scores = answers.current('scores', [move]);
  if (!scores) return undefined;
  const others = new Map(visits.map((visit) => [String(visit.square), visit]));
  const free = scores.map(({ square, isAllowed, values }): Option => {
    const visit = others.get(String(square)) as Visit;
    others.delete(String(square));
    return { ...visit, isRuledOut: !isAllowed, values: isNamed(settings.choose) ? undefined : [...values] };
  });
  return [...free, ...others.values()];
}

/** `time` is in moves, and may lie between two. */
export function pieceAt(run: WalkProgress, time: number, speed: number): PieceState {
  const move = Math.floor(time);
  const isEnd = move === run.status?.moves;
  const hasStopped = isEnd && !run.isRunning;
  const isStuck = hasStopped && !!run.status?.stuck;
  const isReadable = speed < readableSpeed;
  const here = squareAfter(run, move);
  const next = isEnd ? undefined : squareAfter(run, move + 1);
  const at = here && next && time > move ? midHop(here, next, time - move, isReadable ? 0.5 : 0) : here;
  const [centre, ...visits] = here && isReadable && (hasStopped || next) ? visitsAround(run, here, true, 'piece') : [];
  const options = centre && scored(run, visits, move);
  const chosen = options?.find((option) => isSameSquare(option.square, next));
  const decision = centre && options && { move, here: centre, options, next: chosen };
  const isInTrap = isStuck || (!speed && !!chosen && isTaken(chosen, move));
  return { move, here, at, decision, isStuck, isStopped: hasStopped && !isStuck, isInTrap };
}
