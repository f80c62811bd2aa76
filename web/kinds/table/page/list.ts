import { range } from 'd3-array';
import { repeat } from 'lit/directives/repeat.js';
import { nothing, render, type TemplateResult } from 'lit/html.js';
import fallingIcon from '#icon/outline/arrow-narrow-down';
import risingIcon from '#icon/outline/arrow-narrow-up';
import { html, icon } from '../../../element/widgets.ts';
import { VirtualList } from '../../../page/virtual-list.ts';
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

/** A table's rows, which its headings sort. */
export class RowList {
  readonly element = Object.assign(document.createElement('div'), { className: 'rows' });
  private run?: TableRun;
  private featured: Column = 'moves';
  private sorting: Sorting = { by: 'k', isFalling: false };
  /** The rows' indices, from the top of the list. */
  private order: number[] = [];
  private readonly list = new VirtualList(
    this.element,
    () => ({ length: this.order.length, columns: 1, rowHeight, headingRows: 1, spareRows: 8 }),
    () => this.render(),
  );

  constructor() {
    this.element.style.setProperty('--row', `${rowHeight}px`);
  }

  /** Shows a run's rows. The `featured` column is kept where there is no room for all. */
  show(run: TableRun, featured: Column): void {
    if (run !== this.run) {
      this.run = run;
      this.order = [];
      this.list.jumpTo(0);
    }
    this.featured = featured === 'last' ? 'moves' : featured;
    if (this.order.length < run.rows.length) {
      // What is already in order costs the sort only one pass.
      this.order = this.order.concat(range(this.order.length, run.rows.length)).sort(comparing(run.rows, this.sorting));
    }
    this.render();
  }

  private sortBy(by: Sorting['by']): void {
    this.sorting = { by, isFalling: by === this.sorting.by && !this.sorting.isFalling };
    this.order.sort(comparing(this.run?.rows ?? [], this.sorting));
    this.list.jumpTo(0);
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
    return html`<div role="row" aria-rowindex=${place + 2} class=${isFinished(row) ? '' : 'unfinished'}
      .style=${`top:${place * rowHeight}px`}>
      <div role="rowheader" class="k">
        <a href=${run.walkAt(index)} aria-label=${describeRow(row)} tabindex=${place === this.list.cursor ? 0 : -1}
          @focus=${() => this.list.noteFocus(place)}>${row.k}</a>
      </div>
      ${columns.map((column) => html`<div role="cell" class=${this.classOf(column)}>${cellText(row, column)}</div>`)}
    </div>`;
  }

  private render(): void {
    const { run, order, element } = this;
    if (!run) return;
    const columns = columnsOf(run.table);
    const rows = repeat(
      this.list.places,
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
