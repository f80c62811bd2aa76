import module from '#wasm/game';
import { sessionType } from '../../../engine/session.ts';
import type { Keeping } from '../../../run/status.ts';
import { gameFunctions } from '../common/functions.ts';
import { presets } from './presets.ts';
import { gameQuestionSchema } from './schema.ts';
import type { PlaneSession } from './session.ts';
import bundle from './session.ts?worker';

/**
 * Gives the session type for games on the plane. `keeping` says how much of a game is stored, and only a session that
 * keeps everything can play beyond its `rings`.
 */
export const planeSessions = (keeping: Keeping) => sessionType<typeof PlaneSession>(module, bundle, keeping);

export const planeGames = gameFunctions(gameQuestionSchema, presets, planeSessions);
