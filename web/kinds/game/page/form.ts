import { nothing, type TemplateResult } from 'lit/html.js';
import growIcon from '#icon/outline/arrows-maximize';
import surpriseIcon from '#icon/outline/dice-5';
import addIcon from '#icon/outline/plus';
import { html } from '../../../element/html.ts';
import type { Form } from '../../../page/form.ts';
import { presetField } from '../../../page/preset-field.ts';
import { button, type Options } from '../../../page/widgets.ts';
import { readPiece } from '../../../settings/piece.ts';
import { goOn } from '../frame.ts';
import type { GameTypes } from '../kind-types.ts';
import { maxRings } from '../schema.ts';
import { mostChips } from '../words.ts';
import { grownRings, reseated, seatsOf, surprise } from './edits.ts';
import { fearGrid } from './fear-grid.ts';
import { openPlayer, playerChips } from './player-chips.ts';
import { claimedPreset, listedPreset, presetGroups } from './preset-menu.ts';

type GameForm = Form<GameTypes>;

const turnNames = Object.entries({ place: 'Places a piece', leap: 'Leaps' });
const openingNames = Object.entries({ together: 'Together', apart: 'Apart' });
const bases: Options = ['1', '0'].map((base) => [base, base]);

function quickButtons(form: GameForm): TemplateResult {
  const { figure, page, screen } = form;
  const { settings } = figure.state;
  const { length } = settings.players;
  const add = () => {
    if (!page.checkValid()) return;
    page.change(reseated(settings, [...seatsOf(settings), { piece: readPiece('knight') }]));
    openPlayer(form, length);
  };
  const deal = () => {
    page.replace(surprise());
    screen.revealBoard();
  };
  const grow = () => {
    page.change({ rings: String(grownRings(settings)), view: null });
    goOn.run(figure);
    screen.revealBoard();
  };
  return html`<div class="buttons snug">
    ${length < mostChips ? button('Player', addIcon, add) : nothing} ${button('Surprise me', surpriseIcon, deal)}
    ${settings.turn === 'place' && settings.rings < maxRings ? button('Grow', growIcon, grow) : nothing}
  </div>`;
}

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

export function gameForm(form: GameForm): TemplateResult {
  const menu = (name: string, label: string, options: Options) =>
    form.menu(name, label, options, (value) => form.page.change({ [name]: value }));
  const isPlacing = form.tab.settings.turn === 'place';
  /** A setting of the other turn has no effect, but must be there to mend if it is wrong. */
  const only = (isUsed: boolean, name: string, field: TemplateResult) =>
    isUsed || form.errorOf(name) ? field : html``;
  const rules = [
    isPlacing && form.figure.state.settings.turn === 'place' ? fearGrid(form) : html``,
    form.text('players', 'Players', {
      isList: true,
      endsOnEnter: true,
      hint: 'In order of play, such as 2*knight/zebra/3,4',
    }),
    menu('turn', 'On its turn, each', turnNames),
    only(isPlacing, 'fears', form.text('fears', 'Fears')),
    only(isPlacing, 'rings', form.text('rings', 'Rings')),
    only(!isPlacing, 'opening', menu('opening', 'They start', openingNames)),
    only(!isPlacing, 'limit', form.text('limit', 'Move limit')),
    menu('base', 'Number from', bases),
    form.text('player', 'Player to list'),
  ];
  return html`<div class="settings stack">
    ${playerChips(form)} ${quickButtons(form)} ${examples(form)}
    ${form.more('Change the rules', ['players', 'turn', 'fears', 'rings', 'opening', 'limit', 'base', 'player'], rules, false)}
  </div>`;
}
