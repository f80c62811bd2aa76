// The part of a frame that any run has: how far the engine has got, and the reader's Go on and Cancel.

import playIcon from '#icon/outline/player-play';
import cancelIcon from '#icon/outline/x';
import { type JobState, memo } from '../figure/answers.ts';
import {
  type Action,
  type Change,
  type FigureState,
  type Frame,
  type KindTypes,
  type Phase,
  type Playhead,
  type Work,
  withLocal,
} from '../figure/model.ts';
import { defaultLimit } from '../settings/fields.ts';
import { faultError } from '../settings/rule.ts';
import { namesWith } from '../settings/schema.ts';
import { formatCount } from '../settings/text.ts';
import { type RunStatus, reachedBy } from './status.ts';

/** What the kinds that show a run have in common. */
export interface RunTypes extends KindTypes {
  local: {
    /** The rings or moves that the reader has let the engine go to. If this is absent, a default cap applies. */
    allowed?: number;
  };
  facts: { status?: RunStatus };
}

/**
 * For each unit of a goal, `unasked` is how far a run goes before the reader must press Go on. A run with more than
 * `costlySquares` squares is slow to repeat.
 */
export const paces = {
  moves: { unasked: 10_000_000, costlySquares: 1e6 },
  rings: { unasked: 4000, costlySquares: 1e8 },
};

/** What a run's settings ask for. */
export interface Target {
  unit: keyof typeof paces;
  count: number;
  /** This takes the place of the unit's own `unasked`, for a run whose moves are costly. */
  unasked?: number;
}

/** A run, as far as the engine has taken it. */
export interface RunProgress<Status extends RunStatus = RunStatus> {
  status?: Status;
  /** The rings or moves that the engine is to reach. */
  goal: number;
  isRunning: boolean;
  /** The run has stopped short of what its settings ask for, and could go on. */
  isPaused: boolean;
  phase: Phase;
  work: Work;
}

/** `run` gives the job that takes the run to a goal. */
export function progressOf<Status extends RunStatus>(
  { local: { allowed }, playhead }: FigureState<RunTypes>,
  target: Target,
  run: (goal: number) => JobState<Status, Status>,
): RunProgress<Status> {
  const { unasked, costlySquares } = { ...paces[target.unit], ...target };
  const goal = Math.min(target.count, allowed ?? unasked);
  const { isDone, answer, progress } = run(goal);
  const status = progress ?? answer;
  if (!status) return { goal, isRunning: !isDone, isPaused: false, phase: 'opening', work: {} };

  const reached = reachedBy(status);
  // Moves cannot be taken back. Rings can be left out of the picture, but some games cannot add to those first asked for.
  const needsRestart =
    target.unit === 'moves' ? reached > target.count : isDone && status.state === 'settled' && reached < goal;
  const wasCancelled = allowed !== undefined && allowed < target.count;
  const isPaused = isDone && (status.state === 'settled' || status.state === 'moves') && reached < target.count;
  const isAtDefaultLimit = status.state === 'moves' && reached === defaultLimit;
  const hasMetLimit = isPaused || isAtDefaultLimit || ['memory', 'edge', 'budget'].includes(status.state);
  return {
    status,
    goal,
    isRunning: !isDone,
    isPaused,
    phase: needsRestart ? 'outdated' : isDone ? 'answered' : 'working',
    work: {
      isCostly: status.squares > costlySquares,
      keepsSession: wasCancelled || reached > unasked,
      // Partway through, a run's words are about one move, and not about its limit.
      isCutShort: hasMetLimit && playhead.position >= status.moves,
    },
  };
}

const faultErrorOf = memo(faultError);

/** `resultOf` gives what the kind's public function would, as the same object for the same status. */
export function runFrame<Status extends RunStatus>(
  { status, phase, work, isPaused }: RunProgress<Status>,
  resultOf: (status: Status) => object,
): Pick<Frame, 'phase' | 'work' | 'refusal' | 'result'> {
  const end = phase === 'answered' ? status : undefined;
  return {
    phase,
    work,
    refusal: end?.fault && faultErrorOf(end.fault),
    result: end && !end.fault && !isPaused ? resultOf(end) : undefined,
  };
}

const allow = <K extends RunTypes>(state: FigureState<K>, allowed: number | undefined): FigureState<K> =>
  withLocal(state, { allowed } as Partial<K['local']>);

/** Lets a run go all the way to what its settings ask for. */
export const goOn = <K extends RunTypes>(state: FigureState<K>): FigureState<K> => allow(state, Infinity);

/** Offers Cancel while a run is under way, and Go on while it is paused. */
export function runActions<K extends RunTypes>({ status, isRunning, isPaused }: RunProgress): Action<K>[] {
  const allowed = status ? reachedBy(status) : 0;
  if (isRunning) return [{ id: 'cancel', label: 'Cancel', icon: cancelIcon, run: (state) => allow(state, allowed) }];
  return isPaused ? [{ id: 'go-on', label: 'Go on', icon: playIcon, isPrimary: true, run: goOn }] : [];
}

/** Another question, or another limit, starts without what the reader allowed the last. */
export function forgetAllowance<K extends RunTypes>(state: FigureState<K>, { changed }: Change): FigureState<K> {
  const asked: string[] = namesWith(state.kind.schema, 'question', 'limit');
  const isOutdated = changed.some((name) => asked.includes(name));
  return isOutdated ? allow(state, undefined) : state;
}

/** Gives a note for the caption if a link asks for a move beyond those made. `canGoOn` is whether going on could reach it. */
export function unreachedNote({ position }: Playhead, { state, moves }: RunStatus, canGoOn: boolean): string | false {
  if (state === 'trapped' || position === Infinity || position < moves + 1) return false;
  return `Move ${formatCount(Math.floor(position))} ${canGoOn ? 'lies ahead: go on to reach it' : 'lies past its limit'}.`;
}
