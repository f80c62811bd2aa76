import { live } from 'lit/directives/live.js';
import type { TemplateResult } from 'lit/html.js';
import { html } from '../../../../element/widgets.ts';
import { type FigureForm, pieceOptions } from '../../../../page/form.ts';
import { type Options, thumbnail } from '../../../../page/widgets.ts';
import { capitalised } from '../../../../settings/text.ts';
import { gameRules, quickButtons } from '../../shared/page/form.ts';
import { playerChips } from '../../shared/page/player-chips.ts';
import type { SpaceTypes } from '../kind-types.ts';
import { knightPresets, solids } from '../presets.ts';
import { maxShells } from '../schema.ts';

type SpaceForm = FigureForm<SpaceTypes>;

const pieces: Options = [
  ...pieceOptions,
  ...['1,1,1', '1,1,2', '1,2,2', '1,1,3', '1,2,3'].map((leap): Options[0] => [leap, `(${leap})`]),
];

function solidChooser(form: SpaceForm): TemplateResult {
  const choose = (solid: string) => {
    const isKnight = Object.hasOwn(knightPresets, form.tab.settings.preset ?? '');
    form.page.change(isKnight ? { preset: `knight-in-${solid}`, solid } : { solid });
    form.screen.revealBoard();
  };
  const choices = solids.map(
    (solid) => html`<label title=${capitalised(solid)}>
      <input type="radio" name="solid" aria-label=${capitalised(solid)} .checked=${live(form.textOf('solid') === solid)}
        @change=${() => choose(solid)}>
      <span>${thumbnail('space', `knight-in-${solid}`)}</span>
    </label>`,
  );
  return html`<fieldset class="field wide">
    <legend>Solid: ${form.tab.settings.solid}</legend>
    <div class="segments pictures">${choices}</div>
    <p class="error">${form.errorOf('solid')}</p>
  </fieldset>`;
}

export function spaceForm(form: SpaceForm): TemplateResult {
  const { state, frame } = form.figure;
  const isAlone = state.settings.turn === 'leap' && state.settings.players.length === 1;
  const players = [playerChips(form, pieces), quickButtons(form, maxShells)];
  const dials = [...(frame.controls?.dials ?? [])].reverse().map((dial) => form.dial(dial));
  return html`<div class="settings unboxed">
    ${solidChooser(form)} ${dials} ${isAlone ? [] : html`<div class="stack">${players}</div>`}
  </div>`;
}

export const spaceRules = (form: SpaceForm): TemplateResult[] => gameRules(form, '2*knight/zebra/1,1,3');
