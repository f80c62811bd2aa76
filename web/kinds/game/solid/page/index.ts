import { memo } from '../../../../figure/answers.ts';
import type { FigurePage } from '../../../../page/figure-view.ts';
import { presetFinder } from '../../../../settings/preset.ts';
import { gameDownloads } from '../../shared/page/downloads.ts';
import { writePlayers } from '../../shared/players.ts';
import { ruleOf } from '../../shared/words.ts';
import { solidSessions } from '../engine.ts';
import { spaceKind } from '../index.ts';
import type { SpaceTypes } from '../kind-types.ts';
import { presets, publishedPresets } from '../presets.ts';
import { type SpaceQuestion, spaceQuestionSchema } from '../schema.ts';
import { orderNote } from '../words.ts';
import { spaceExamples } from './examples.ts';
import { spaceForm, spaceRules } from './form.ts';

const presetsOf = memo(presetFinder(spaceQuestionSchema, presets));

const claimedPreset = (question: SpaceQuestion): string | undefined =>
  presetsOf(question).find(([name]) => name in publishedPresets)?.[0];

export const spacePage: FigurePage<SpaceTypes> = {
  figure: spaceKind,
  title: '3D',
  script: 'knightwalk-space.js',
  example: { preset: 'knight-in-icosahedron' },
  film: {},
  form: spaceForm,
  rules: spaceRules,
  gallery: { examples: spaceExamples, onShow: ({ state }) => presetsOf(state.settings)[0]?.[0] },
  aNumber: ({ state }) => claimedPreset(state.settings),
  // The form has the players' chips.
  caption: ({ frame }) => ({ ...frame.caption, chips: undefined }),
  describe({ state: { settings } }) {
    const players = writePlayers(settings.players).replaceAll('*', '×').replaceAll('/', ', ');
    return `A game in the ${settings.solid}: ${players}. ${ruleOf(settings)} ${orderNote(settings)}`;
  },
  exports: {
    fileName: ({ state }) => `knightwalk-${state.settings.solid}`,
    pictureNote: 'An SVG holds the solid as an image, and its numbers as text.',
    downloads(figure) {
      const aNumber = claimedPreset(figure.state.settings);
      const downloads = gameDownloads(figure, solidSessions, aNumber ? { aNumber, offset: 1 } : undefined);
      return downloads && { ...downloads, note: `${downloads.note} ${orderNote(figure.state.settings)}` };
    },
  },
};
