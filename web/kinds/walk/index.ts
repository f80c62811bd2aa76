import type { FigureKind } from '../../figure/kind.ts';
import { recordedWalks } from './engine.ts';
import { walkFrame } from './frame.ts';
import type { WalkTypes } from './kind-types.ts';
import { walkSchema } from './schema.ts';

/** The trapped knight and its family. */
export const walkKind: FigureKind<WalkTypes> = {
  name: 'walk',
  boardName: 'Numbered board',
  isFilm: true,
  schema: walkSchema,
  sessions: recordedWalks,
  local: {},
  frame: walkFrame,
  onChange(figure, { changed, isNewSession }) {
    if (isNewSession) figure.setLocal({ pinned: undefined });
    if (isNewSession || changed.includes('limit')) figure.setLocal({ order: undefined, nextTrap: undefined });
  },
};
