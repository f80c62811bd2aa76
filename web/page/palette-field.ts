// The field of `palette`: a choice of colour scales, each shown as its colours, and a place to type one's own.

import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import { scaleNames } from '../settings/palette.ts';
import { capitalised } from '../settings/text.ts';
import { colourMaps, Ramp } from '../view/ramp.ts';
import type { Form } from './form.ts';

const gradients = Object.fromEntries(scaleNames.map((name) => [name, new Ramp(colourMaps[name], 0, 1).gradient()]));

/** `hint` says what typed colours are for. */
export function paletteChooser(
  form: Form,
  hint = 'The steps of a scale, such as ffd60a, e63946, 1d3557',
): TemplateResult {
  const { tab, page } = form;
  const text = form.textOf('palette');
  if (text && !Object.hasOwn(gradients, text)) tab.opened.add('palette');
  const chosen = tab.opened.has('palette') ? 'own' : text || 'usual';
  const choose = (name: string) => {
    if (name === 'own') tab.opened.add('palette');
    else {
      tab.opened.delete('palette');
      page.change({ palette: name === 'usual' ? null : name });
    }
    form.screen.render();
  };
  const choices = ['usual', ...scaleNames, 'own'].map(
    (name) => html`<label title=${capitalised(name)}>
      <input type="radio" name="named-palette" aria-label=${capitalised(name)} .checked=${live(name === chosen)}
        @change=${() => choose(name)}>
      <span>${gradients[name] ? html`<i .style=${`background:${gradients[name]}`}></i>` : capitalised(name)}</span>
    </label>`,
  );
  return html`<fieldset class="field wide">
      <legend>Colours</legend><div class="segments scales">${choices}</div>
    </fieldset>
    ${chosen === 'own' ? form.text('palette', 'Your own colours', { hint, isWide: true }) : nothing}`;
}
