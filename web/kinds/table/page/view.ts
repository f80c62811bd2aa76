import { nothing, render, type TemplateResult } from 'lit/html.js';
import doneIcon from '#icon/outline/check';
import copyIcon from '#icon/outline/copy';
import searchIcon from '#icon/outline/search';
import { html, icon } from '../../../element/widgets.ts';
import { copyText } from '../../../page/dialog.ts';
import { themePalette } from '../../../page/export/artwork.ts';
import { Form, type Screen } from '../../../page/form.ts';
import type { TabView } from '../../../page/page.ts';
import type { PageState } from '../../../page/page-state.ts';
import { button, type Options, optionsOf, segments, valueIn } from '../../../page/widgets.ts';
import { Template } from '../template.ts';
import { ChartCanvas } from './chart-canvas.ts';
import { type Column, columnsOf, columnTitles } from './columns.ts';
import { type ColumnChoice, openTableExport } from './export-dialog.ts';
import { RowList } from './list.ts';
import { type Colouring, mapOf } from './map.ts';
import { mapKey } from './map-key.ts';
import { tableCaption, tableFields, tableRules } from './panel.ts';
import { plotOf } from './plot.ts';
import type { TableRun } from './run.ts';
import { openingOf, searchFor, sequenceOf } from './sequence.ts';
import { summaryOf } from './summary.ts';
import { TableTab } from './tab.ts';

const colourings: Options = Object.entries({ length: 'Length', trap: 'Trap' });
const darkScheme = matchMedia('(prefers-color-scheme:dark)');
const systemPalette = () => themePalette(darkScheme.matches ? 'dark' : 'light');

/** Shows the table's tab in the document: a map, a plot and the rows on the stage, and beside them the form and the terms. */
export class TableView implements TabView, ColumnChoice {
  readonly tab = new TableTab();
  readonly stage = document.createElement('div');
  readonly layout = 'table';
  /** The one that is plotted, and read as a sequence. */
  column: Column = 'moves';
  private colouring: Colouring = 'length';
  private palette = systemPalette();
  /** The terms that were last copied, and whether the browser allowed it. */
  private copied?: { text: string; isDone: boolean };
  private readonly list = new RowList();
  private readonly map = new ChartCanvas();
  private readonly plot = new ChartCanvas();
  private updateDialog?: () => void;
  private screen?: Screen;

  constructor() {
    darkScheme.addEventListener('change', () => {
      this.palette = systemPalette();
      this.screen?.render();
    });
  }

  get isAnswered(): boolean {
    return !!this.tab.shown;
  }

  export(page: PageState): void {
    const { run } = this.tab;
    // The rows before a wrong k are still right, and may have taken long to find.
    if (!run?.error && !page.checkValid()) return;
    if (run?.rows.length) this.updateDialog = openTableExport(run, this);
    else if (page.checkValid()) page.notify('There are no rows to export yet.');
  }

  columnMenu({ table }: TableRun, id: string): TemplateResult {
    const options: Options = columnsOf(table).map((column) => [column, columnTitles[column]]);
    const choose = (event: Event) => {
      this.column = valueIn(event) as Column;
      this.screen?.render();
    };
    return html`<select id=${id} @change=${choose}>${optionsOf(options, this.column)}</select>`;
  }

  render(page: PageState, screen: Screen): unknown {
    const { tab, stage } = this;
    const { shown } = tab;
    this.screen = screen;
    if (shown && !columnsOf(shown.table).includes(this.column)) this.column = 'moves';
    const hasMap = shown?.table.start instanceof Template;
    const isStale = shown !== tab.run && !tab.errors.length;
    stage.className = `table-stage ${hasMap ? 'with-map' : ''} ${isStale ? 'stale' : ''}`;
    const cards = html`${shown && hasMap ? this.mapCard(shown) : nothing}
      ${shown ? [this.plotCard(shown), this.list.element] : html`<p class="card empty hint">No rows yet.</p>`}`;
    render(cards, stage);
    if (shown) this.draw(shown, hasMap);
    this.updateDialog?.();

    const form = new Form(tab, page, screen);
    return html`${tableCaption(form)} ${tableFields(form)} ${shown ? this.terms(shown) : nothing} ${tableRules(form)}`;
  }

  private draw(run: TableRun, hasMap: boolean): void {
    const { column, colouring, palette } = this;
    const { rows, starts, table } = run;
    this.list.show(run, column);
    this.plot.show(run, plotOf(table.each, rows, column), `A plot of “${columnTitles[column]}” against k`, palette);
    if (!hasMap) return;
    const map = mapOf(rows, starts, colouring, (index) => run.textsAt(index).start ?? '');
    this.map.show(run, map, `A map of the starts, each coloured by its walk’s ${colouring}`, palette);
  }

  private mapCard({ rows }: TableRun): TemplateResult {
    const choose = (colouring: string) => {
      this.colouring = colouring as Colouring;
      this.screen?.render();
    };
    return html`<section class="card map" aria-label="Map">
      <div class="labelled">
        <h2>Colour starts by</h2><div role="radiogroup" aria-label="Colour by">${segments('colouring', colourings, this.colouring, choose)}</div>
      </div>
      ${this.map.element} ${mapKey(summaryOf(rows), this.colouring, this.palette.isDark)}
    </section>`;
  }

  private plotCard(run: TableRun): TemplateResult {
    return html`<section class="card plot" aria-label="Plot">
      <div class="labelled"><label for="plotted">Plot against k</label>${this.columnMenu(run, 'plotted')}</div>
      ${this.plot.element}
    </section>`;
  }

  private terms(run: TableRun): TemplateResult {
    const sequence = sequenceOf(run, this.column);
    const text = openingOf(sequence);
    const isGrowing = run.isRunning && sequence.terms.length === run.rows.length;
    const copied = this.copied?.text === text ? this.copied : undefined;
    const copy = async () => {
      this.copied = { text, isDone: await copyText(text) };
      this.screen?.render();
    };
    const offer = html`<p class="terms">${text}</p>
      <div class="buttons">
        ${button('Copy terms', copied?.isDone ? doneIcon : copyIcon, copy)}
        <a class="button" href=${searchFor(sequence)} target="_blank" rel="noopener">${icon(searchIcon)}Search the OEIS</a>
      </div>`;
    const report = copied?.isDone ? 'Copied.' : 'This browser did not let the page copy them. Select them above.';
    return html`<section class="sequence" aria-label="Sequence">
      <h2>“${columnTitles[this.column]}” as a sequence</h2>
      ${text ? offer : nothing}
      <p class="hint" role="status">${copied ? report : ''}</p>
      <p class="hint">${isGrowing ? '' : (sequence.cut ?? '')}</p>
    </section>`;
  }
}
