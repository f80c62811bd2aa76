// The page's tab for games on the plane: its form, its A-numbers and its exports.

import { fileOf } from '../../../../element/canvas.ts';
import { withSession } from '../../../../engine/calls.ts';
import { memo } from '../../../../figure/answers.ts';
import type { Figure } from '../../../../figure/figure.ts';
import { exampleOnShow } from '../../../../page/examples.ts';
import type { Download, Downloads } from '../../../../page/figure-tab.ts';
import type { FigurePage } from '../../../../page/figure-view.ts';
import { pieceDiagram, pieceOptions, riderOptions } from '../../../../page/piece-picker.ts';
import { reachedBy } from '../../../../run/status.ts';
import { numberingWords } from '../../../../settings/numbering.ts';
import { presetFinder } from '../../../../settings/preset.ts';
import { contextOf } from '../../../../view/canvas-painter.ts';
import { sizeOf } from '../../../../view/geometry.ts';
import { latticeOfNumbering } from '../../../../view/lattice.ts';
import type { Palette } from '../../../../view/palette.ts';
import { type GameSource, gameDownloads, gameTerms } from '../../common/page/downloads.ts';
import type { PieceSet } from '../../common/page/editors.ts';
import { gameRules, surpriseButton, tapHint } from '../../common/page/form.ts';
import { writePlayers } from '../../common/players.ts';
import { listingOf } from '../../common/schema.ts';
import { ruleOf } from '../../common/words.ts';
import { planeSessions } from '../engine.ts';
import { gameKind } from '../index.ts';
import type { GameTypes } from '../moment.ts';
import { namedGames, offsetOf, presets, publishedGames } from '../presets.ts';
import { gameQuestionSchema, maxRings, type PlaneQuestion } from '../schema.ts';
import { boardExamples, gameExamples, publishedNames } from './examples.ts';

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

/** The picture has the same limit on its width as any other PNG. */
const widestPicture = 8192;
const rowsAtOnce = 256;

/** Offers a PNG of the whole board at the move on show, with a pixel for each square. */
export function wholeBoardPictures(figure: GameFigure, palette: Palette): Download[] {
  const { settings, playhead } = figure.state;
  const { status, colours = figure.state.colours } = figure.frame.facts;
  const [width, height] = status ? sizeOf(status.bounds) : [Infinity, Infinity];
  if (!status || Math.max(width, height) > widestPicture) return [];
  const { low, high } = status.bounds;
  const move = Math.floor(playhead.position);

  const write: Download['write'] = (signal, onProgress) =>
    withSession(planeSessions('everything'), settings, { signal }, async (call) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = contextOf(canvas);
      await call.ask('run', reachedBy(status));
      for (let top = high[1]; top >= low[1]; top -= rowsAtOnce) {
        const cells: typeof status.bounds = {
          low: [low[0], Math.max(low[1], top - rowsAtOnce + 1)],
          high: [high[0], top],
        };
        const bytes = await call.ask('pixels', { cells, shift: 0 }, move, status.rings ?? 0, colours);
        context.putImageData(new ImageData(bytes as Uint8ClampedArray<ArrayBuffer>, width), 0, high[1] - top);
        onProgress((high[1] - top) / height);
      }
      context.globalCompositeOperation = 'destination-over';
      context.fillStyle = palette.light;
      context.fillRect(0, 0, width, height);
      return fileOf(canvas, 'image/png');
    });
  return [
    {
      label: 'PNG, one pixel a square',
      fileName: `${claimedPreset(settings) ?? 'knightwalk-game'}-${width}x${height}.png`,
      write,
    },
  ];
}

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
  primary: surpriseButton,
  views: (form) => [tapHint(form), gameTerms(form, source)],
  fields: (form) => [
    ...gameRules(form, piecesFor(form.figure.state.settings), (turn) => maxRings[turn]),
    form.grid(),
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
    pictures: wholeBoardPictures,
    pictureNote: 'Close up, an SVG has each square as a shape. Further out, it holds an image.',
    downloads: squareDownloads,
  },
};
