import type { TemplateResult } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import { html } from '../../element/html.ts';
import type { Figure } from '../../figure/figure.ts';
import { edit } from '../../figure/settings.ts';
import type { Download, Downloads } from '../figure-tab.ts';
import { button, optionsOf, valueIn } from '../widgets.ts';
import type { Saver } from './saver.ts';

export const downloadButtons = (files: Download[], saver: Saver): TemplateResult =>
  html`<div class="buttons">${files.map((file) => button(file.label, downloadIcon, () => saver.save(file)))}</div>`;

/** A kind's exports besides pictures. */
export function dataSection(figure: Figure, { heading, menu, files, note }: Downloads, saver: Saver): TemplateResult {
  const chooser =
    menu &&
    html`<div class="field">
      <label for="listed">${menu.label}</label>
      <select id="listed" @change=${(event: Event) => figure.update(edit, { [menu.setting]: valueIn(event) })}>
        ${optionsOf(menu.options, String(figure.state.texts.clean(menu.setting)))}
      </select>
    </div>`;
  return html`<section class="stack data">
    <h3>${heading}</h3>
    <div class="buttons">${chooser}${downloadButtons(files, saver)}</div>
    <p class="hint">${note}</p>
  </section>`;
}
