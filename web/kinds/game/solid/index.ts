import { type FigureKind, withLocal } from '../../../figure/model.ts';
import { forgetAllowance } from '../../../run/progress.ts';
import { playerColours } from '../../../view/player-colours.ts';
import { solidSessions } from './engine.ts';
import { spaceFrame } from './frame.ts';
import type { SpaceTypes } from './kind-types.ts';
import { spaceSchema } from './schema.ts';
import { webGl } from './voxel-renderer.ts';

/** The games of many players, on cells numbered in the shells of a Platonic solid. */
export const spaceKind: FigureKind<SpaceTypes> = {
  name: 'space',
  boardName: 'Solid of numbered cells',
  isFilm: true,
  colours: { name: 'player', defaults: playerColours },
  graphics: webGl,
  schema: spaceSchema,
  sessions: solidSessions('everything'),
  local: {},
  frame: spaceFrame,
  onChange(state, change) {
    const unpins = change.isNewQuestion || change.changed.includes('cut');
    return forgetAllowance(unpins ? withLocal(state, { pinned: undefined }) : state, change);
  },
};
