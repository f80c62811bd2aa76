// The parts of the form that any game has.
import { nothing, type TemplateResult } from 'lit/html.js';
import growIcon from '#icon/outline/arrows-maximize';
import surpriseIcon from '#icon/outline/dice-5';
import addIcon from '#icon/outline/plus';
import { html } from '../../element/html.ts';
import type { Form } from '../../page/form.ts';
import { ruleFields } from '../../page/rule-fields.ts';
import { button, type Options } from '../../page/widgets.ts';
import { capitalised } from '../../settings/text.ts';
import { type AnyGame, goOn } from '../play.ts';
import { mostChips, nounsOf } from '../words.ts';
import { reseated, seatsOf, surprise } from './edits.ts';
import { fearGrid } from './fear-grid.ts';
import { openPlayer } from './player-chips.ts';

type GameForm = Form<AnyGame>;

const turnNames = Object.entries({ place: 'Places a piece', leap: 'Leaps' });
const openingNames = Object.entries({ together: 'Together', apart: 'Apart' });
const bases: Options = ['1', '0'].map((base) => [base, base]);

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
    goOn.run(figure);
    screen.revealBoard();
  };
  return html`<div class="buttons snug">
    ${length < mostChips ? button('Player', addIcon, add) : nothing} ${button('Surprise me', surpriseIcon, deal)}
    ${settings.turn === 'place' && settings.rings < maxRings ? button('Grow', growIcon, grow) : nothing}
  </div>`;
}

/** `example` is a list of players. */
export function gameRules(form: GameForm, example: string): TemplateResult[] {
  const menu = (name: string, label: string, options: Options) =>
    form.menu(name, label, options, (value) => form.page.change({ [name]: value }));
  const { settings } = form.tab;
  const isPlacing = settings.turn === 'place';
  const axes = settings.solid ? ['x', 'y', 'z'] : ['x', 'y'];
  /** A setting of the other turn has no effect, but must be there to mend if it is wrong. */
  const only = (isUsed: boolean, name: string, field: TemplateResult) =>
    isUsed || form.errorOf(name) ? field : html``;
  return [
    isPlacing && form.figure.state.settings.turn === 'place' ? fearGrid(form) : html``,
    form.text('players', 'Players', { isList: true, endsOnEnter: true, hint: `In order of play, such as ${example}` }),
    menu('turn', 'On its turn, each', turnNames),
    only(isPlacing, 'fears', form.text('fears', 'Fears')),
    only(isPlacing, 'rings', form.text('rings', `${capitalised(nounsOf(settings).ring)}s`)),
    only(!isPlacing, 'opening', menu('opening', 'They start', openingNames)),
    only(!isPlacing, 'limit', form.text('limit', 'Move limit')),
    !isPlacing || ['choose', 'only', 'terms'].some((name) => form.errorOf(name)) ? ruleFields(form, axes) : html``,
    menu('base', 'Number from', bases),
    form.text('player', 'Player to list'),
  ];
}
