import { nothing, type TemplateResult } from 'lit/html.js';
import earlierIcon from '#icon/outline/arrow-left';
import laterIcon from '#icon/outline/arrow-right';
import removeIcon from '#icon/outline/trash';
import { html, icon } from '../../../../element/widgets.ts';
import type { FigureForm } from '../../../../page/form.ts';
import { type Options, optionsOf, valueIn } from '../../../../page/widgets.ts';
import { formatCount } from '../../../../settings/text.ts';
import { colourOf, inkOf } from '../../../../view/player-colours.ts';
import type { AnyGame } from '../play.ts';
import { mostChips, pieceName, scoreOf } from '../words.ts';
import { reseated, type Seat, seatsOf } from './edits.ts';

type GameForm = FigureForm<AnyGame>;

const openName = (index: number): string => `player ${index}`;

/** A player's number, on its colour. */
export const playerToken = (colours: number[], player: number): TemplateResult =>
  html`<span class="token" .style=${`background:${colourOf(colours, player)};color:${inkOf(colours, player)}`}>${String(player)}</span>`;

/** Opens one player's controls, or with no index closes them. */
export function openPlayer({ tab, screen }: GameForm, index?: number): void {
  for (let other = 0; other < mostChips; other++) tab.opened.delete(openName(other));
  if (index !== undefined) tab.opened.add(openName(index));
  screen.render();
}

function playerControls(form: GameForm, pieces: Options, index: number): TemplateResult {
  const { settings } = form.figure.state;
  const seats = seatsOf(settings);
  const seat = seats[index] as Seat;
  const others = seats.filter((other) => other !== seat);
  /** Puts the player in a place, or takes it out. */
  const put = (at: number | undefined, piece: Seat['piece'] = seat.piece) => {
    const moved = at === undefined ? others : [...others.slice(0, at), { ...seat, piece }, ...others.slice(at)];
    if (form.page.checkValid()) form.page.change(reseated(settings, moved));
    openPlayer(form, at);
  };
  const control = (label: string, path: string, isPossible: boolean, at?: number) =>
    html`<button type="button" aria-label=${label} title=${label} aria-disabled=${!isPossible}
      @click=${() => isPossible && put(at)}>${icon(path)}</button>`;
  const { text } = seat.piece;
  const options: Options = pieces.some(([name]) => name === text) ? pieces : [...pieces, [text, pieceName(seat.piece)]];
  return html`<div class="row wide" role="group" aria-label="Player ${index + 1}">
    <select aria-label="Piece" @change=${(event: Event) => put(index, { text: valueIn(event) })}>
      ${optionsOf(options, text)}
    </select>
    ${control('Play earlier', earlierIcon, index > 0, index - 1)}
    ${control('Play later', laterIcon, index < others.length, index + 1)}
    ${control('Remove', removeIcon, others.length > 0)}
  </div>`;
}

/** A chip for each player, which opens its controls. */
export function playerChips(form: GameForm, pieces: Options): TemplateResult {
  const { state, frame } = form.figure;
  const { players } = state.settings;
  const { status } = frame.facts;
  if (players.length > mostChips)
    return html`<p class="hint">The ${formatCount(players.length)} players are listed under “Change the rules”.</p>`;
  const open = players.findIndex((_, index) => form.tab.opened.has(openName(index)));
  const chips = players.map((piece, index) => {
    const player = status?.players[index];
    return html`<button type="button" class="chip" aria-expanded=${index === open}
      @click=${() => openPlayer(form, index === open ? undefined : index)}>
      ${playerToken(state.colours, index + 1)}
      <span class="name">${pieceName(piece)}</span><small>${status && player ? scoreOf(status, player) : ''}</small>
    </button>`;
  });
  return html`<div class="fields tight" role="group" aria-label="Players, in order of play">
    ${chips}${open < 0 ? nothing : playerControls(form, pieces, open)}
  </div>`;
}
