import module from '#wasm/space';
import { sessionType } from '../../../engine/session.ts';
import type { Keeping } from '../../../run/status.ts';
import type { SolidSession } from './session.ts';
import bundle from './session.ts?worker';

/** The sessions of games in solids that keep so much. */
export const solidSessions = (keeping: Keeping) => sessionType<typeof SolidSession>(module, bundle, keeping);
