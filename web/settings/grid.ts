// The `grid` setting, which says how a flat board is drawn.
import { oneOf } from './fields.ts';
import type { Setting } from './schema.ts';
import type { Rect, Square } from './square.ts';

export const gridStyles = ['chequers', 'go', 'boards', 'none'] as const;
export type GridStyle = (typeof gridStyles)[number];

const named = oneOf(gridStyles);

export const gridField: Setting<GridStyle, unknown> = {
  role: 'picture',
  keepsMove: true,
  ...named,
  read: (text, settings) => named.read(text === 'checkers' ? 'chequers' : text, settings),
};

export const chessboardSide = 8;

/**
 * The lower left square of the chessboard that holds 0,0 on a numbered board. That chessboard lies where `board=8`
 * would: from -3 along an axis that has negatives, and otherwise from 0.
 */
export const chessboardCorner = ({ low }: Rect): Square => [low[0] < 0 ? -3 : 0, low[1] < 0 ? -3 : 0];
