// The part of a frame that any game has: how far it has been played, and what the reader can do about that.
import { type Caption, withNotes } from '../figure/caption.ts';
import type { FigureHandle } from '../figure/handle.ts';
import type { Frame, Phase } from '../figure/kind.ts';
import { cancelAction, goOnAction, unaskedMoves, unreachedNote } from '../figure/long-job.ts';
import { memo } from '../figure/memo.ts';
import type { JobState } from '../figure/query-cache.ts';
import type { FigureState } from '../figure/state.ts';
import type { Bookmark } from '../settings/bookmark.ts';
import { faultError } from '../settings/rule.ts';
import { type GameQuestion, goalOf } from './schema.ts';
import { type GameTotals, gameResult } from './status.ts';
import { endCaption, runningCaption, type Words } from './words.ts';

/** What the kinds of game have in common. */
export interface AnyGame {
  settings: GameQuestion & Bookmark;
  session: object;
  local: {
    /** The rings or moves that the reader has let the engine go to. Untold, it goes only so far. */
    allowed?: number;
  };
  facts: { status?: GameTotals };
}

/** A game as far as the engine has played it, at the reader's move. */
export interface Play<Status extends GameTotals = GameTotals> {
  state: FigureState<AnyGame>;
  settings: GameQuestion;
  status?: Status;
  /** The rings or moves that the engine is to reach. */
  goal: number;
  isRunning: boolean;
  /** It has stopped short of what its settings ask for, and could go on. */
  isPaused: boolean;
  /** The last move on show. */
  move: number;
  /** How far the next move has got, from 0 to 1. */
  share: number;
  isEnd: boolean;
}

/** The most rings that are settled without the reader asking. */
const unaskedRings = 4000;
/** More than this takes too long to play again while someone waits. */
const costlySquares = { place: 1e8, leap: 1e6 };

const resultOf = memo(gameResult);
const faultErrorOf = memo(faultError);
const unaskedGoal = ({ turn }: GameQuestion): number => (turn === 'place' ? unaskedRings : unaskedMoves);

/** In rings or in moves, whichever the game's goal is. */
export const reachedBy = ({ rings, moves }: GameTotals): number => Math.max(0, rings ?? moves);

export const goOn = goOnAction<AnyGame>((figure) => figure.setLocal({ allowed: Infinity }));

/** Another game, or another limit, starts without what the reader allowed the last. */
export function forgetAllowance(figure: FigureHandle<AnyGame>, changed: string[]): void {
  if (changed.some((name) => figure.kind.schema[name as 'rings'].role !== 'picture')) {
    figure.setLocal({ allowed: undefined });
  }
}

/** `run` gives the job that takes the game to a goal. */
export function playOf<Status extends GameTotals>(
  state: FigureState<AnyGame>,
  run: (goal: number) => JobState<Status, Status>,
): Play<Status> {
  const { settings, local, playhead } = state;
  const goal = Math.min(goalOf(settings), local.allowed ?? unaskedGoal(settings));
  const { isDone, answer, progress } = run(goal);
  const status = progress ?? answer;
  const length = status?.moves ?? 0;
  const time = Math.min(playhead.position, length);
  const couldGoOn = status?.state === 'settled' || status?.state === 'moves';
  return {
    state,
    settings,
    status,
    goal,
    isRunning: !isDone,
    isPaused: isDone && couldGoOn && reachedBy(status) < goalOf(settings),
    move: Math.floor(time),
    share: time % 1,
    isEnd: time === length,
  };
}

function phaseOf({ settings, status, isRunning }: Play): Phase {
  if (!status) return 'opening';
  if (settings.turn === 'leap' && status.moves > settings.limit) return 'overrun';
  return isRunning ? 'working' : 'answered';
}

export function phaseAndResultOf(
  play: Play,
): Pick<Frame, 'phase' | 'refusal' | 'result' | 'isCostly' | 'keepsSession'> {
  const { settings, status } = play;
  const phase = phaseOf(play);
  return {
    phase,
    refusal: status?.fault && phase === 'answered' ? faultErrorOf(status.fault) : undefined,
    result: status && phase === 'answered' && !status.fault && !play.isPaused ? resultOf(status) : undefined,
    isCostly: !!status && status.squares > costlySquares[settings.turn],
    keepsSession: !!status && reachedBy(status) > unaskedGoal(settings),
  };
}

/** `partway` tells of a move before the last, and `end` of the last. */
export function captionOf<Status extends GameTotals>(
  play: Play<Status>,
  partway: (status: Status) => Words,
  end: (status: Status) => Words = (status) => endCaption(play, status),
): Caption<AnyGame> {
  const { state, status, isRunning, isPaused } = play;
  if (!status) return { headline: 'Playing', isFleeting: true };
  const cancel = cancelAction<AnyGame>((figure) => figure.setLocal({ allowed: reachedBy(status) }));
  const actions = isRunning ? [cancel] : isPaused ? [goOn] : [];
  if (!play.isEnd) return { ...partway(status), actions };
  if (isRunning) return { ...runningCaption(play, status), actions };
  const note = status.state !== 'trapped' && unreachedNote(state.playhead, status.moves, isPaused);
  return { ...withNotes(end(status), [note]), actions };
}
