import { range } from 'd3-array';
import { repeat } from 'lit/directives/repeat.js';
import { nothing, render, type TemplateResult } from 'lit/html.js';
import fallingIcon from '#icon/outline/arrow-narrow-down';
import risingIcon from '#icon/outline/arrow-narrow-up';
import { html, icon } from '../../../element/widgets.ts';
import { clamp } from '../../../view/geometry.ts';
import type { WalkRow } from '../types.ts';
import {
  type Column,
  cellText,
  columnsOf,
  columnTitles,
  comparing,
  describeRow,
  isFinished,
  type Sorting,
} from './summary.ts';
import type { TableRun } from './tab.ts';

/** A row's height in CSS pixels. The headings have the same height. */
const rowHeight = 34;
/** The rows that are rendered beyond each edge, so that a scroll shows no gap before the next frame. */
const spareRows = 8;

/** The rows, of which only those in sight are in the document. They are one stop for Tab, and arrows move among them. */
export class RowList {
  readonly element = Object.assign(document.createElement('div'), { className: 'rows' });
  private run?: TableRun;
  private featured: Column = 'moves';
  private sorting: Sorting = { by: 'k', isFalling: false };
  /** The rows' indices, from the top of the list. */
  private order: number[] = [];
  /** The place in the list that the keyboard is on. */
  private cursor = 0;
  /** How far the list was scrolled. The browser forgets that while the list is hidden. */
  private scrolledTo = 0;

  constructor() {
    const { element } = this;
    element.style.setProperty('--row', `${rowHeight}px`);
    element.addEventListener('keydown', (event) => this.onKey(event));
    element.addEventListener('scroll', () => {
      if (element.clientHeight) this.scrolledTo = element.scrollTop;
      this.render();
    });
    new ResizeObserver(() => {
      element.scrollTop = this.scrolledTo;
      this.render();
    }).observe(element);
  }

  /** Shows a run's rows. The `featured` column is kept where there is no room for all. */
  show(run: TableRun, featured: Column): void {
    if (run !== this.run) {
      this.run = run;
      this.order = [];
      this.rewind();
    }
    this.featured = featured === 'last' ? 'moves' : featured;
    if (this.order.length < run.rows.length) {
      // What is already in order costs the sort only one pass.
      this.order = this.order.concat(range(this.order.length, run.rows.length)).sort(comparing(run.rows, this.sorting));
    }
    this.render();
  }

  private rewind(): void {
    this.cursor = this.scrolledTo = this.element.scrollTop = 0;
  }

  private sortBy(by: Sorting['by']): void {
    this.sorting = { by, isFalling: by === this.sorting.by && !this.sorting.isFalling };
    this.order.sort(comparing(this.run?.rows ?? [], this.sorting));
    this.rewind();
    this.render();
  }

  private onKey(event: KeyboardEvent): void {
    const { element } = this;
    const page = Math.floor(element.clientHeight / rowHeight) - 1;
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    const step: number | undefined = steps[event.key as keyof typeof steps];
    if (step === undefined || !(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    this.cursor = clamp(this.cursor + step, 0, this.order.length - 1);
    const top = this.cursor * rowHeight;
    element.scrollTop = clamp(element.scrollTop, top + 2 * rowHeight - element.clientHeight, top);
    this.render();
    element.querySelector<HTMLElement>('a[tabindex="0"]')?.focus({ preventScroll: true });
  }

  private classOf(column: Sorting['by']): string {
    return column === 'k' || column === 'last' || column === this.featured ? column : `${column} minor`;
  }

  private heading(column: Sorting['by']): TemplateResult {
    const { by, isFalling } = this.sorting;
    const direction = isFalling ? 'descending' : 'ascending';
    return html`<div role="columnheader" class=${this.classOf(column)} aria-sort=${by === column ? direction : nothing}>
      <button type="button" @click=${() => this.sortBy(column)}>
        ${by === column ? icon(isFalling ? fallingIcon : risingIcon) : nothing}${column === 'k' ? 'k' : columnTitles[column]}
      </button>
    </div>`;
  }

  private row(run: TableRun, columns: Column[], place: number): TemplateResult {
    const index = this.order[place] as number;
    const row = run.rows[index] as WalkRow;
    const onFocus = () => {
      this.cursor = place;
      this.render();
    };
    return html`<div role="row" aria-rowindex=${place + 2} class=${isFinished(row) ? '' : 'unfinished'}
      .style=${`top:${place * rowHeight}px`}>
      <div role="rowheader" class="k">
        <a href=${run.walkAt(index)} aria-label=${describeRow(row)} tabindex=${place === this.cursor ? 0 : -1}
          @focus=${onFocus}>${row.k}</a>
      </div>
      ${columns.map((column) => html`<div role="cell" class=${this.classOf(column)}>${cellText(row, column)}</div>`)}
    </div>`;
  }

  private render(): void {
    const { run, order, element, cursor } = this;
    if (!run) return;
    const columns = columnsOf(run.table);
    const first = Math.floor(element.scrollTop / rowHeight);
    const inSight = range(
      Math.max(0, first - spareRows),
      Math.min(order.length, first + Math.ceil(element.clientHeight / rowHeight) + spareRows),
    );
    // The row with the keyboard's cursor is rendered even when out of sight, so that it keeps the focus.
    const places = [...new Set([cursor, ...inSight])].sort((a, b) => a - b);
    const rows = repeat(
      places,
      (place) => order[place],
      (place) => this.row(run, columns, place),
    );
    render(
      html`<div role="table" aria-label="Walks" aria-rowcount=${order.length + 1}>
        <div role="row" aria-rowindex="1" class="headings">${['k' as const, ...columns].map((one) => this.heading(one))}</div>
        <div role="rowgroup" .style=${`height:${order.length * rowHeight}px`}>${rows}</div>
      </div>`,
      element,
    );
  }
}
