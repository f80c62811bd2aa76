import { type FigureKind, withLocal } from '../../figure/model.ts';
import { animate } from '../../figure/playback.ts';
import { pathSessions } from './engine.ts';
import { pathFrame } from './frame.ts';
import type { PathTypes } from './kind-types.ts';
import { modes } from './modes/index.ts';
import { attemptAfter } from './modes/practice.ts';
import { nameOn, pathSchema } from './schema.ts';

/** A piece that hopped at every change of these would distract from it. */
const quietSettings = ['blocked', 'enemies', 'hints'];

/** The shortest path between two squares. */
export const pathKind: FigureKind<PathTypes> = {
  name: 'path',
  boardName: 'Chessboard',
  menu: {
    setting: 'show',
    label: 'Show',
    options: Object.fromEntries(Object.entries(modes).map(([name, { label }]) => [name, label])),
  },
  schema: pathSchema,
  sessions: pathSessions,
  local: { isBlocking: false, brushBlocks: true, attempt: { landings: [] } },
  frame: pathFrame,
  nameSquare: async ({ state }, square) => nameOn(state.settings, square),
  onChange(before, { byReader, ...change }) {
    const { settings, local } = before;
    // Marks only lie on top, and disturb no puzzle.
    const changed = change.changed.filter((name) => name !== 'marks');
    const state = withLocal(before, {
      attempt: changed.length ? attemptAfter(before, changed) : local.attempt,
      isBlocking: local.isBlocking && !(changed.includes('show') && settings.show === 'practice'),
      placing: settings.board === 'infinite' ? undefined : local.placing,
    });
    const hops = byReader && changed.length && !changed.some((name) => quietSettings.includes(name));
    return hops ? animate(state) : state;
  },
};
