import module from '#wasm/game';
import { sessionType } from '../../../engine/session.ts';
import type { Keeping } from '../../../run/status.ts';
import { gameFunctions } from '../shared/functions.ts';
import { presets } from './presets.ts';
import { gameQuestionSchema } from './schema.ts';
import type { PlaneSession } from './session.ts';
import bundle from './session.ts?worker';

/** The sessions of games on the plane that keep so much. Only one that keeps everything goes beyond its `rings`. */
export const planeSessions = (keeping: Keeping) => sessionType<typeof PlaneSession>(module, bundle, keeping);

export const planeGames = gameFunctions(gameQuestionSchema, presets, planeSessions);
