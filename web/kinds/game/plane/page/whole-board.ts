// The PNG of a whole game with one pixel for each square.

import { type Call, withSession } from '../../../../engine/calls.ts';
import { latticeOf } from '../../../../figure/camera.ts';
import type { Figure } from '../../../../figure/figure.ts';
import type { Artwork } from '../../../../page/export/artwork.ts';
import { longestSide, pngOf } from '../../../../page/export/png.ts';
import type { Download } from '../../../../page/figure-tab.ts';
import { highlightRequest } from '../../../../run/highlight.ts';
import { reachedBy } from '../../../../run/status.ts';
import { boundsWithin, numberedEdge } from '../../../../settings/numbering.ts';
import type { Rect } from '../../../../settings/square.ts';
import { formatCount } from '../../../../settings/text.ts';
import { maskRaster } from '../../../../view/cell-layer.ts';
import { overlap, sizeOf } from '../../../../view/geometry.ts';
import { woods } from '../../../../view/go-board.ts';
import { cornersOf, type Lattice, rowOf } from '../../../../view/lattice.ts';
import type { Palette } from '../../../../view/palette.ts';
import type { Box, Size } from '../../../../view/viewport.ts';
import { soloGround } from '../../common/moment.ts';
import { planeSessions } from '../engine.ts';
import { type GameTypes, isOnGoBoard, soloOf } from '../moment.ts';
import type { PlaneQuestion } from '../schema.ts';
import type { GameStatus, PlaneSession } from '../session.ts';

type GameFigure = Figure<GameTypes>;

/** Where a board's cells lie in the file. On hexagons, every second row moves a pixel along, as the rows themselves lean. */
class PixelLayout {
  readonly size: Size;
  private readonly left: number;

  /** The picture holds the cells of `bounds` that are on `board`. */
  constructor(
    private readonly lattice: Lattice,
    readonly bounds: Rect,
    readonly board: Rect,
  ) {
    const columns = cornersOf(bounds, lattice.sumsOn(board)).map(
      ([x, y]) => Math.round(x) + this.leanOf(Math.round(y)),
    );
    this.left = Math.min(...columns);
    this.size = [Math.max(...columns) - this.left + 1, sizeOf(bounds)[1]];
  }

  private leanOf(y: number): number {
    return Math.floor(this.lattice.lean * y);
  }

  /** The x of the cell in row `y` of the board that lies in the file's first column. */
  private firstIn(y: number): number {
    return this.left - this.leanOf(y);
  }

  /** The cells that a part of the file shows, with some others if the rows lean. */
  cellsIn([left, top, width, height]: Box): Rect {
    const [high, low] = [this.bounds.high[1] - top, this.bounds.high[1] - top - height + 1];
    return overlap(
      { low: [this.firstIn(high) + left, low], high: [this.firstIn(low) + left + width - 1, high] },
      this.bounds,
    );
  }

  /** Copies a value for each of `cellsIn(part)` to its pixel of the part. Both are in rows from the top. */
  arrange(part: Box, values: Uint8Array | Uint32Array, pixels: Uint8Array | Uint32Array): void {
    const cells = this.cellsIn(part);
    const [left, , width, height] = part;
    const [across] = sizeOf(cells);
    for (let row = 0; row < height; row++) {
      const skipped = this.firstIn(cells.high[1] - row) + left - cells.low[0];
      const [from, to] = [Math.max(0, skipped), Math.min(across, skipped + width)];
      if (from < to) pixels.set(values.subarray(row * across + from, row * across + to), row * width + from - skipped);
    }
  }

  /** A box for each row of a part, which covers the pixels that are on the board. */
  boardIn([, top, , height]: Box): number[] {
    return Array.from({ length: height }, (_, row) => {
      const y = this.bounds.high[1] - top - row;
      const [first, last] = rowOf(this.lattice, this.board, y).map((x) => x - this.firstIn(y)) as Size;
      const left = Math.max(0, first);
      return [left, top + row, Math.min(this.size[0], last + 1) - left, 1];
    }).flat();
  }
}

function layoutOf({ state }: GameFigure, { bounds, rings }: GameStatus): PixelLayout {
  return new PixelLayout(
    latticeOf(state),
    bounds,
    rings === null ? boundsWithin(state.settings.numbering, numberedEdge) : bounds,
  );
}

/** The board at the move on show. It can be drawn only at one pixel a square, and only in parts. */
export function wholeBoard(
  figure: GameFigure,
  status: GameStatus,
  palette: Palette,
  call: Pick<Call<PlaneQuestion, PlaneSession>, 'ask'>,
): Artwork {
  const { colours } = figure.frame.facts;
  const state = { ...figure.state, colours };
  const { settings, playhead } = state;
  const layout = layoutOf(figure, status);
  const ground = isOnGoBoard(state) ? woods.light : (soloGround(state) ?? palette).light;
  return {
    size: layout.size,
    async fetch(_resolution, _signal, part = [0, 0, ...layout.size]) {
      const [, , width, height] = part;
      const grid = { cells: layout.cellsIn(part), shift: 0 };
      const move = Math.floor(playhead.position);
      const bytes = await call.ask('pixels', grid, move, status.rings ?? 0, colours, soloOf(state, status));
      const fill = (pixels: Uint32Array) => layout.arrange(part, new Uint32Array(bytes.buffer), pixels);
      const highlighted = settings.highlight.bytecode && new Uint8Array(width * height);
      if (highlighted) {
        const { cells } = await call.ask('highlight', highlightRequest(settings, layout.board, grid));
        layout.arrange(part, cells, highlighted);
      }
      return (surface) => {
        surface.boxes(part, palette.background);
        surface.boxes(layout.boardIn(part), ground);
        surface.image({ width, height, source: bytes, inputs: [], fill }, part, 1);
        if (highlighted) surface.image(maskRaster(highlighted, [width, height], palette.highlight), part, 1);
      };
    },
  };
}

/** Offers the PNG, or says why it cannot be had. `name` begins the file's name. */
export function wholeBoardPictures(
  figure: GameFigure,
  palette: Palette,
  name: string,
): { files: Download[]; note?: string } {
  const { status } = figure.frame.facts;
  const label = `PNG, one pixel a ${latticeOf(figure.state).lean ? 'hexagon' : 'square'}`;
  if (!status) return { files: [], note: `“${label}” is offered once the game has begun.` };
  const { size } = layoutOf(figure, status);
  if (Math.max(...size) > longestSide) {
    const note = `The board is too large for “${label}”: it would be ${size.map(formatCount).join(' × ')} pixels.`;
    return { files: [], note };
  }
  const write: Download['write'] = (signal, onProgress) =>
    withSession(planeSessions('everything'), figure.state.settings, { signal }, async (call) => {
      const artwork = wholeBoard(figure, status, palette, call);
      await call.ask('run', reachedBy(status));
      return pngOf(artwork, { width: size[0] }, signal, onProgress);
    });
  return { files: [{ label, fileName: `${name}-${size.join('x')}.png`, write }] };
}
