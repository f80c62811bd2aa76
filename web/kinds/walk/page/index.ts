import { html } from '../../../element/widgets.ts';
import type { FigurePage } from '../../../page/figure-view.ts';
import { pieceNoun } from '../../../settings/piece.ts';
import { formatCount } from '../../../settings/text.ts';
import { walkKind } from '../index.ts';
import type { WalkTypes } from '../kind-types.ts';
import { linesInExport } from '../run.ts';
import { rulePosition } from '../story.ts';
import { endCaption } from '../words.ts';
import { pageCaption } from './caption.ts';
import { claimedPreset } from './claim.ts';
import { walkDownloads } from './downloads.ts';
import { walkExamples } from './examples.ts';
import { walkForm, walkRules } from './form.ts';
import { tryMany } from './try-many.ts';

export const walkPage: FigurePage<WalkTypes> = {
  figure: walkKind,
  title: 'Trapped knight',
  script: 'knightwalk-walk.js',
  film: {
    waitsAt: rulePosition,
    teaser: {
      text: 'Number an endless board in a spiral and always hop to the lowest unvisited square. How far does the knight get?',
      label: 'Play the trapped knight',
    },
  },
  form: (form) => html`${walkForm(form)}${tryMany(form)}`,
  rules: walkRules,
  gallery: { examples: walkExamples, onShow: ({ state }) => claimedPreset(state.settings) },
  aNumber: ({ state }) => claimedPreset(state.settings),
  caption: pageCaption,
  describe({ state: { settings }, frame: { result, facts } }) {
    const claimed = claimedPreset(settings);
    const end = result && facts.status ? ` ${endCaption(facts.status, settings).headline}.` : '';
    return `The walk of the ${pieceNoun(settings.piece)}${claimed ? ` (OEIS ${claimed})` : ''}.${end}`;
  },
  exports: {
    fileName: ({ state }) => claimedPreset(state.settings),
    pictureNote: `Up to ${formatCount(linesInExport)} moves in view are drawn as lines, and more as pixels.`,
    downloads: walkDownloads,
  },
};
