import type { FigureKind } from '../../figure/kind.ts';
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
  onChange(figure, { isNewSession, byReader, ...change }) {
    // Marks only lie on top, and disturb no puzzle.
    const changed = change.changed.filter((name) => name !== 'marks');
    figure.setLocal({ openedAt: isNewSession ? figure.state.settings.move : null });
    if (changed.length) figure.setLocal({ attempt: attemptAfter(figure.state, changed) });
    if (changed.includes('show') && figure.state.settings.show === 'practice') figure.setLocal({ isBlocking: false });
    if (figure.state.settings.board === 'infinite') figure.setLocal({ placing: undefined });
    if (byReader && changed.length && !changed.some((name) => quietSettings.includes(name))) figure.animate();
  },
};
