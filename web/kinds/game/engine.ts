import module from '#wasm/game';
import { type SessionType, sessionType } from '../../engine/client.ts';
import type { LimitReason } from '../../settings/errors.ts';
import type { GameStatus } from './answers.ts';
import type { GameQuestion } from './schema.ts';
import type { GameSession, Keeping } from './session.ts';
import program from './session.ts?worker';
import type { GameResult } from './types.ts';

type Games<Query extends keyof GameSession> = SessionType<GameQuestion, Pick<GameSession, Query>>;

const gamesKeeping = (keeping: Keeping) => sessionType<typeof GameSession>(module, program, keeping);

/** Games that can be drawn at any move, and taken further. */
export const recordedGames: SessionType<GameQuestion, GameSession> = gamesKeeping('everything');
/** Games that keep no squares, and go no further than their question's `rings`. */
export const countedGames: Games<'run' | 'terms'> = gamesKeeping('totals');
/** Placing games that keep the squares within their question's `rings`. */
export const boardGames: Games<'run' | 'board'> = gamesKeeping('board');

/** What `run` and `terms` take a game to. */
export const goalOf = ({ turn, rings, limit }: GameQuestion): number => (turn === 'place' ? rings : limit);

export function gameResult({ state, moves, rings, empty, players }: GameStatus): GameResult {
  const hasEnded = state === 'settled' || state === 'trapped';
  return {
    ...(hasEnded ? { outcome: state } : { outcome: 'limit', reason: state as LimitReason }),
    moves,
    rings,
    empty,
    players: players.map(({ squares, last }) => ({ squares, last })),
  };
}
