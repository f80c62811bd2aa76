// The map of a table's starts, and its legend.

import { extent } from 'd3-array';
import { nothing, type TemplateResult } from 'lit/html.js';
import { html, legendBar, swatch } from '../../../element/widgets.ts';
import type { Square } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { fillTiles } from '../../../view/cell-layer.ts';
import { fromPlane, type Lattice, squareLattice, toPlane } from '../../../view/lattice.ts';
import { cssColour } from '../../../view/palette.ts';
import { inkOf, playerColours } from '../../../view/player-colours.ts';
import { darkInk, type Ramp } from '../../../view/ramp.ts';
import { type Size, Viewport } from '../../../view/viewport.ts';
import type { WalkRow } from '../types.ts';
import { type Chart, crossAt, paintBoxes } from './chart.ts';
import { isFinished, type Summary, summaryOf } from './summary.ts';

export type Colouring = 'length' | 'trap';

/** A square's colour, and that of the text on it. */
type SquareColours = [fill: string, ink: string];

/** The colours of the commonest traps. They are the players' without black, which a dark page would hide. */
export const trapColours = playerColours.slice(1, 7);
const shades = 64;
const faintHues = 24;

/** Gives the length of walk at a share of the colour scale, which is logarithmic. */
export function lengthAt({ shortest, longest }: Summary, share: number): number {
  const [low = 0, high = 0] = [shortest?.moves, longest?.moves];
  return Math.round((low + 1) * ((high + 1) / (low + 1)) ** share) - 1;
}

function byLength({ shortest, longest }: Summary, ramp: Ramp): (row: WalkRow) => SquareColours {
  const colours = Array.from(
    { length: shades + 1 },
    (_, shade): SquareColours => [ramp.colour(shade / shades), ramp.ink(shade / shades)],
  );
  const low = Math.log1p(shortest?.moves ?? 0);
  const span = Math.log1p(longest?.moves ?? 0) - low || 1;
  return ({ moves }) => colours[Math.round((shades * (Math.log1p(moves) - low)) / span)] as SquareColours;
}

/** The commonest traps have strong colours, and the rest share faint ones. */
function byTrap({ traps }: Summary, isDark: boolean): (row: WalkRow) => SquareColours {
  const strong = trapColours.map((colour, index): SquareColours => [cssColour(colour), inkOf(trapColours, index + 1)]);
  const faint = Array.from(
    { length: faintHues },
    (_, index): SquareColours => [`hsl(${137.5 * index},${isDark ? '14%,27%' : '30%,84%'})`, isDark ? '#fff' : darkInk],
  );
  const colours = new Map(traps.map(([square], rank) => [square, strong[rank] ?? faint[rank % faintHues]]));
  return ({ last }) => colours.get(last) as SquareColours;
}

/** The smallest square, in the screen's pixels, that is snapped to whole pixels. Smaller ones would make a moiré. */
const leastSharpSquare = 4;

const widestSquare = 64;

/** The view of the board that fits every start into a chart. */
function viewportOn(starts: Square[], lattice: Lattice, [width, height]: Size): Viewport {
  const centres = starts.map((start) => toPlane(lattice, start));
  const [left = 0, right = 0] = extent(centres, ([x]) => x);
  const [bottom = 0, top = 0] = extent(centres, ([, y]) => y);
  const cellHeight = 2 * Math.max(...lattice.corners.map(([, y]) => y));
  const step = Math.min(width / (right - left + 1), height / (top - bottom + cellHeight), widestSquare);
  const [x, y] = fromPlane(lattice, [(left + right) / 2, (bottom + top) / 2]);
  return new Viewport({ x, y, span: width / step }, width, height, lattice);
}

