import { nothing, type TemplateResult } from 'lit/html.js';
import { html, icon, legendBar } from '../element/widgets.ts';
import type { Chip, Words } from '../figure/caption.ts';
import type { Action, Caption } from '../figure/model.ts';

export interface CaptionButton extends Pick<Action, 'label' | 'icon' | 'disabled' | 'isPrimary'> {
  onClick(event: MouseEvent): void;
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

const captionButton = ({ label, icon: path, disabled, isPrimary, onClick }: CaptionButton): TemplateResult =>
  html`<button type="button" class=${isPrimary ? 'primary' : ''} aria-disabled=${!!disabled} @click=${onClick}
  >${path ? icon(path) : nothing}${label}</button>`;

const exactCount = ({ label, digits }: NonNullable<Caption['exact']>): TemplateResult =>
  html`<details><summary>${label}</summary><p class="digits">${digits}</p></details>`;

const entryOf = (aNumber: string): TemplateResult =>
  html`<a href="https://oeis.org/${aNumber}" target="_blank" rel="noopener">${aNumber} in the OEIS</a>`;

/** A tab's answer in words. Screen readers hear of changes from its view, and not from here. */
export function captionPanel(words: Words, buttons: CaptionButton[], aNumber?: string): TemplateResult {
  const { headline, detail, chips = [], exact, legend, progress } = words;
  const bar = html`<progress aria-label="Progress to the limit" value=${progress}></progress>`;
  return html`<section class="caption" aria-label="Answer" tabindex="-1">
    <h2 class=${headline.length > 44 ? 'long' : ''}>${headline}</h2>
    <p>${detail} ${aNumber ? entryOf(aNumber) : nothing}</p>
    ${legend ? html`<p class="scale">${legendBar(legend)}</p>` : nothing}
    ${progress === undefined ? nothing : bar}
    ${chips.length ? chipList(chips) : nothing}
    ${exact ? exactCount(exact) : nothing}
    ${buttons.length ? html`<div class="buttons">${buttons.map(captionButton)}</div>` : nothing}
  </section>`;
}
