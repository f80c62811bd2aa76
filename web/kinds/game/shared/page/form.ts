// The parts of the form that any game has.
import { nothing, type TemplateResult } from 'lit/html.js';
import growIcon from '#icon/outline/arrows-maximize';
import surpriseIcon from '#icon/outline/dice-5';
import addIcon from '#icon/outline/plus';
import { html } from '../../../../element/widgets.ts';
import type { FigureForm } from '../../../../page/form.ts';
import { ruleFields } from '../../../../page/rule-fields.ts';
import { baseOptions, button } from '../../../../page/widgets.ts';
import { goOn } from '../../../../run/progress.ts';
import { capitalised } from '../../../../settings/text.ts';
import type { AnyGame } from '../play.ts';
import { mostChips, nounsOf } from '../words.ts';
import { reseated, seatsOf, surprise } from './edits.ts';
import { fearGrid } from './fear-grid.ts';
import { openPlayer } from './player-chips.ts';

type GameForm = FigureForm<AnyGame>;

const turnNames = Object.entries({ place: 'Places a piece', leap: 'Leaps' });
const openingNames = Object.entries({ together: 'Together', apart: 'Apart' });

export function quickButtons(form: GameForm, maxRings: number): TemplateResult {
  const { figure, page, screen } = form;
  const { settings } = figure.state;
  const { length } = settings.players;
  const add = () => {
    if (!page.checkValid()) return;
    page.change(reseated(settings, [...seatsOf(settings), { piece: { text: 'knight' } }]));
    openPlayer(form, length);
  };
  const deal = () => {
    page.replace({ ...surprise(), solid: settings.solid ?? null });
    screen.revealBoard();
  };
  const grow = () => {
    page.change({ rings: String(Math.min(maxRings, Math.max(8, 2 * settings.rings))), view: null });
    figure.update(goOn);
    screen.revealBoard();
  };
  return html`<div class="buttons snug">
    ${length < mostChips ? button('Player', addIcon, add) : nothing} ${button('Surprise me', surpriseIcon, deal)}
    ${settings.turn === 'place' && settings.rings < maxRings ? button('Grow', growIcon, grow) : nothing}
  </div>`;
}

/** `example` is a list of players. */
export function gameRules(form: GameForm, example: string): TemplateResult[] {
  const { settings } = form.tab;
  const isPlacing = settings.turn === 'place';
  const axes = settings.solid ? ['x', 'y', 'z'] : ['x', 'y'];
  /** A setting of the other turn has no effect, but must be there to mend if it is wrong. */
  const only = (isUsed: boolean, name: string, field: TemplateResult) =>
    isUsed || form.errorOf(name) ? field : html``;
  return [
    isPlacing && form.figure.state.settings.turn === 'place' ? fearGrid(form) : html``,
    form.text('players', 'Players', { isList: true, endsOnEnter: true, hint: `In order of play, such as ${example}` }),
    form.menu('turn', 'On its turn, each', turnNames),
    only(isPlacing, 'fears', form.text('fears', 'Fears')),
    only(isPlacing, 'rings', form.text('rings', `${capitalised(nounsOf(settings).ring)}s`)),
    only(!isPlacing, 'opening', form.menu('opening', 'They start', openingNames)),
    only(!isPlacing, 'limit', form.text('limit', 'Move limit')),
    !isPlacing || ['choose', 'only', 'terms'].some((name) => form.errorOf(name)) ? ruleFields(form, axes) : html``,
    form.menu('base', 'Number from', baseOptions),
    form.text('player', 'Player to list'),
  ];
}
