import type { TemplateResult } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import { html, icon } from '../../../element/widgets.ts';
import { openDialog } from '../../../page/dialog.ts';
import { Saver } from '../../../page/export/files.ts';
import { button } from '../../../page/widgets.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import type { Column } from './columns.ts';
import { bFile, csvFile } from './files.ts';
import type { TableRun } from './run.ts';
import { sequenceOf } from './sequence.ts';

export interface ColumnChoice {
  readonly column: Column;
  /** A menu that changes `column`. */
  columnMenu(run: TableRun, id: string): TemplateResult;
}

/** Gives a function that brings it up to date. */
export function openTableExport(run: TableRun, choice: ColumnChoice): () => void {
  const saver = new Saver(() => dialog.update());
  const dialog = openDialog('Export the table', () => {
    const { rows, table, isWhole } = run;
    const { column } = choice;
    const sequence = sequenceOf(run, column);
    const { terms, offset, cut } = sequence;
    const saveCsv = () => saver.save({ fileName: 'knightwalk-table.csv', write: () => csvFile(rows) });
    const saveTerms = () => saver.save({ fileName: `knightwalk-${column}-b-file.txt`, write: () => bFile(sequence) });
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
          <button type="button" ?disabled=${!terms.length} aria-disabled=${!terms.length} @click=${saveTerms}>
            ${icon(downloadIcon)}OEIS b-file
          </button>
        </div>
        <p class="hint">${cut ?? `It has ${counted(terms.length, 'term')}.`} ${terms.length ? `Its first index is ${offset}.` : ''}</p>
      </section>
      ${saver.render()}`;
  });
  return dialog.update;
}
