import { nothing, render } from 'lit/html.js';
import { html } from '../../../element/widgets.ts';
import { canvasSurface } from '../../../page/export/artwork.ts';
import { clamp } from '../../../view/geometry.ts';
import type { Palette } from '../../../view/palette.ts';
import type { WalkRow } from '../types.ts';
import { type Chart, rowNear, type Spots } from './chart.ts';
import type { TableRun } from './run.ts';
import { describeRow } from './words.ts';

/** A chart on the page. Pointing at a row describes it, and a click opens its walk. */
export class ChartCanvas {
  readonly element = Object.assign(document.createElement('div'), { className: 'chart' });
  private readonly canvas = this.element.appendChild(document.createElement('canvas'));
  private readonly overlay = this.element.appendChild(document.createElement('div'));
  private shown?: { run: TableRun; chart: Chart; palette: Palette; inputs: unknown[] };
  private spots?: Spots;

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

  /** It is drawn again only if it has more rows, or another `label` or palette. */
  show(run: TableRun, chart: Chart, label: string, palette: Palette): void {
    const inputs = [run, run.rows.length, label, palette];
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
    this.spots = chart(canvasSurface(this.canvas, [width, height], devicePixelRatio), [width, height], palette);
  }

  private rowAt({ offsetX, offsetY }: MouseEvent): number | undefined {
    return this.spots && rowNear(this.spots, offsetX, offsetY);
  }

  private mark(index: number | undefined): void {
    const { shown, spots, canvas, overlay } = this;
    canvas.style.cursor = index === undefined ? '' : 'pointer';
    if (index === undefined || !shown || !spots) {
      render(nothing, overlay);
      return;
    }
    const [x = 0, y = 0] = spots.places.subarray(2 * index);
    const size = Math.max(spots.size + 3, 11);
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
