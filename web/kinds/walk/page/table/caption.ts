import { nothing, type TemplateResult } from 'lit/html.js';
import playIcon from '#icon/outline/player-play';
import { html } from '../../../../element/html.ts';
import { button } from '../../../../page/widgets.ts';
import { SettingError } from '../../../../settings/errors.ts';
import { counted } from '../../../../settings/text.ts';
import type { TableState } from './state.ts';
import { findingsOf, headlineOf } from './words.ts';

type Parts = [headline: string, detail: string, controls?: TemplateResult];

function partsOf(state: TableState, [unmarked]: SettingError[]): Parts {
  const { run, shown, errors } = state;
  const [error] = errors;
  const cancel = button('Cancel', undefined, () => state.cancel());
  if (unmarked) {
    const drop = button('Open it without', undefined, () => state.change({ [unmarked.setting]: null }));
    return ['This link is damaged', unmarked.message, drop];
  }
  if (!run || error instanceof SettingError) {
    const kept = shown?.error === error ? 'The rows before it are shown.' : 'The last good table is still shown.';
    const what = error && error === run?.error ? error.message : 'The message beside it says what is wrong.';
    return ['Check the marked field', `${what} ${shown ? kept : ''}`, run?.isRunning ? cancel : undefined];
  }
  const goOn = button('Go on', playIcon, () => state.goOn(), 'primary');
  if (error) return ['Something went wrong', error.message, goOn];
  if (!run.isRunning || run.isWhole) return [headlineOf(run), findingsOf(run), run.isWhole ? undefined : goOn];
  const { rows, table, moves } = run;
  const controls = html`<progress aria-label="Rows found" max=${table.each.length} value=${rows.length}></progress>
    ${cancel}`;
  return [headlineOf(run), `Now on k = ${table.each[rows.length]}, after ${counted(moves, 'move')} in all.`, controls];
}

/** `unmarked` are the wrong settings that have no field to show their message. */
export function tableCaption(state: TableState, unmarked: SettingError[]): TemplateResult {
  const [headline, detail, controls] = partsOf(state, unmarked);
  // A screen reader hears the outcome, and not each count on the way to it.
  return html`<section class="caption" aria-label="Answer" tabindex="-1">
    <h2 class=${headline.length > 25 ? 'long' : ''} aria-live="polite" aria-busy=${!!state.run?.isRunning}>${headline}</h2>
    <p>${detail}</p>
    ${controls ? html`<div class="controls">${controls}</div>` : nothing}
  </section>`;
}
