import { unaskedMoves } from '../../figure/long-job.ts';
import type { Answers } from '../../figure/query-cache.ts';
import type { FigureState } from '../../figure/state.ts';
import type { GameStatus } from './answers.ts';
import { goalOf } from './engine.ts';
import type { GameTypes } from './kind-types.ts';
import type { GameSettings } from './schema.ts';
import type { GameSession } from './session.ts';

/** The most rings that are settled without the reader asking. */
const unaskedRings = 4000;

/** A game as far as the engine has played it, at the reader's move. */
export interface Play {
  state: FigureState<GameTypes>;
  settings: GameSettings;
  answers: Answers<GameSession>;
  status?: GameStatus;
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

export const unaskedGoal = ({ turn }: GameSettings): number => (turn === 'place' ? unaskedRings : unaskedMoves);

/** In rings or in moves, whichever the game's goal is. */
export const reachedBy = ({ rings, moves }: GameStatus): number => Math.max(0, rings ?? moves);

export function playOf(state: FigureState<GameTypes>, answers: Answers<GameSession>): Play {
  const { settings, local, playhead } = state;
  const goal = Math.min(goalOf(settings), local.allowed ?? unaskedGoal(settings));
  const { isDone, answer, progress } = answers.job('run', [goal]);
  const status = progress ?? answer;
  const length = status?.moves ?? 0;
  const time = Math.min(playhead.position, length);
  const couldGoOn = status?.state === 'settled' || status?.state === 'moves';
  return {
    state,
    settings,
    answers,
    status,
    goal,
    isRunning: !isDone,
    isPaused: isDone && couldGoOn && reachedBy(status) < goalOf(settings),
    move: Math.floor(time),
    share: time % 1,
    isEnd: time === length,
  };
}
