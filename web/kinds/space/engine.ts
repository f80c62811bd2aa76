import module from '#wasm/space';
import { sessionType } from '../../engine/client.ts';
import type { Keeping } from '../../games/embind.ts';
import type { SpaceSession } from './session.ts';
import program from './session.ts?worker';

const gamesKeeping = (keeping: Keeping) => sessionType<typeof SpaceSession>(module, program, keeping);

/** Games that can be drawn at any move. */
export const recordedGames = gamesKeeping('everything');
/** Games that keep no cells. */
export const countedGames = gamesKeeping('totals');
/** Placing games that keep their owners. */
export const boardGames = gamesKeeping('board');
