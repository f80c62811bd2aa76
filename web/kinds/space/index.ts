import type { FigureKind } from '../../figure/kind.ts';
import { playerColours } from '../../games/colours.ts';
import { forgetAllowance } from '../../games/play.ts';
import { recordedGames } from './engine.ts';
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
  sessions: recordedGames,
  foundation: 'run',
  local: {},
  frame: spaceFrame,
  onChange(figure, { changed, isNewSession }) {
    if (isNewSession || changed.includes('cut')) figure.setLocal({ pinned: undefined });
    forgetAllowance(figure, changed);
  },
};
