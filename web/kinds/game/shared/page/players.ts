// The page's controls for a game's players and their fears, and the changes of settings that those make.

import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import earlierIcon from '#icon/outline/arrow-left';
import laterIcon from '#icon/outline/arrow-right';
import removeIcon from '#icon/outline/trash';
import { html, icon } from '../../../../element/widgets.ts';
import type { FigureForm } from '../../../../page/form.ts';
import { type Options, optionsOf, valueIn } from '../../../../page/widgets.ts';
import type { Values } from '../../../../settings/setting-texts.ts';
import { formatCount } from '../../../../settings/text.ts';
import { colourOf, inkOf } from '../../../../view/player-colours.ts';
import { fearLists, fearNames } from '../fears.ts';
import type { AnyGame } from '../moment.ts';
import { type Leaper, maxPlayers, writeFears, writePlayers } from '../players.ts';
import type { GameQuestion } from '../schema.ts';
import { mostChips, pieceName, scoreOf } from '../words.ts';

/** A player of the new game: one of the old game's, by its number from 1, or a newcomer. */
export interface RosterEntry {
  piece: Pick<Leaper, 'text'>;
  was?: number;
}

export const rosterOf = ({ players }: GameQuestion): RosterEntry[] =>
  players.map((piece, index) => ({ piece, was: index + 1 }));

/** Fears that are spelled out stay with their players. A newcomer fears, and is feared by, all the others. */
export function withRoster({ fears, player }: GameQuestion, roster: RosterEntry[]): Values {
  const isFeared = (entry: RosterEntry, other: RosterEntry) =>
    entry.was && other.was ? (fears[entry.was - 1] as number[] | undefined)?.includes(other.was) : entry !== other;
  const listOf = (entry: RosterEntry) => roster.flatMap((other, index) => (isFeared(entry, other) ? [index + 1] : []));
  return {
    players: writePlayers(roster.map(({ piece }) => piece)),
    // Only a leaping game, which does not use the fears, can have more players than they can list.
    fears: typeof fears === 'string' ? fears : roster.length > maxPlayers.place ? null : writeFears(roster.map(listOf)),
    player: String(player && (roster.findIndex(({ was }) => was === player) + 1 || 1)),
  };
}

/**
 * Gives the fears and the listed player that go with a typed list of players, as the buttons would. Players that are
 * unchanged at either end of the list are the same players, and those between are matched in order.
 */
export function withTypedPlayers(question: GameQuestion, typed: Leaper[]): Values {
  const { players } = question;
  const shared = Math.min(players.length, typed.length);
  let [head, tail] = [0, 0];
  while (head < shared && players[head]?.text === typed[head]?.text) head++;
  while (head + tail < shared && players.at(-1 - tail)?.text === typed.at(-1 - tail)?.text) tail++;
  const roster = typed.map((piece, index): RosterEntry => {
    if (index >= typed.length - tail) return { piece, was: index + 1 + players.length - typed.length };
    return { piece, was: index < players.length - tail ? index + 1 : undefined };
  });
  const { players: _, ...others } = withRoster(question, roster);
  return others;
}

/** Switches one fear on or off. The new fears are written as a name if they have one. */
export function withFearToggled({ fears, players }: GameQuestion, player: number, feared: number): Values {
  const lists = fearLists(fears, players.length).map((list, index) => {
    if (index + 1 !== player) return list;
    return list.includes(feared) ? list.filter((other) => other !== feared) : [...list, feared].sort((a, b) => a - b);
  });
  const text = writeFears(lists);
  return { fears: fearNames.find((name) => writeFears(fearLists(name, players.length)) === text) ?? text };
}

/** Pieces that change colour draw borders. The others add texture, but alone they only interlock. */
const borderPieces = ['knight', 'zebra', 'giraffe', 'antelope', '0,3'];
const texturePieces = ['wazir', 'dabbaba', 'alfil', 'camel'];

/**
 * Three to five players that all fear each other, led by two different pieces that draw borders. Games of two, and games
 * with one-sided fears, often come out as one flat colour.
 */
export function surprise(random: () => number = Math.random): Values {
  const draw = (from: string[]) => from.splice(Math.floor(random() * from.length), 1);
  const leaders = [...borderPieces];
  const dealt = [...draw(leaders), ...draw(leaders)];
  for (let more = 1 + Math.floor(random() * 3); more > 0; more--)
    dealt.push(...draw([...borderPieces, ...texturePieces]));
  const shuffled = Array.from({ length: dealt.length }, () => draw(dealt)).flat();
  return { players: shuffled.join('/') };
}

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
  const roster = rosterOf(settings);
  const entry = roster[index] as RosterEntry;
  const others = roster.filter((other) => other !== entry);
  /** Puts the player in a place, or takes it out. */
  const put = (at: number | undefined, piece: RosterEntry['piece'] = entry.piece) => {
    const moved = at === undefined ? others : [...others.slice(0, at), { ...entry, piece }, ...others.slice(at)];
    if (form.page.checkValid()) form.page.change(withRoster(settings, moved));
    openPlayer(form, at);
  };
  const control = (label: string, path: string, isPossible: boolean, at?: number) =>
    html`<button type="button" aria-label=${label} title=${label} aria-disabled=${!isPossible}
      @click=${() => isPossible && put(at)}>${icon(path)}</button>`;
  const { text } = entry.piece;
  const options: Options = pieces.some(([name]) => name === text)
    ? pieces
    : [...pieces, [text, pieceName(entry.piece)]];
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
    return html`<button type="button" class="chip" aria-expanded=${index === open}
      @click=${() => openPlayer(form, index === open ? undefined : index)}>
      ${playerToken(state.colours, index + 1)}
      <span class="name">${pieceName(piece)}</span><small>${status ? scoreOf(status, index, Math.floor(state.playhead.position)) : ''}</small>
    </button>`;
  });
  return html`<div class="fields tight" role="group" aria-label="Players, in order of play">
    ${chips}${open < 0 ? nothing : playerControls(form, pieces, open)}
  </div>`;
}

/** A row for each player, with a tick under those that it fears. */
export function fearGrid({ figure, page }: FigureForm<AnyGame>): TemplateResult {
  const { settings, colours } = figure.state;
  const players = settings.players.map((_, index) => index + 1);
  const lists = fearLists(settings.fears, players.length);
  const cell = (player: number, feared: number) => html`<td>
    <input type="checkbox" aria-label="Player ${player} fears player ${feared}"
      .checked=${live(!!lists[player - 1]?.includes(feared))}
      @change=${() => page.change(withFearToggled(settings, player, feared))}>
  </td>`;
  const row = (player: number) => html`<tr>
    <th scope="row">${playerToken(colours, player)}</th>${players.map((feared) => cell(player, feared))}
  </tr>`;
  return html`<div class="grid wide">
    <p class="hint" id="fear-grid">Each row fears the ticked players</p>
    <table aria-labelledby="fear-grid">
    <tr><td></td>${players.map((feared) => html`<th scope="col">${playerToken(colours, feared)}</th>`)}</tr>
    ${players.map(row)}
  </table></div>`;
}
