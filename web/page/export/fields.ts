import { live } from 'lit/directives/live.js';
import type { TemplateResult } from 'lit/html.js';
import { html } from '../../element/html.ts';
import { segments, valueIn } from '../widgets.ts';
import type { Design } from './design.ts';

const longestTitle = 100;

/** A row of choices, of which one holds. */
export function designFields(design: Design, change: (changes: Partial<Design>) => void): TemplateResult {
  const check = (label: string, name: 'hasCaption' | 'hasLegend') =>
    html`<label class="check">
      <input type="checkbox" .checked=${live(design[name])} @change=${() => change({ [name]: !design[name] })}>${label}
    </label>`;
  const shapes = { square: 'Square', wide: 'Wide', tall: 'Tall' };
  return html`<div class="design">
    <fieldset class="field">
      <legend>Shape</legend>${segments('export-shape', Object.entries(shapes), design.shape, (shape) => change({ shape }))}
    </fieldset>
    <fieldset class="field">
      <legend>Background</legend>
      ${segments('export-theme', Object.entries({ light: 'Light', dark: 'Dark' }), design.theme, (theme) => change({ theme }))}
    </fieldset>
    <div class="field wide">
      <label for="export-title">Title</label>
      <input id="export-title" autocomplete="off" maxlength=${longestTitle} placeholder="Your own, if you like"
        .value=${design.title} @input=${(event: Event) => change({ title: valueIn(event) })}>
    </div>
    <div class="ticks wide">${check('Caption', 'hasCaption')}${check('Legend', 'hasLegend')}</div>
  </div>`;
}
