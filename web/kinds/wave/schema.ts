import { highlightField } from '../../run/highlight.ts';
import { type Bookmark, bookmarkSchema } from '../../settings/bookmark.ts';
import { type Captioned, captionField } from '../../settings/caption.ts';
import { refuse } from '../../settings/errors.ts';
import { baseField, oneOf, squareBoardField, squareNumber } from '../../settings/fields.ts';
import type { Formula } from '../../settings/formula.ts';
import { type GridStyle, gridField } from '../../settings/grid.ts';
import { type Mark, numberedMarksField } from '../../settings/marks.ts';
import { loneNumber, wholeNumber } from '../../settings/numbers.ts';
import { type ChosenColours, paletteField } from '../../settings/palette.ts';
import { type Piece, pieceField, readPiece } from '../../settings/piece.ts';
import { presetField, presettableBy } from '../../settings/preset.ts';
import { formulaField } from '../../settings/rule.ts';
import type { KindSchema } from '../../settings/schema.ts';
import { formatCount } from '../../settings/text.ts';
import { presets } from './presets.ts';
import { reachOf, startRing, type Walker, type WaveQuestion, walkers } from './question.ts';

export interface WaveSettings extends WaveQuestion, Bookmark, Captioned {
  show: 'one' | 'both';
  grid: GridStyle;
  palette: ChosenColours;
  highlight: Formula;
  marks: Mark<number>[];
}

/** These limits are also those of `WaveRules`, in cpp/wave/wave_board.hpp. */
const most = { part: 16, side: 2048, rings: 2000, moves: 100_000 };
const squareNames = ['n', 'x', 'y'];

const mostMoves = (question: WaveQuestion): number =>
  question.board === 'infinite' ? Math.floor((most.rings - startRing(question)) / reachOf(question.piece)) : most.moves;

/** The walkers on show. The first is the one that the result is about. */
export const walkersOf = ({ walker, show }: WaveSettings): Walker[] =>
  show === 'both' ? [walker, walker === 'quantum' ? 'random' : 'quantum'] : [walker];

function readShortLeaper(text: string): Piece {
  const piece = readPiece(text);
  return reachOf(piece) > most.part ? refuse(`leaps too far for a wave. Use parts up to ${most.part}`) : piece;
}

function readStart(text: string, { board, base }: WaveQuestion): WaveQuestion['start'] {
  const isInfinite = board === 'infinite';
  if (text === 'everywhere') {
    return isInfinite ? refuse('needs a finite board. Set board to a size such as 64, or use a square’s number') : text;
  }
  const start = squareNumber(loneNumber(text), base);
  const last = (isInfinite ? 2 * most.rings + 1 : board) ** 2 - 1 + base;
  const place = isInfinite ? `lies past ${formatCount(most.rings)} rings` : `is off the ${board}×${board} board`;
  return start > last ? refuse(`${place}. Use a square from ${base} to ${last}`) : start;
}

function readLimit(text: string, question: WaveQuestion): number {
  const allowed = mostMoves(question);
  if (question.board === 'infinite' && loneNumber(text) > allowed) {
    refuse(
      `would take the wave past ${formatCount(most.rings)} rings. Use up to ${formatCount(allowed)}, or a finite board`,
    );
  }
  return wholeNumber(text, 0, allowed);
}

const presettable = presettableBy<WaveQuestion>(presets);

export const waveQuestionSchema: KindSchema<WaveQuestion> = {
  preset: presetField(presets, `Use one of ${Object.keys(presets).join(', ')}`),
  piece: presettable('piece', { ...pieceField, read: readShortLeaper }),
  walker: { role: 'question', keepsMove: true, keepsCamera: () => true, ...oneOf(walkers) },
  board: presettable('board', { role: 'question', ...squareBoardField(most.side) }),
  base: { role: 'question', ...baseField },
  start: presettable<WaveQuestion['start']>('start', {
    role: 'question',
    dependsOn: ['preset', 'board', 'base'],
    initial: ({ base }) => base,
    read: readStart,
  }),
  only: presettable('only', formulaField(squareNames, '1', '')),
  marked: presettable('marked', formulaField(squareNames, '0', '')),
  // The limit decides how much board the engine lays out, so another limit is another question.
  limit: presettable<number>('limit', {
    role: 'question',
    dependsOn: ['preset', 'piece', 'board', 'base', 'start'],
    initial: (question) => Math.min(200, mostMoves(question)),
    read: readLimit,
  }),
};

export const waveSchema: KindSchema<WaveSettings> = {
  ...waveQuestionSchema,
  // A second walker doubles the engine's work and memory, so it is run only when it is shown.
  show: { role: 'question', keepsMove: true, keepsCamera: () => true, ...oneOf(['one', 'both']) },
  grid: gridField,
  palette: paletteField,
  highlight: highlightField,
  marks: numberedMarksField,
  caption: captionField,
  ...bookmarkSchema,
};
