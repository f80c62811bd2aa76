import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/html.ts';
import { icon, legendBar, onActionClick } from '../element/widgets.ts';
import type { Action, Caption, Chip } from '../figure/caption.ts';
import type { FigureHandle } from '../figure/handle.ts';
import { SettingError } from '../settings/errors.ts';
import { namesWith } from '../settings/schema.ts';
import type { Tab } from './tab.ts';

function errorCaption({ kind, texts }: FigureHandle, error: Error): Caption {
  if (!(error instanceof SettingError)) return { headline: 'Something went wrong', detail: error.message };
  // The reader's bookmark comes only from links, and has no field to show its message.
  if (namesWith(kind.schema, 'bookmark').some((name) => name === error.setting)) {
    const run = (figure: FigureHandle) => figure.edit({ [error.setting]: null });
    const actions = [{ id: 'drop-place', label: 'Open it without', run }];
    return { headline: 'This link is damaged', detail: error.message, actions };
  }
  // What only the engine finds comes with no notice, and its field may be out of sight.
  const detail = texts.isWrong(error.setting) ? 'The message beside it says what is wrong.' : error.message;
  return { headline: 'Check the marked field', detail };
}

function chipList(chips: Chip[]): TemplateResult {
  const items = chips.map(
    ({ text, state, note }) => html`<li class=${state ?? ''} title=${note ?? nothing}>
      <span>${text}</span>${note ? html`<small>${note}</small>` : nothing}
    </li>`,
  );
  // Where every square has a reason or a value, those are the point, and are shown in full.
  return html`<ul class="chips ${chips.every(({ note }) => note) ? 'explained' : ''}">${items}</ul>`;
}

const actionButton = (figure: FigureHandle, action: Action): TemplateResult =>
  html`<button type="button" class=${action.isPrimary ? 'primary' : ''} aria-disabled=${!!action.disabled}
    @click=${onActionClick(figure, action)}
  >${action.icon ? icon(action.icon) : nothing}${action.label}</button>`;

const exactCount = ({ label, digits }: NonNullable<Caption['exact']>): TemplateResult =>
  html`<details><summary>${label}</summary><p class="digits">${digits}</p></details>`;

const entryOf = (aNumber: string): TemplateResult =>
  html`<a href="https://oeis.org/${aNumber}" target="_blank" rel="noopener">${aNumber} in the OEIS</a>`;

/** The element's own status, larger. Screen readers hear changes from that one. */
export function captionPanel({ kind, figure }: Tab): TemplateResult {
  const [error] = figure.errors;
  const caption = error ? errorCaption(figure, error) : (kind.caption?.(figure) ?? figure.frame.caption);
  const { headline, detail, chips = [], exact, legend, progress, actions = [] } = caption;
  const aNumber = !error && !caption.isFleeting && !figure.state.playhead.playing && kind.aNumber?.(figure);
  const bar = html`<progress aria-label="Progress to the limit" value=${progress}></progress>`;
  return html`<section class="caption" aria-label="Answer" tabindex="-1">
    <h2 class=${headline.length > 44 ? 'long' : ''}>${headline}</h2>
    <p>${detail} ${aNumber ? entryOf(aNumber) : nothing}</p>
    ${legend ? html`<p class="scale">${legendBar(legend)}</p>` : nothing}
    ${progress === undefined ? nothing : bar}
    ${chips.length ? chipList(chips) : nothing}
    ${exact ? exactCount(exact) : nothing}
    ${actions.length ? html`<div class="buttons">${actions.map((one) => actionButton(figure, one))}</div>` : nothing}
  </section>`;
}
