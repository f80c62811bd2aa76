import type { TemplateResult } from 'lit/html.js';
import { html } from '../../../element/html.ts';
import { gameRules, quickButtons } from '../../../games/page/form.ts';
import { playerChips } from '../../../games/page/player-chips.ts';
import { type Form, pieceOptions } from '../../../page/form.ts';
import { presetField } from '../../../page/preset-field.ts';
import type { GameTypes } from '../kind-types.ts';
import { maxRings } from '../schema.ts';
import { claimedPreset, listedPreset, presetGroups } from './preset-menu.ts';

type GameForm = Form<GameTypes>;

function examples(form: GameForm): TemplateResult {
  const { settings, settingErrors } = form.tab;
  const [chosen, aNumber] = settingErrors.length ? [] : [listedPreset(settings), claimedPreset(settings)];
  return presetField(form, {
    groups: presetGroups,
    chosen,
    unlisted: 'Your own game',
    initial: 'red-and-black',
    aNumber,
  });
}

export const gameForm = (form: GameForm): TemplateResult =>
  html`<div class="settings stack">
    ${playerChips(form, pieceOptions)} ${quickButtons(form, maxRings)} ${examples(form)}
    ${gameRules(form, '2*knight/zebra/3,4')}
  </div>`;
