import { nothing, render, type TemplateResult } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import { html, icon } from '../../../element/widgets.ts';
import { openDialog } from '../../../page/dialog.ts';
import { themePalette } from '../../../page/export/artwork.ts';
import { CutField, cutSuffix } from '../../../page/export/cut-field.ts';
import { Saver } from '../../../page/export/files.ts';
import { Form } from '../../../page/form.ts';
import type { PageState } from '../../../page/page-state.ts';
import type { Panel, Screen, TabView } from '../../../page/tab-view.ts';
import { button, type Options, optionsOf, segments, valueIn } from '../../../page/widgets.ts';
import { openingOf, sequenceSection } from '../../../run/page/term-list.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { latticeOfNumbering } from '../../../view/lattice.ts';
import { type Ramp, timeRamp } from '../../../view/ramp.ts';
import { Template } from '../template.ts';
import { ChartCanvas } from './chart.ts';
import { bFile, csvFile, sequenceOf } from './export.ts';
import { RowList } from './list.ts';
import { type Colouring, mapKey, mapOf } from './map.ts';
import { familyChooser, tableCaption, tableFields } from './panel.ts';
import { plotOf } from './plot.ts';
import { type Column, columnsOf, columnTitles, summaryOf } from './summary.ts';
import { type TableRun, TableTab } from './tab.ts';

const colourings: Options = Object.entries({ length: 'Length', trap: 'Trap' });
const darkScheme = matchMedia('(prefers-color-scheme:dark)');
const systemPalette = () => themePalette(darkScheme.matches ? 'dark' : 'light');

/** Shows the table's tab in the document: a map, a plot and the rows on the stage, and beside them the form and the terms. */
export class TableView implements TabView {
  readonly tab = new TableTab();
  readonly stage = document.createElement('div');
  readonly layout = 'table';
  /** The column that is plotted, and read as a sequence. */
  column: Column = 'moves';
  private colouring: Colouring = 'length';
  private palette = systemPalette();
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

  render(page: PageState, screen: Screen): Panel {
    const { tab, stage } = this;
    const { shown } = tab;
    this.screen = screen;
    if (shown && !columnsOf(shown.table).includes(this.column)) this.column = 'moves';
    const hasMap = shown?.table.start instanceof Template;
    const isStale = shown !== tab.run && !tab.errors.length;
    stage.className = `table-stage ${hasMap ? 'with-map' : ''} ${isStale ? 'stale' : ''}`;
    const form = new Form(tab, page, screen);
    const [words, action] = tableCaption(form);
    const cards = html`${shown && hasMap ? this.mapCard(shown) : nothing}
      ${shown ? [this.plotCard(shown), this.list.element] : html`<p class="card empty hint">No rows yet.</p>`}`;
    // A screen reader hears the outcome, and not each count on the way to it.
    render(html`${cards}<p class="unseen" aria-live="polite">${words.isFleeting ? '' : words.headline}</p>`, stage);
    if (shown) this.draw(shown, hasMap);
    this.updateDialog?.();

    const fields = () => tableFields(form);
    return {
      words,
      primary: action ?? { label: 'Save table', icon: downloadIcon, onClick: () => this.export(page) },
      buttons: [],
      sheetWithMistake: tab.settingErrors.length && !form.mistakeOutside(fields) ? 'change' : undefined,
      views: () => familyChooser(form),
      more: () => shown && this.terms(shown, screen),
      fields,
    };
  }

  /** The map's colours for the lengths of walks. */
  private get ramp(): Ramp {
    return timeRamp(this.palette.isDark, this.tab.palette);
  }

  private draw(run: TableRun, hasMap: boolean): void {
    const { column, colouring, palette } = this;
    const { rows, starts, table } = run;
    this.list.show(run, column);
    this.plot.show(run, plotOf(table.each, rows, column), `A plot of “${columnTitles[column]}” against k`, palette);
    if (!hasMap) return;
    const map = mapOf(
      rows,
      starts,
      latticeOfNumbering(table.numbering),
      colouring,
      this.ramp,
      (index) => run.textsAt(index).start ?? '',
    );
    this.map.show(run, map, `A map of the starts, each coloured by its walk’s ${colouring}`, palette, this.ramp);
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
      ${this.map.element} ${mapKey(summaryOf(rows), this.colouring, this.ramp)}
    </section>`;
  }

  private plotCard(run: TableRun): TemplateResult {
    return html`<section class="card plot" aria-label="Plot">
      <div class="labelled"><label for="plotted">Plot against k</label>${this.columnMenu(run, 'plotted')}</div>
      ${this.plot.element}
    </section>`;
  }

  private terms(run: TableRun, screen: Screen): TemplateResult {
    const { terms, cut } = sequenceOf(run, this.column);
    const isGrowing = run.isRunning && terms.length === run.rows.length;
    const note = isGrowing ? undefined : cut;
    if (!terms.length) return html`<p class="hint">${note}</p>`;
    const heading = html`<h2>“${columnTitles[this.column]}” as a sequence</h2>`;
    return sequenceSection(screen, { heading, terms, list: html`<p class="terms">${openingOf(terms)}</p>`, note });
  }
}

/** Opens the table's Export dialog, and gives a function that brings it up to date. */
function openTableExport(run: TableRun, choice: TableView): () => void {
  const saver = new Saver(() => dialog.update());
  const cutField = new CutField(() => dialog.update());
  const dialog = openDialog('Export the table', () => {
    const { rows, table, isWhole } = run;
    const { column } = choice;
    const sequence = sequenceOf(run, column);
    const { terms, offset, cut } = sequence;
    const saveCsv = () => saver.save({ fileName: 'knightwalk-table.csv', write: () => csvFile(rows) });
    const fileName = `knightwalk-${column}${cutSuffix(cutField.cut, terms.length)}-b-file.txt`;
    const saveTerms = () => cutField.check() && saver.save({ fileName, write: () => bFile(sequence, cutField.cut) });
    const extent = isWhole
      ? counted(rows.length, 'row')
      : `The first ${formatCount(rows.length)} of ${counted(table.each.length, 'row')}`;
    return html`<section class="stack">
        <h3>Every column</h3>
        ${button('CSV', downloadIcon, saveCsv)}
        <p class="hint">${extent}. Each has its outcome: “trapped” or “limit”.</p>
      </section>
      <section class="stack data">
        <h3>One column</h3>
        <div class="buttons">
          <div class="field"><label for="listed">Column</label>${choice.columnMenu(run, 'listed')}</div>
          ${cutField.render()}
          <button type="button" ?disabled=${!terms.length} aria-disabled=${!terms.length} @click=${saveTerms}>
            ${icon(downloadIcon)}OEIS b-file
          </button>
        </div>
        ${cutField.renderMistake()}
        <p class="hint">${cut ?? `It has ${counted(terms.length, 'term')}.`} ${terms.length ? `Its first index is ${offset}.` : ''}</p>
      </section>
      ${saver.render()}`;
  });
  return dialog.update;
}
