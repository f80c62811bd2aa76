import module from '#wasm/game';
import { type SessionType, sessionType } from '../../engine/client.ts';
import type { Keeping } from '../../games/embind.ts';
import type { GameQuestion } from '../../games/schema.ts';
import type { GameSession } from './session.ts';
import program from './session.ts?worker';

type Games<Query extends keyof GameSession> = SessionType<GameQuestion, Pick<GameSession, Query>>;

const gamesKeeping = (keeping: Keeping) => sessionType<typeof GameSession>(module, program, keeping);

/** Games that can be drawn at any move, and taken further. */
export const recordedGames: SessionType<GameQuestion, GameSession> = gamesKeeping('everything');
/** Games that keep no squares, and go no further than their question's `rings`. */
export const countedGames: Games<'run' | 'terms'> = gamesKeeping('totals');
/** Placing games that keep the squares within their question's `rings`. */
export const boardGames: Games<'run' | 'board'> = gamesKeeping('board');
