import { highlightField } from '../../run/highlight.ts';
import { type Bookmark, bookmarkSchema } from '../../settings/bookmark.ts';
import { type Captioned, captionField } from '../../settings/caption.ts';
import { refuse } from '../../settings/errors.ts';
import {
  baseField,
  blockedList,
  defaultLimit,
  maxListLength,
  maxMoves,
  oneOf,
  squareBoardField,
  squareNumber,
  wholeField,
} from '../../settings/fields.ts';
import type { Formula } from '../../settings/formula.ts';
import { type GridStyle, gridField } from '../../settings/grid.ts';
import { type Mark, numberedMarksField } from '../../settings/marks.ts';
import { cellsOf, tidyList } from '../../settings/number-list.ts';
import { type Numbering, numberingField } from '../../settings/numbering.ts';
import { loneNumber } from '../../settings/numbers.ts';
import { type ChosenColours, paletteField } from '../../settings/palette.ts';
import { type Piece, pieceField } from '../../settings/piece.ts';
import { presetField, presettableBy } from '../../settings/preset.ts';
import { chooseField, onlyField, type Rule, termsField } from '../../settings/rule.ts';
import type { KindSchema } from '../../settings/schema.ts';
import { presets } from './presets.ts';

const paints = ['time', 'lateness', 'direction'] as const;
export type Paint = (typeof paints)[number];

/** What decides a walk. Its square numbers count from `base`. */
export interface WalkQuestion extends Rule {
  preset: string | null;
  piece: Piece;
  numbering: Numbering;
  trap: 'stop' | 'back';
  /** The squares along a side. */
  board: number | 'infinite';
  base: number;
  start: number;
  blocked: number[];
  limit: number;
}

export interface WalkSettings extends WalkQuestion, Bookmark, Captioned {
  show: 'walk' | 'numbers';
  paint: Paint;
  grid: GridStyle;
  palette: ChosenColours;
  highlight: Formula;
  marks: Mark<number>[];
}

const maxSide = 30_000_000;

function readSquareNumbers(given: string, base: number): number[] {
  const list = tidyList(given);
  // A pair in brackets is how a square's coordinates are written. But `[10, 23]` alone is the text of an array.
  const [pair, x, y] = /(?:\(|(?!^)\[) *(-?\d{1,10})[,; ]+(-?\d{1,10}) *[)\]]/.exec(list) ?? [];
  if (pair) {
    const asList = pair === list && !pair.includes('-') ? `, or write ${x}, ${y} for two squares` : '';
    refuse(`looks like the coordinates x=${x}, y=${y}. Give that square’s number${asList}`, pair);
  }
  return cellsOf(list).map((cell) => squareNumber(loneNumber(cell), base, cell));
}

const presettable = presettableBy<WalkQuestion>(presets);

export const walkQuestionSchema: KindSchema<WalkQuestion> = {
  preset: presetField(presets, 'Use the A-number of a listed walk, such as A316667 or A316588'),
  piece: presettable('piece', pieceField),
  numbering: presettable('numbering', { role: 'question', ...numberingField }),
  choose: presettable('choose', chooseField),
  only: presettable('only', onlyField),
  terms: termsField,
  trap: presettable('trap', { role: 'question', ...oneOf(['stop', 'back']), keepsCamera: () => true }),
  board: { role: 'question', ...squareBoardField(maxSide) },
  base: presettable('base', { role: 'question', ...baseField }),
  start: {
    role: 'question',
    dependsOn: ['preset', 'base'],
    initial: ({ base }) => base,
    read: (text, { base }) => squareNumber(loneNumber(text), base),
  },
  blocked: {
    role: 'question',
    dependsOn: ['preset', 'base'],
    maxLength: maxListLength,
    isVerbatim: true,
    initial: () => [],
    read: (text, { base }) => blockedList(readSquareNumbers(text, base)),
    write: (numbers) => numbers.join(' '),
    keepsCamera: () => true,
  },
  limit: presettable('limit', { role: 'limit', ...wholeField<number>(defaultLimit, maxMoves) }),
};

export const walkSchema: KindSchema<WalkSettings> = {
  ...walkQuestionSchema,
  show: { role: 'picture', keepsMove: true, ...oneOf(['walk', 'numbers']) },
  paint: { role: 'picture', keepsMove: true, ...oneOf(paints) },
  grid: gridField,
  palette: paletteField,
  highlight: highlightField,
  marks: numberedMarksField,
  caption: captionField,
  ...bookmarkSchema,
};
