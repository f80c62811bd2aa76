// The parts of the form that any game has.
import { nothing, type TemplateResult } from 'lit/html.js';
import growIcon from '#icon/outline/arrows-maximize';
import surpriseIcon from '#icon/outline/dice-5';
import addIcon from '#icon/outline/plus';
import { html } from '../../../../element/widgets.ts';
import type { FigureForm } from '../../../../page/form.ts';
import { ruleFields } from '../../../../page/rule-fields.ts';
import type { PanelButton } from '../../../../page/tab-view.ts';
import { baseOptions, button } from '../../../../page/widgets.ts';
import { goOn } from '../../../../run/progress.ts';
import type { Values } from '../../../../settings/setting-texts.ts';
import { capitalised } from '../../../../settings/text.ts';
import type { AnyGame } from '../moment.ts';
import { mostChips, nounsOf, unusedSettings } from '../words.ts';
import { fearGrid, openPlayer, rosterOf, surprise, withRoster, withTypedPlayers } from './players.ts';

type GameForm = FigureForm<AnyGame>;

const turnNames = Object.entries({ place: 'Places a piece', leap: 'Leaps' });
const openingNames = Object.entries({ together: 'Together', apart: 'Apart' });

export const surpriseButton = ({ figure, page }: GameForm): PanelButton => ({
  label: 'Surprise me',
  icon: surpriseIcon,
  onClick: () => page.replace({ ...surprise(), solid: figure.state.settings.solid ?? null }),
});

export function quickButtons(form: GameForm, maxRings: number): TemplateResult {
  const { figure, page, screen } = form;
  const { settings } = figure.state;
  const { length } = settings.players;
  const add = () => {
    if (!page.checkValid()) return;
    page.change(withRoster(settings, [...rosterOf(settings), { piece: { text: 'knight' } }]));
    openPlayer(form, length);
  };
  const grow = () => {
    page.change({ rings: String(Math.min(maxRings, Math.max(8, 2 * settings.rings))), view: null });
    figure.update(goOn);
    screen.revealBoard();
  };
  return html`<div class="buttons snug">
    ${length < mostChips ? button('Player', addIcon, add) : nothing}
    ${settings.turn === 'place' && settings.rings < maxRings ? button('Grow', growIcon, grow) : nothing}
  </div>`;
}

/** `example` is a list of players. */
export function gameRules(form: GameForm, example: string): TemplateResult[] {
  const { settings } = form.tab;
  const isPlacing = settings.turn === 'place';
  const axes = settings.solid ? ['x', 'y', 'z'] : ['x', 'y'];
  /** A setting that this turn does not use is shown only if it is wrong or has been set, so that it can be cleared. */
  const isShownUnused = (name: string) => !!form.errorOf(name) || unusedSettings(form.figure.state).includes(name);
  const only = (isUsed: boolean, name: string, field: TemplateResult) =>
    isUsed || isShownUnused(name) ? field : html``;
  const alsoSets = (players: string | null): Values => {
    const typed = form.tab.texts.with({ players });
    return typed.isWrong('players') ? {} : withTypedPlayers(form.figure.state.settings, typed.settings.players);
  };
  // A leaping game has no empty squares to list.
  const chooseTurn = (turn: string) => form.page.change(settings.player ? { turn } : { turn, player: null });
  return [
    isPlacing && form.figure.state.settings.turn === 'place' ? fearGrid(form) : html``,
    form.text('players', 'Players', {
      isList: true,
      endsOnEnter: true,
      alsoSets,
      hint: `In order of play, such as ${example}`,
    }),
    form.menu('turn', 'On its turn, each', turnNames, chooseTurn),
    only(isPlacing, 'fears', form.text('fears', 'Fears')),
    only(isPlacing, 'rings', form.text('rings', `${capitalised(nounsOf(settings).ring)}s`)),
    only(!isPlacing, 'opening', form.menu('opening', 'They start', openingNames)),
    only(!isPlacing, 'limit', form.text('limit', 'Move limit')),
    !isPlacing || ['choose', 'only', 'terms'].some(isShownUnused) ? ruleFields(form, axes) : html``,
    form.menu('base', 'Number from', baseOptions),
    form.text('player', 'Player to list'),
  ];
}
