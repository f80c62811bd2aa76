import { type FigureKind, withLocal } from '../../figure/model.ts';
import { edit } from '../../figure/settings.ts';
import { forgetAllowance } from '../../run/progress.ts';
import { withoutBorrowedLimit } from './actions.ts';
import { walkSessions } from './engine.ts';
import { walkFrame } from './frame.ts';
import type { WalkTypes } from './kind-types.ts';
import { walkSchema } from './schema.ts';

/** The trapped knight and its family. */
export const walkKind: FigureKind<WalkTypes> = {
  name: 'walk',
  boardName: 'Numbered board',
  isFilm: true,
  schema: walkSchema,
  sessions: walkSessions('everything'),
  local: {},
  frame: walkFrame,
  async nameSquare(figure, square) {
    const [number = -1] = await figure.ask('numbers', { low: square, high: square });
    return number < 0 ? undefined : String(number);
  },
  onChange(before, change) {
    const { changed, isNewQuestion, byReader } = change;
    const hasNewLimit = changed.includes('limit');
    const state = withLocal(forgetAllowance(before, change), {
      ...(isNewQuestion && { pinned: undefined, isPicking: undefined, firstTrapListed: undefined }),
      ...((isNewQuestion || hasNewLimit) && { nextTrap: undefined }),
      ...(hasNewLimit && { isLimitChosen: byReader }),
    });
    // Numbering from another base is still the same walk.
    const hasNewRules = byReader && isNewQuestion && !hasNewLimit && !changed.includes('base');
    const dropped = hasNewRules ? withoutBorrowedLimit(state) : {};
    return Object.keys(dropped).length ? edit(state, dropped) : state;
  },
};
