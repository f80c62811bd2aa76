import type { TemplateResult } from 'lit/html.js';
import { html } from '../../../../element/widgets.ts';
import { type FigureForm, pieceOptions } from '../../../../page/form.ts';
import { gameRules, quickButtons } from '../../shared/page/form.ts';
import { playerChips } from '../../shared/page/player-chips.ts';
import type { GameTypes } from '../kind-types.ts';
import { maxRings } from '../schema.ts';

type GameForm = FigureForm<GameTypes>;

export const gameForm = (form: GameForm): TemplateResult =>
  html`<div class="settings stack">${playerChips(form, pieceOptions)} ${quickButtons(form, maxRings)}</div>`;

export const planeRules = (form: GameForm): TemplateResult[] => [
  ...gameRules(form, '2*knight/zebra/3,4'),
  form.marks('1>10; 7: empty'),
];
