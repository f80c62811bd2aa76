import type { FigureKind } from '../../figure/kind.ts';
import { pathSessions } from './engine.ts';
import { pathFrame } from './frame.ts';
import type { PathTypes } from './kind-types.ts';
import { modes } from './modes/index.ts';
import { attemptAfter } from './modes/practice.ts';
import { pathSchema } from './schema.ts';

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
  onChange(figure, { changed, byReader }) {
    if (changed.length) figure.setLocal({ attempt: attemptAfter(figure.state, changed) });
    if (changed.includes('show') && figure.state.settings.show === 'practice') figure.setLocal({ isBlocking: false });
    // A piece that hopped at every square of a drag would distract from it.
    if (byReader && changed.length && !changed.includes('blocked')) figure.animate();
  },
};
