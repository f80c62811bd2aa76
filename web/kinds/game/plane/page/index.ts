// The page's tab for games on the plane: its form, its A-numbers and its exports.

import { memo } from '../../../../figure/answers.ts';
import type { Figure } from '../../../../figure/figure.ts';
import { exampleOnShow } from '../../../../page/examples.ts';
import type { Downloads } from '../../../../page/figure-tab.ts';
import type { FigurePage } from '../../../../page/figure-view.ts';
import { pieceDiagram, pieceOptions, riderOptions } from '../../../../page/piece-picker.ts';
import { numberingWords } from '../../../../settings/numbering.ts';
import { presetFinder } from '../../../../settings/preset.ts';
import { latticeOfNumbering } from '../../../../view/lattice.ts';
import { type GameSource, gameDownloads, gameTerms } from '../../common/page/downloads.ts';
import type { PieceSet } from '../../common/page/editors.ts';
import { gameLooks, gameRules, surpriseButton, tapHint } from '../../common/page/form.ts';
import { writePlayers } from '../../common/players.ts';
import { listingOf } from '../../common/schema.ts';
import { ruleOf } from '../../common/words.ts';
import { planeSessions } from '../engine.ts';
import { gameKind } from '../index.ts';
import type { GameTypes } from '../moment.ts';
import { namedGames, offsetOf, presets, publishedGames } from '../presets.ts';
import { gameQuestionSchema, maxRings, type PlaneQuestion } from '../schema.ts';
import { boardExamples, gameExamples, publishedNames } from './examples.ts';
import { huntingButtons, surprise } from './hunting.ts';
import { wholeBoardPictures } from './whole-board.ts';

const presetsOf = memo(presetFinder(gameQuestionSchema, presets));

/** Finds the gallery's preset that has a question's rules, whether or not a preset set them. */
export const listedPreset = (question: PlaneQuestion): string | undefined =>
  presetsOf(question).find(([name]) => name in namedGames || name in publishedNames)?.[0];

/** The A-number of the sequence that the question lists. */
export const claimedPreset = (question: PlaneQuestion): string | undefined =>
  presetsOf(question).find(
    ([name, listed]) => name in publishedGames && listingOf(listed) === listingOf(question),
  )?.[0];

type GameFigure = Figure<GameTypes>;

const source: GameSource<PlaneQuestion> = {
  sessions: planeSessions,
  claimOf(question) {
    const aNumber = claimedPreset(question);
    return aNumber ? { aNumber, offset: offsetOf(aNumber) as number } : undefined;
  },
};

export const squareDownloads = (figure: GameFigure, cut?: number): Downloads | undefined =>
  gameDownloads(figure, source, cut);

function piecesFor({ turn, numbering }: PlaneQuestion): PieceSet {
  const lattice = latticeOfNumbering(numbering);
  return {
    options: turn === 'leap' ? pieceOptions : [...pieceOptions, ...riderOptions],
    diagram: (text) => pieceDiagram(text, lattice),
    example: turn === 'leap' ? '2*knight/zebra/3,4' : '2*knight/3,4/camelrider/>1,-2',
    lattice,
  };
}

export const gamePage: FigurePage<GameTypes> = {
  figure: gameKind,
  title: 'Red and black knights',
  script: 'knightwalk-game.js',
  film: {},
  primary: (form) => surpriseButton(() => void surprise(form)),
  views: (form) => [huntingButtons(form), tapHint(form), gameTerms(form, source)],
  fields: (form) => [
    ...gameRules(form, piecesFor(form.figure.state.settings), (turn) => maxRings[turn]),
    form.grid(),
    ...gameLooks(form, form.figure.state.settings.turn === 'colour'),
    form.highlight(),
    form.marks('1>10; 7: empty'),
  ],
  gallery: {
    examples: gameExamples,
    onShow: ({ state }) => exampleOnShow(boardExamples, state) ?? listedPreset(state.settings),
  },
  aNumber: ({ state }) => claimedPreset(state.settings),
  describe({ state: { settings } }) {
    const claimed = claimedPreset(settings);
    const players = writePlayers(settings.players).replaceAll('*', '×').replaceAll('/', ', ');
    return `A game on ${settings.numbering === 'spiral' ? 'a numbered spiral' : `squares numbered ${numberingWords[settings.numbering].course}`}${claimed ? ` (OEIS ${claimed})` : ''}: ${players}. ${ruleOf(settings)}`;
  },
  exports: {
    fileName: ({ state }) => claimedPreset(state.settings),
    pictures: (figure, palette) =>
      wholeBoardPictures(figure, palette, claimedPreset(figure.state.settings) ?? 'knightwalk-game'),
    pictureNote: 'Close up, an SVG has each square as a shape. Further out, it holds an image.',
    downloads: squareDownloads,
  },
};
