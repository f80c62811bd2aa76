import playIcon from '#icon/outline/player-play';
import type { Action, Caption } from '../../../figure/caption.ts';
import type { FigureHandle } from '../../../figure/handle.ts';
import type { PageKind } from '../../../page/page-kind.ts';
import { maxMoves } from '../../../settings/counts.ts';
import { pieceNoun } from '../../../settings/piece.ts';
import { formatCount } from '../../../settings/text.ts';
import { clamp } from '../../../view/geometry.ts';
import { goOn } from '../actions.ts';
import { walkKind } from '../index.ts';
import type { WalkTypes } from '../kind-types.ts';
import { linesInExport } from '../run.ts';
import { endCaption } from '../words.ts';
import { walkForm } from './form.ts';
import { claimedPreset } from './preset-menu.ts';
import { termDownloads } from './term-files.ts';

const raiseLimit = (moves: number): Action<WalkTypes> => ({
  id: 'raise-limit',
  label: 'Raise the limit',
  icon: playIcon,
  run(figure) {
    figure.edit({ limit: String(clamp(10 * moves, 10, maxMoves)) });
    figure.setLocal({ limitFrom: 'button' });
    goOn.run(figure);
  },
});

/** The limit may be a preset's, or folded out of sight. */
function caption({ frame, position }: FigureHandle<WalkTypes>): Caption<WalkTypes> {
  const { status } = frame.facts;
  const isAtLimit = frame.result && status?.state === 'moves' && !status.stuck && position === status.moves;
  return isAtLimit ? { ...frame.caption, actions: [raiseLimit(status.moves)] } : frame.caption;
}

export const walkPage: PageKind<WalkTypes> = {
  figure: walkKind,
  title: 'Trapped knight',
  script: 'knightwalk.js',
  teaser: {
    text: 'Number an endless board in a spiral and always hop to the lowest unvisited square. How far does the knight get?',
    label: 'Play the trapped knight',
  },
  form: walkForm,
  caption,
  describe({ state: { settings }, frame: { result, facts } }) {
    const claimed = claimedPreset(settings);
    const end = result && facts.status ? ` ${endCaption(facts.status, settings).headline}.` : '';
    return `The walk of the ${pieceNoun(settings.piece)}${claimed ? ` (OEIS ${claimed})` : ''}.${end}`;
  },
  fileName: ({ state }) => claimedPreset(state.settings),
  pictureNote: `Up to ${formatCount(linesInExport)} moves in view are drawn as lines, and more as pixels.`,
  downloads: termDownloads,
};
