import module from '#wasm/space';
import { sessionType } from '../../../engine/session.ts';
import type { Keeping } from '../../../run/status.ts';
import type { SolidSession } from './session.ts';
import bundle from './session.ts?worker';

/** Gives the session type for games in solids. `keeping` says how much of a game is stored. */
export const solidSessions = (keeping: Keeping) => sessionType<typeof SolidSession>(module, bundle, keeping);