/** Charts the board, with each row on the square that it starts from. `numberAt` gives that square's number. */
export const mapOf =
  (
    rows: WalkRow[],
    starts: Square[],
    lattice: Lattice,
    colouring: Colouring,
    ramp: Ramp,
    numberAt: (index: number) => string,
  ): Chart =>
  (painter, chartSize, palette) => {
    const [left = 0, right = 0] = extent(starts, ([x]) => x);
    const [bottom = 0, top = 0] = extent(starts, ([, y]) => y);
    const [across, down] = [right - left + 1, top - bottom + 1];
    const viewport = viewportOn(starts, lattice, chartSize);
    const step = viewport.scale;
    const ratio = painter.detail?.ratio ?? 1;
    const coloursOf =
      colouring === 'length' ? byLength(summaryOf(rows), ramp) : byTrap(summaryOf(rows), palette.isDark);

    const places = new Float32Array(2 * rows.length);
    const startsByFill = new Map<string, Square[]>();
    for (const [index, row] of rows.entries()) {
      const start = starts[index] as Square;
      places.set(viewport.pixelOf(start), 2 * index);
      const fill = isFinished(row) ? coloursOf(row)[0] : palette.muted;
      if (!startsByFill.get(fill)?.push(start)) startsByFill.set(fill, [start]);
    }

    // Starts that lie far apart are still a dot each.
    const isSparse = step < 2 && rows.length < (across * down) / 8;
    const size = isSparse ? 2 : step;
    if (!isSparse && step * ratio < leastSharpSquare) {
      const draw = (context: CanvasRenderingContext2D) => {
        for (const [fill, squares] of startsByFill) {
          context.fillStyle = fill;
          for (const [x, y] of squares) context.fillRect(x - left, top - y, 1, 1);
        }
      };
      const raster = {
        width: across,
        height: down,
        source: rows,
        inputs: [rows.length, colouring, ramp, palette],
        draw,
      };
      const box = viewport.box({ low: [left, bottom], high: [right, top] });
      painter.image(raster, box, 1, lattice.lean / lattice.rowHeight);
      return { places, size };
    }

    const gap = step >= 9 ? 1 / ratio : 0;
    const edgesOf = (centre: number) =>
      [-size / 2, size / 2].map((half) => Math.round((centre + half) * ratio) / ratio);
    for (const [fill, squares] of startsByFill) {
      if (lattice !== squareLattice && !isSparse) {
        const tiles = squares.map((at) => ({ at, size: 1 - gap / step }));
        fillTiles({ painter, viewport, palette }, tiles, fill);
        continue;
      }
      const boxes = squares.flatMap(([x, y]) => {
        const [[x0 = 0, x1 = 0], [y0 = 0, y1 = 0]] = [edgesOf(viewport.x(x, y)), edgesOf(viewport.y(y))];
        return [x0, y0, x1 - x0 - gap, y1 - y0 - gap];
      });
      paintBoxes(painter, boxes, fill);
    }
    for (const [index, row] of step >= 7 ? rows.entries() : []) {
      const [x = 0, y = 0] = places.subarray(2 * index);
      if (!isFinished(row)) {
        painter.lines(crossAt(x - gap / 2, y - gap / 2, step / 5), palette.background, 1.2);
      } else if (step >= 26) {
        const number = numberAt(index);
        painter.text(number, x, y, Math.min(step / 2.8, (1.4 * step) / number.length), coloursOf(row)[1], 500);
      }
    }
    return { places, size };
  };

function lengthKey(summary: Summary, ramp: Ramp): TemplateResult {
  const [low, middle, high] = [0, 0.5, 1].map((share) => lengthAt(summary, share)) as [number, number, number];
  const labels = [...(high > low ? [low, middle] : []).map(formatCount), counted(high, 'move')];
  return html`<li class="scale">${legendBar({ ramp, labels })}</li>`;
}

function trapKey({ traps }: Summary): TemplateResult {
  const commonest = traps
    .slice(0, trapColours.length)
    .map(
      ([square, walks], rank) =>
        html`<li>${swatch(cssColour(trapColours[rank] as number))}<b>${square}</b> traps ${formatCount(walks)}</li>`,
    );
  const others = traps.length - commonest.length;
  return html`${commonest}${others ? html`<li>Faint: ${counted(others, 'other trap')}</li>` : nothing}`;
}

/** The legend that says what the map's colours mean. */
export function mapKey(summary: Summary, colouring: Colouring, ramp: Ramp): TemplateResult {
  const colours = colouring === 'length' ? lengthKey(summary, ramp) : trapKey(summary);
  return html`<ul class="key" aria-label="Legend">
    ${summary.traps.length ? colours : nothing}
    ${summary.unfinished ? html`<li>${swatch('var(--muted)')}Reached a limit</li>` : nothing}
  </ul>`;
}
