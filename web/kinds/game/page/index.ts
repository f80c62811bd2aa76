import { writePlayers } from '../../../games/players.ts';
import { ruleOf } from '../../../games/words.ts';
import type { PageKind } from '../../../page/page-kind.ts';
import { gameKind } from '../index.ts';
import type { GameTypes } from '../kind-types.ts';
import { claimedPreset, listedPreset } from './claim.ts';
import { squareDownloads, wholeBoardPictures } from './downloads.ts';
import { gameExamples } from './examples.ts';
import { gameForm, planeRules } from './form.ts';

export const gamePage: PageKind<GameTypes> = {
  figure: gameKind,
  title: 'Many players',
  script: 'knightwalk-game.js',
  opensAsFilm: true,
  form: gameForm,
  rules: planeRules,
  examples: gameExamples,
  exampleOnShow: ({ state }) => listedPreset(state.settings),
  aNumber: ({ state }) => claimedPreset(state.settings),
  // The form has the players' chips.
  caption: ({ frame }) => ({ ...frame.caption, chips: undefined }),
  describe({ state: { settings } }) {
    const claimed = claimedPreset(settings);
    const players = writePlayers(settings.players).replaceAll('*', '×').replaceAll('/', ', ');
    return `A game on a numbered spiral${claimed ? ` (OEIS ${claimed})` : ''}: ${players}. ${ruleOf(settings)}`;
  },
  fileName: ({ state }) => claimedPreset(state.settings),
  pictures: wholeBoardPictures,
  pictureNote: 'Close up, an SVG has each square as a shape. Further out, it holds an image.',
  downloads: squareDownloads,
};
