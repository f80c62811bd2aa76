import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/html.ts';
import type { Form } from './form.ts';
import { type Options, optionsOf, valueIn } from './widgets.ts';

export interface PresetMenu {
  /** The labels of the presets, by group. */
  groups: Record<string, Options>;
  /** The preset on show, if it is among those. */
  chosen?: string;
  /** What the menu says otherwise. */
  unlisted: string;
  /** The preset that is the same as none. */
  initial: string;
  /** The sequence on show. */
  aNumber?: string;
}

/** The menu of examples, each of which replaces every setting. */
export function presetField(form: Form, { groups, chosen, unlisted, initial, aNumber }: PresetMenu): TemplateResult {
  const choose = (event: Event) => {
    const preset = valueIn(event);
    if (!preset) return;
    form.page.replace({ preset: preset === initial ? null : preset });
    form.screen.revealBoard();
  };
  const entry = html`<a href="https://oeis.org/${aNumber}" target="_blank" rel="noopener">${aNumber} in the OEIS</a>`;
  const listed = Object.entries(groups).map(
    ([label, options]) => html`<optgroup label=${label}>${optionsOf(options, chosen ?? '')}</optgroup>`,
  );
  return html`<div class="field wide">
    <div class="labelled"><label for="preset">Example</label>${aNumber ? entry : nothing}</div>
    <select id="preset" aria-describedby="preset-note" @change=${choose}>
      ${chosen ? nothing : optionsOf([['', unlisted]], '')}${listed}
    </select>
    <p id="preset-note" class="error">${form.errorOf('preset')}</p>
  </div>`;
}
