// The `highlight` setting of walks, games on the plane and waves: its field, its query, and its layer of the picture.

import type { Answers } from '../figure/answers.ts';
import { gridInExport } from '../figure/camera.ts';
import type { Display } from '../figure/model.ts';
import type { Formula } from '../settings/formula.ts';
import type { Numbering } from '../settings/numbering.ts';
import { formulaField } from '../settings/rule.ts';
import type { Setting } from '../settings/schema.ts';
import type { Grid, Rect } from '../settings/square.ts';
import { fillTiles, maskRaster, paintGrid, showsShapes, type Tile } from '../view/cell-layer.ts';
import { clamp, sizeOf } from '../view/geometry.ts';
import { latticeOfNumbering } from '../view/lattice.ts';
import type { DrawContext } from '../view/painter.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Highlight, HighlightRequest, RunSession } from './session.ts';

export const highlightField: Setting<Formula, unknown> = {
  ...formulaField(['n', 'x', 'y'], '0', ''),
  role: 'picture',
  keepsMove: true,
};

interface HighlightSettings {
  highlight: Formula;
  base: number;
  /** A kind with no such setting is on the square spiral. */
  numbering?: Numbering;
}

/** On screen a cell is from this many pixels wide to twice that, so about a square is sampled for each pixel. */
const cellPixels = 0.75;
/** A greater shift would overflow the engine's coordinates, and the whole board is then within one cell anyway. */
const widestShift = 30;
/** From this many pixels to a square, a square may hold a number, which a highlight must not hide. */
const closeScale = 14;

export function highlightRequest(settings: HighlightSettings, board: Rect, grid: Grid): HighlightRequest {
  const { highlight, base, numbering = 'spiral' } = settings;
  const [, maxSum] = latticeOfNumbering(numbering).sumsOn(board);
  return {
    formula: highlight.bytecode,
    numbering,
    base,
    board,
    maxSum: Math.min(maxSum, 2 ** 30),
    grid: { ...grid, shift: Math.min(grid.shift, widestShift) },
  };
}

/** A highlight as a frame has it. Without the setting, or before the engine's answer, it paints nothing. */
export interface HighlightLayer {
  /** Whether squares are large enough to hold numbers. If so the layer is painted before those, and if not, last. */
  isClose: boolean;
  /** Says that a slow formula is still being worked out. */
  note?: string;
  paint(draw: DrawContext): void;
}

function paintHighlight(draw: DrawContext, { grid, cells }: Highlight): void {
  const { viewport, palette, hasStones } = draw;
  const { low, high } = grid.cells;
  const size = sizeOf(grid.cells);
  if (grid.shift || !showsShapes(draw)) {
    if (cells.length) paintGrid(draw, grid, maskRaster(cells, size, palette.highlight), 0.9);
    return;
  }
  const tiles: Tile[] = [];
  viewport.forEachCell(grid.cells, (at) => {
    if (cells[(high[1] - at[1]) * size[0] + at[0] - low[0]]) tiles.push({ at });
  });
  const isClose = viewport.scale >= closeScale;
  // A tint keeps a number readable, and the rim shows the square on a piece of any colour.
  fillTiles(draw, tiles, palette.highlight, isClose && !hasStones ? 0.4 : 0.9);
  const inside = 1 - (2 * clamp(viewport.scale / 12, 1.5, 4)) / viewport.scale;
  const rims = isClose ? tiles.flatMap(({ at }) => [{ at }, { at, size: inside }]) : [];
  fillTiles(draw, rims, palette.highlight, 1, true);
}

/** Asks for the highlighted squares of `board` that are in the picture. */
export function highlightLayer(
  state: Display & { settings: HighlightSettings },
  answers: Answers<Pick<RunSession<never, never, never>, 'highlight'>>,
  viewport: Viewport,
  board: Rect,
): HighlightLayer {
  const { settings, resolution } = state;
  const isClose = viewport.scale >= closeScale;
  if (!settings.highlight.bytecode) return { isClose, paint() {} };
  const grid = resolution ? gridInExport(state, viewport, board) : viewport.grid(board, cellPixels);
  const request = highlightRequest(settings, board, grid);
  // A formula may take minutes far out. On screen it is a job, which is dropped as soon as the reader looks elsewhere.
  const { answer, progress } = resolution
    ? { answer: answers.current('highlight', [request]), progress: undefined }
    : answers.job('highlight', [request]);
  return {
    isClose,
    note: progress ? `Still highlighting: ${Math.floor(100 * progress)}%.` : undefined,
    paint: (draw) => answer?.formula === request.formula && paintHighlight(draw, answer),
  };
}
