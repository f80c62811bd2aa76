// The parts of the form that any game has.

import { nothing, type TemplateResult } from 'lit/html.js';
import doubleIcon from '#icon/outline/arrows-maximize';
import surpriseIcon from '#icon/outline/dice-5';
import { html, icon } from '../../../../element/widgets.ts';
import { tapVerb } from '../../../../figure/model.ts';
import { paletteChooser } from '../../../../page/palette-field.ts';
import { ruleFields } from '../../../../page/rule-fields.ts';
import type { PanelButton } from '../../../../page/tab-view.ts';
import { baseOptions, numberingOptions, type Options, optionsOf, valueIn } from '../../../../page/widgets.ts';
import { goOn } from '../../../../run/progress.ts';
import { listOptions, nounsOf } from '../names.ts';
import { type Turn, type TurnSetting, turns, turnsOn, uses } from '../turns.ts';
import { mostChips, turnWords, unusedSettings } from '../words.ts';
import { colourPickers, fearsEditor, type GameForm, type PieceSet, playersEditor } from './editors.ts';
import { withTurn } from './players.ts';

const openingNames = Object.entries({ together: 'Together', apart: 'Apart' });

export const surpriseButton = (onClick: () => void): PanelButton => ({
  label: 'Surprise me',
  icon: surpriseIcon,
  onClick,
});

export function tapHint({ figure: { state } }: GameForm): TemplateResult {
  const told = turnWords[state.settings.turn].tapShows;
  return html`<p class="hint">${tapVerb(state)} a ${nounsOf(state.settings).square} to see ${told}.</p>`;
}

function sizeField(form: GameForm, maxRings: number): TemplateResult {
  const { figure, page } = form;
  const { turn, rings, solid } = figure.state.settings;
  const canDouble = uses({ turn }, 'rings') && rings < maxRings;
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
  if (turns[settings.turn].isEndless) return form.text('player', 'Player whose squares are listed');
  const squares = `${nounsOf(settings).square}s`;
  const options: Options = settings.players.map((_, index) => [String(index + 1), `Player ${index + 1}’s ${squares}`]);
  if (turns[settings.turn].leavesEmpty) options.push(['0', `Empty ${squares}`]);
  return form.menu('player', 'The sequence lists', options);
}

function soloField(form: GameForm): TemplateResult {
  const { turn, players } = form.tab.settings;
  const label = 'Fade all players but';
  if (turns[turn].isEndless || players.length > mostChips || form.errorOf('solo'))
    return form.text('solo', label, { placeholder: 'A player’s number', isWide: true });
  const options: Options = players.map((_, index) => [String(index + 1), `Player ${index + 1}`]);
  return html`<div class="field wide">
      <label for="solo">${label}</label>
      <select id="solo" @change=${(event: Event) => form.page.change({ solo: valueIn(event) || null })}>
        ${optionsOf([['', 'Fade nobody'], ...options], form.textOf('solo'))}
      </select>
    </div>`;
}

/** The fields that colour the players. `hasScale` says that the game is coloured on a scale instead. */
export function gameLooks(form: GameForm, hasScale: boolean): unknown[] {
  const { turn, players } = form.tab.settings;
  const hasSolo = turns[turn].isEndless || players.length > 1 || form.textOf('solo');
  return [
    hasScale ? nothing : colourPickers(form),
    paletteChooser(form, hasScale ? undefined : 'The players’ colours in order, such as 1d3557, e63946'),
    hasSolo ? soloField(form) : nothing,
  ];
}

/** The fields that come and go with `turn` are below its menu, so that the menu stays where it is. */
export function gameRules(form: GameForm, pieces: PieceSet, maxRings: (turn: Turn) => number): unknown[] {
  const { settings } = form.tab;
  const axes = settings.solid ? ['x', 'y', 'z'] : ['x', 'y'];
  /** A setting that this turn does not use is shown only if it is wrong or has been set, so that it can be cleared. */
  const isShown = (...names: TurnSetting[]) =>
    names.some(
      (name) => uses(settings, name) || form.errorOf(name) || unusedSettings(form.figure.state).includes(name),
    );
  const turnOptions: Options = turnsOn(settings.solid).map((turn) => [turn, turnWords[turn].label]);
  const chooseTurn = (turn: string) => form.page.change(withTurn(settings, turn as Turn, maxRings(turn as Turn)));
  return [
    playersEditor(form, pieces),
    settings.solid ? nothing : form.menu('numbering', 'Board', numberingOptions),
    form.menu('turn', 'On its turn, each', turnOptions, chooseTurn),
    form.menu('base', 'Number from', baseOptions),
    isShown('fears') ? fearsEditor(form) : nothing,
    isShown('rings') ? sizeField(form, maxRings(settings.turn)) : nothing,
    isShown('opening') ? form.menu('opening', 'They start', openingNames) : nothing,
    isShown('limit') ? form.text('limit', 'Move limit') : nothing,
    isShown('choose', 'only', 'terms') ? ruleFields(form, axes) : nothing,
    form.menu('list', 'What to list', listOptions(settings)),
    settings.list === 'squares' || form.errorOf('player') ? listedPlayerField(form) : nothing,
  ];
}
