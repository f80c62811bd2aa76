// What the table's map and its plot share: a canvas on which each row can be pointed at.

import { nothing, render } from 'lit/html.js';
import { html } from '../../../element/widgets.ts';
import { canvasSurface } from '../../../page/export/artwork.ts';
import { clamp } from '../../../view/geometry.ts';
import type { Painter } from '../../../view/painter.ts';
import type { Palette } from '../../../view/palette.ts';
import type { Ramp } from '../../../view/ramp.ts';
import type { Size } from '../../../view/viewport.ts';
import type { WalkRow } from '../types.ts';
import { describeRow } from './summary.ts';
import type { TableRun } from './tab.ts';

/** Where a chart has put its rows, in CSS pixels. */
export interface RowPlaces {
  /** Each row's x and y in turn. */
  places: Float32Array;
  /** How wide a row's mark is. */
  size: number;
}

/** Draws a table's rows, and says where it put them. */
export type Chart = (painter: Painter, size: Size, palette: Palette) => RowPlaces;

/** The coordinates that are drawn in one call. A canvas fills many short paths much faster than one long one. */
const numbersAtOnce = 4 * 256;

export function paintBoxes(painter: Painter, boxes: number[], colour: string): void {
  for (let first = 0; first < boxes.length; first += numbersAtOnce) {
    painter.boxes(boxes.slice(first, first + numbersAtOnce), colour);
  }
}

/** The two strokes of the × that marks an unfinished row. */
export const crossAt = (x: number, y: number, arm: number): number[] =>
  [-arm, arm].flatMap((slant) => [x - arm, y - slant, x + arm, y + slant]);

/** The index of the row nearest to a point, if one is near enough to be meant. */
export function rowNear({ places, size }: RowPlaces, x: number, y: number): number | undefined {
  let nearest: number | undefined;
  let least = Math.max(12, 0.71 * size) ** 2;
  for (let index = 0; 2 * index < places.length; index++) {
    const distance = ((places[2 * index] as number) - x) ** 2 + ((places[2 * index + 1] as number) - y) ** 2;
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}

/** A chart on the page. Pointing at a row describes it, and a click opens its walk. */
export class ChartCanvas {
  readonly element = Object.assign(document.createElement('div'), { className: 'chart' });
  private readonly canvas = this.element.appendChild(document.createElement('canvas'));
  private readonly overlay = this.element.appendChild(document.createElement('div'));
  private shown?: { run: TableRun; chart: Chart; palette: Palette; inputs: unknown[] };
  private rowPlaces?: RowPlaces;

  constructor() {
    const { canvas } = this;
    canvas.setAttribute('role', 'img');
    new ResizeObserver(() => this.paint()).observe(this.element);
    canvas.addEventListener('pointermove', (event) => this.mark(this.rowAt(event)));
    canvas.addEventListener('pointerleave', () => this.mark(undefined));
    canvas.addEventListener('click', (event) => {
      const index = this.rowAt(event);
      if (index !== undefined && this.shown) location.assign(this.shown.run.walkAt(index));
    });
  }

  /** Shows a chart. It is drawn again only if the run has more rows, or the `label` or the palette is another. */
  show(run: TableRun, chart: Chart, label: string, palette: Palette, ramp?: Ramp): void {
    const inputs = [run, run.rows.length, label, palette, ramp];
    if (this.shown?.inputs.every((input, index) => input === inputs[index])) return;
    this.shown = { run, chart, palette, inputs };
    this.canvas.setAttribute('aria-label', label);
    this.paint();
  }

  private paint(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    this.mark(undefined);
    if (!this.shown || !width || !height) return;
    const { chart, palette } = this.shown;
    this.rowPlaces = chart(canvasSurface(this.canvas, [width, height], devicePixelRatio), [width, height], palette);
  }

  private rowAt({ offsetX, offsetY }: MouseEvent): number | undefined {
    return this.rowPlaces && rowNear(this.rowPlaces, offsetX, offsetY);
  }

  private mark(index: number | undefined): void {
    const { shown, rowPlaces, canvas, overlay } = this;
    canvas.style.cursor = index === undefined ? '' : 'pointer';
    if (index === undefined || !shown || !rowPlaces) {
      render(nothing, overlay);
      return;
    }
    const [x = 0, y = 0] = rowPlaces.places.subarray(2 * index);
    const size = Math.max(rowPlaces.size + 3, 11);
    // The card slides along with the mark, so that neither of its ends leaves the chart.
    const slide = clamp(x / canvas.clientWidth, 0, 1);
    const card = `left:${x}px;top:${y - size / 2 - 6}px;translate:${-100 * slide}% -100%`;
    render(
      html`<i class="mark" .style=${`left:${x}px;top:${y}px;width:${size}px`}></i>
        <p class="row-card" .style=${card}>${describeRow(shown.run.rows[index] as WalkRow)}</p>`,
      overlay,
    );
  }
}
