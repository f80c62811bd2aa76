// The panel beside a table holds its caption and its fields.

import type { TemplateResult } from 'lit/html.js';
import playIcon from '#icon/outline/player-play';
import { html } from '../../../element/widgets.ts';
import { type Words, withNotes } from '../../../figure/caption.ts';
import type { Form, TextOptions } from '../../../page/form.ts';
import { paletteChooser } from '../../../page/palette-field.ts';
import type { PanelButton } from '../../../page/tab-view.ts';
import { baseOptions, numberingOptions, type Options, segments } from '../../../page/widgets.ts';
import { SettingError } from '../../../settings/errors.ts';
import { counted } from '../../../settings/text.ts';
import { families } from '../../walk/page/families.ts';
import { renumbered, trapOptions } from '../../walk/page/form.ts';
import { publishedColumns } from './examples.ts';
import { columnTitles, findingsOf, headlineOf, tableNotes } from './summary.ts';
import type { TableTab } from './tab.ts';

type TableForm = Form<TableTab>;

/** The table in words, with the button that goes with them. */
export function tableCaption(form: TableForm): [words: Words, button?: PanelButton] {
  const { tab, page } = form;
  const { run, shown } = tab;
  const [error] = tab.errors;
  const cancel = run?.isRunning ? { label: 'Cancel', onClick: () => tab.cancel() } : undefined;
  const goOn = { label: 'Go on', icon: playIcon, onClick: () => tab.goOn() };
  const unmarked = form.mistakeOutside(() => tableFields(form));
  if (unmarked) {
    const drop = { label: 'Open it without', onClick: () => page.change({ [unmarked.setting]: null }) };
    return [{ headline: 'This link is damaged', detail: unmarked.message }, drop];
  }
  if (!run || error instanceof SettingError) {
    const kept = shown?.error === error ? 'The rows before it are shown.' : 'The last good table is still shown.';
    return [{ headline: 'A setting is wrong', detail: `${error?.message} ${shown ? kept : ''}` }, cancel];
  }
  if (error) return [{ headline: 'Something went wrong', detail: error.message }, goOn];
  const headline = headlineOf(run);
  if (!run.isRunning || run.isWhole) {
    const claims = publishedColumns(run.table).map(([id, column]) => `“${columnTitles[column]}” is ${id} in the OEIS.`);
    const words = withNotes({ headline, detail: findingsOf(run) }, [...tableNotes(run.table), ...claims]);
    return [words, run.isWhole ? undefined : goOn];
  }

  const { rows, table, moves } = run;
  const detail = `Now on k = ${table.each[rows.length]}, after ${counted(moves, 'move')} in all.`;
  return [
    withNotes({ headline, detail, progress: rows.length / table.each.length, isFleeting: true }, tableNotes(table)),
    cancel,
  ];
}

/** A field in which k may stand. It is a text area, though of one line, since an input would join the lines of a list. */
function field(form: TableForm, name: string, label: string, options: TextOptions = {}): TemplateResult {
  return form.text(name, label, {
    ...options,
    isList: true,
    isOneLine: true,
    isAccented: form.tab.varied.includes(name),
  });
}

export function familyChooser(form: TableForm): TemplateResult {
  const { tab, page } = form;
  const [only, another] = tab.varied;
  const options: Options = families.map(({ setting, label }) => [setting, label]);
  const choose = (setting: string) => {
    for (const family of families) if (family.setting === setting) page.change(tab.valuesFor(family));
  };
  return html`<fieldset class="field">
    <legend>What to vary</legend>${segments('family', options, another ? '' : (only ?? ''), choose)}
  </fieldset>`;
}

export function tableFields(form: TableForm): TemplateResult[] {
  const { tab, page } = form;
  // An empty text would bring back the preset's formula.
  const whenEmpty = tab.settings.preset ? '1' : undefined;
  const renumber = (base: string) => page.change(renumbered(tab.texts, base));
  return [
    field(form, 'each', 'For each k in'),
    field(form, 'start', 'Start on'),
    field(form, 'piece', 'Piece'),
    field(form, 'board', 'Board'),
    html`<p class="hint wide">Put k in any of these, or in a rule below: start on <code>k^2</code>, or leap <code>k,(k+1)</code>.</p>`,
    field(form, 'choose', 'Choose by', { isFormula: true, hint: 'A name, or a formula such as n%k' }),
    field(form, 'only', 'Allowed squares', { isFormula: true, hint: 'A formula such as n%k != 0', whenEmpty }),
    form.menu('numbering', 'Numbering', numberingOptions),
    form.menu('trap', 'When trapped', trapOptions),
    form.menu('base', 'Number from', baseOptions, renumber),
    field(form, 'limit', 'Move limit for each'),
    field(form, 'blocked', 'Blocked squares'),
    paletteChooser(form),
  ];
}
