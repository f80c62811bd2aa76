import type { FigurePage } from '../../../../page/figure-view.ts';
import { writePlayers } from '../../shared/players.ts';
import { ruleOf } from '../../shared/words.ts';
import { gameKind } from '../index.ts';
import type { GameTypes } from '../kind-types.ts';
import { claimedPreset, listedPreset } from './claim.ts';
import { squareDownloads, wholeBoardPictures } from './downloads.ts';
import { gameExamples } from './examples.ts';
import { gameForm, planeRules } from './form.ts';

export const gamePage: FigurePage<GameTypes> = {
  figure: gameKind,
  title: 'Many players',
  script: 'knightwalk-game.js',
  film: {},
  form: gameForm,
  rules: planeRules,
  gallery: { examples: gameExamples, onShow: ({ state }) => listedPreset(state.settings) },
  aNumber: ({ state }) => claimedPreset(state.settings),
  // The form has the players' chips.
  caption: ({ frame }) => ({ ...frame.caption, chips: undefined }),
  describe({ state: { settings } }) {
    const claimed = claimedPreset(settings);
    const players = writePlayers(settings.players).replaceAll('*', '×').replaceAll('/', ', ');
    return `A game on a numbered spiral${claimed ? ` (OEIS ${claimed})` : ''}: ${players}. ${ruleOf(settings)}`;
  },
  exports: {
    fileName: ({ state }) => claimedPreset(state.settings),
    pictures: wholeBoardPictures,
    pictureNote: 'Close up, an SVG has each square as a shape. Further out, it holds an image.',
    downloads: squareDownloads,
  },
};
