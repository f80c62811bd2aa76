import { nothing, render, type TemplateResult } from 'lit/html.js';
import doneIcon from '#icon/outline/check';
import copyIcon from '#icon/outline/copy';
import searchIcon from '#icon/outline/search';
import closeIcon from '#icon/outline/x';
import { html } from '../../../../element/html.ts';
import { icon, iconButton } from '../../../../element/widgets.ts';
import { themePalette } from '../../../../page/export/theme-palette.ts';
import { FocusKeeper } from '../../../../page/focus.ts';
import { PressGuard } from '../../../../page/press-guard.ts';
import { button, type Options, optionsOf, valueIn } from '../../../../page/widgets.ts';
import type { Workbench, WorkbenchHost } from '../../../../page/workbench.ts';
import { Template } from '../../table/template.ts';
import { tableCaption } from './caption.ts';
import { ChartCanvas } from './chart-canvas.ts';
import { type Column, columnsOf, columnTitles } from './columns.ts';
import { type ColumnChoice, openTableExport } from './export-dialog.ts';
import { segments, TableForm } from './form.ts';
import { RowList } from './list.ts';
import { type Colouring, mapOf } from './map.ts';
import { mapKey } from './map-key.ts';
import { plotOf } from './plot.ts';
import type { TableRun } from './run.ts';
import { openingOf, searchFor, sequenceOf } from './sequence.ts';
import { TableState } from './state.ts';
import styles from './styles.css';
import { summaryOf } from './summary.ts';

const leastRestMs = 100;
const colourings: Options = Object.entries({ length: 'Length', trap: 'Trap' });
const darkScheme = matchMedia('(prefers-color-scheme:dark)');
const systemPalette = () => themePalette(darkScheme.matches ? 'dark' : 'light');

/** Shows a table's state in the document, and passes on what the reader does. */
export class TableView implements Workbench, ColumnChoice {
  /** The one that is plotted, and read as a sequence. */
  column: Column = 'moves';
  private colouring: Colouring = 'length';
  private palette = systemPalette();
  /** The terms that were last copied, and whether the browser allowed it. */
  private copied?: { text: string; isDone: boolean };
  private readonly state: TableState;
  private readonly form: TableForm;
  private readonly list = new RowList();
  private readonly map = new ChartCanvas();
  private readonly plot = new ChartCanvas();
  private readonly focus = new FocusKeeper(() => this.host.root.querySelector('.caption'));
  private readonly press: PressGuard;
  private updateDialog?: () => void;
  private timer?: ReturnType<typeof setTimeout>;
  private renderMs = 0;

  constructor(private readonly host: WorkbenchHost) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    this.state = new TableState(host.addressBar, (isProgress) => (isProgress ? this.renderSoon() : this.render()));
    this.form = new TableForm(this.state);
    this.press = new PressGuard(host.root, () => this.render());
    darkScheme.addEventListener('change', () => {
      this.palette = systemPalette();
      this.render();
    });
  }

  get fragment(): string {
    return this.state.run?.link ?? '#table';
  }

  open(fragment: string): void {
    this.form.dropDrafts();
    this.state.open(fragment);
  }

  checkValid(): boolean {
    return this.state.checkValid();
  }

  export(): void {
    const { run } = this.state;
    // The rows before a wrong k are still right, and may have taken long to find.
    if (!run?.error && !this.checkValid()) return;
    if (run?.rows.length) this.updateDialog = openTableExport(this.host, run, this);
    else if (this.checkValid()) this.state.notify('There are no rows to export yet.');
  }

  columnMenu({ table }: TableRun, id: string): TemplateResult {
    const options: Options = columnsOf(table).map((column) => [column, columnTitles[column]]);
    const choose = (event: Event) => {
      this.column = valueIn(event) as Column;
      this.render();
    };
    return html`<select id=${id} @change=${choose}>${optionsOf(options, this.column)}</select>`;
  }

  /** Drawing takes at most a fifth of the time while rows arrive, however many there are. */
  private renderSoon(): void {
    this.timer ??= setTimeout(() => this.render(), Math.max(leastRestMs, 4 * this.renderMs));
  }

  private render(): void {
    const { state, form, host } = this;
    const { shown, notices } = state;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.press.isHeld || host.root.hidden) return;
    const startedAt = performance.now();
    if (shown && !columnsOf(shown.table).includes(this.column)) this.column = 'moves';
    const hasMap = shown?.table.start instanceof Template;
    const isStale = shown !== state.run && !state.errors.length;
    const notice = html`<div class="notice labelled">
      <p>${notices.join(' ')}</p>${iconButton('Dismiss', closeIcon, () => state.notify())}
    </div>`;
    const whole = html`<div class="table-stage ${hasMap ? 'with-map' : ''} ${isStale ? 'stale' : ''}">
        ${shown && hasMap ? this.mapCard(shown) : nothing}
        ${shown ? [this.plotCard(shown), this.list.element] : html`<p class="card empty hint">No rows yet.</p>`}
      </div>
      <div class="table-panel">
        <div class="notices" role="status">${notices.length ? notice : nothing}</div>
        ${tableCaption(state, form.errorsWithoutField)} ${form.settings()} ${shown ? this.terms(shown) : nothing}
        ${form.rules()}
      </div>`;
    this.focus.during(() => render(whole, host.root));
    if (shown) this.draw(shown, hasMap);
    this.updateDialog?.();
    this.renderMs = performance.now() - startedAt;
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
      this.render();
    };
    return html`<section class="card map" aria-label="Map">
      <div class="labelled">
        <h2>Colour starts by</h2>${segments('colouring', 'Colour by', colourings, this.colouring, choose)}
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
      this.copied = { text, isDone: await this.host.copyText(text) };
      this.render();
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
