import type { FigureKind } from '../../figure/kind.ts';
import { dropBorrowedLimit } from './actions.ts';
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
  foundation: 'run',
  local: {},
  frame: walkFrame,
  async nameSquare(figure, square) {
    const [number = -1] = await figure.ask('numbers', { low: square, high: square });
    return number < 0 ? undefined : String(number);
  },
  onChange(figure, change) {
    const { changed, isNewSession, byReader } = change;
    const hasNewLimit = changed.includes('limit');
    if (isNewSession) figure.setLocal({ pinned: undefined, isPicking: undefined, firstTrapListed: undefined });
    // After a lost engine the question is the same, and a walk that was told to go on does so again.
    const keepsOrder = !changed.length && figure.state.local.order === 'go-on';
    if ((isNewSession || hasNewLimit) && !keepsOrder) figure.setLocal({ order: undefined, nextTrap: undefined });
    if (hasNewLimit)
      figure.setLocal({ limitFrom: byReader && figure.texts.given('limit') !== null ? 'reader' : undefined });
    if (byReader && isNewSession) dropBorrowedLimit(figure, change);
  },
};
