// The parts of the form that any game has.

import { nothing, type TemplateResult } from 'lit/html.js';
import doubleIcon from '#icon/outline/arrows-maximize';
import surpriseIcon from '#icon/outline/dice-5';
import { html, icon } from '../../../../element/widgets.ts';
import { tapVerb } from '../../../../figure/model.ts';
import { ruleFields } from '../../../../page/rule-fields.ts';
import type { PanelButton } from '../../../../page/tab-view.ts';
import { baseOptions, type Options } from '../../../../page/widgets.ts';
import { goOn } from '../../../../run/progress.ts';
import { nounsOf, unusedSettings } from '../words.ts';
import { fearsEditor, type GameForm, type PieceSet, playersEditor } from './editors.ts';
import { surprise } from './players.ts';

const turnNames = Object.entries({ place: 'Adds a piece', leap: 'Leaps' });
const openingNames = Object.entries({ together: 'Together', apart: 'Apart' });

export const surpriseButton = ({ figure, page }: GameForm): PanelButton => ({
  label: 'Surprise me',
  icon: surpriseIcon,
  onClick: () => page.replace({ ...surprise(), solid: figure.state.settings.solid ?? null }),
});

export function tapHint({ figure: { state } }: GameForm): TemplateResult {
  const told = state.settings.turn === 'place' ? 'who took it, or why nobody could' : 'who landed on it, and when';
  return html`<p class="hint">${tapVerb(state)} a ${nounsOf(state.settings).square} to see ${told}.</p>`;
}

function sizeField(form: GameForm, maxRings: number): TemplateResult {
  const { figure, page } = form;
  const { turn, rings, solid } = figure.state.settings;
  const canDouble = turn === 'place' && rings < maxRings;
  const double = () => {
    if (!canDouble) return;
    page.change({ rings: String(Math.min(maxRings, Math.max(8, 2 * rings))), view: null });
    figure.update(goOn);
  };
  const hint = solid ? 'Shells round the middle, as in an onion' : 'Squares from the middle to the edge';
  return html`<div class="fields wide sizing">
    ${form.text('rings', 'Size', { hint })}
    <button type="button" aria-disabled=${!canDouble} @click=${double}>${icon(doubleIcon)}Double it</button>
  </div>`;
}

function listedPlayerField(form: GameForm): TemplateResult {
  const { settings } = form.tab;
  const squares = `${nounsOf(settings).square}s`;
  const options: Options = settings.players.map((_, index) => [String(index + 1), `Player ${index + 1}’s ${squares}`]);
  if (settings.turn === 'place') options.push(['0', `Empty ${squares}`]);
  return form.menu('player', 'The sequence lists', options);
}

/** The fields that come and go with `turn` are below its menu, so that the menu stays where it is. */
export function gameRules(form: GameForm, pieces: PieceSet, maxRings: number): unknown[] {
  const { settings } = form.tab;
  const isPlacing = settings.turn === 'place';
  const axes = settings.solid ? ['x', 'y', 'z'] : ['x', 'y'];
  /** A setting that this turn does not use is shown only if it is wrong or has been set, so that it can be cleared. */
  const isShown = (isUsed: boolean, ...names: string[]) =>
    isUsed || names.some((name) => form.errorOf(name) || unusedSettings(form.figure.state).includes(name));
  // A leaping game has no empty squares to list.
  const chooseTurn = (turn: string) => form.page.change(settings.player ? { turn } : { turn, player: null });
  return [
    playersEditor(form, pieces),
    form.menu('turn', 'On its turn, each', turnNames, chooseTurn),
    form.menu('base', 'Number from', baseOptions),
    isShown(isPlacing, 'fears') ? fearsEditor(form) : nothing,
    isShown(isPlacing, 'rings') ? sizeField(form, maxRings) : nothing,
    isShown(!isPlacing, 'opening') ? form.menu('opening', 'They start', openingNames) : nothing,
    isShown(!isPlacing, 'limit') ? form.text('limit', 'Move limit') : nothing,
    isShown(!isPlacing, 'choose', 'only', 'terms') ? ruleFields(form, axes) : nothing,
    listedPlayerField(form),
  ];
}
