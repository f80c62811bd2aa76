// The editors of a game's players and of their fears. Each shows either its controls or its setting's text.

import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import earlierIcon from '#icon/outline/arrow-left';
import laterIcon from '#icon/outline/arrow-right';
import typeIcon from '#icon/outline/keyboard';
import addIcon from '#icon/outline/plus';
import removeIcon from '#icon/outline/trash';
import { html, icon } from '../../../../element/widgets.ts';
import type { FigureForm } from '../../../../page/form.ts';
import { endBlankPad, piecePad } from '../../../../page/piece-pad.ts';
import { piecePicker } from '../../../../page/piece-picker.ts';
import { type Options, valueIn } from '../../../../page/widgets.ts';
import { writeColours } from '../../../../settings/palette.ts';
import { movesOf, readAttacker } from '../../../../settings/piece.ts';
import type { Values } from '../../../../settings/setting-texts.ts';
import type { Lattice } from '../../../../view/lattice.ts';
import { colourOf, inkOf } from '../../../../view/player-colours.ts';
import { fearLists } from '../fears.ts';
import type { AnyGame } from '../moment.ts';
import { nounsOf, pieceName } from '../names.ts';
import { turns, uses } from '../turns.ts';
import { mostChips, scoreOf } from '../words.ts';
import { type RosterEntry, rosterOf, withFearToggled, withRoster, withTypedPlayers } from './players.ts';

export type GameForm = FigureForm<AnyGame>;

/** The pieces that the plane or a solid offers. */
export interface PieceSet {
  options: Options;
  /** Draws a piece, which is given by its clean text. */
  diagram(text: string): TemplateResult;
  /** A list of players that shows how a leap is typed. */
  example: string;
  /** The cells on which a piece is drawn by hand. A solid has none. */
  lattice?: Lattice;
}

/** A player's number, on its colour. */
const token = (colours: number[], player: number): TemplateResult =>
  html`<span class="token" .style=${`background:${colourOf(colours, player)};color:${inkOf(colours, player)}`}>${String(player)}</span>`;

/**
 * Says whether an editor shows its setting's text, and gives the button that switches. The text must be shown while it
 * is wrong or `isOnlyText`, and then stays, so that the field does not vanish under the reader's typing.
 */
function textSwitch(form: GameForm, name: string, label: string, isOnlyText: boolean): [boolean, TemplateResult] {
  const { opened } = form.tab;
  const isForced = isOnlyText || !!form.errorOf(name);
  if (isForced) opened.add(name);
  const toggle = () => {
    if (!opened.delete(name)) opened.add(name);
    form.screen.render();
  };
  const button = html`<button type="button" class="typing" aria-label=${label} aria-pressed=${opened.has(name)}
    aria-disabled=${isForced} @click=${toggle}>${icon(typeIcon)}Type</button>`;
  return [opened.has(name), button];
}

const chosenKey = (index: number): string => `player ${index}`;

/** The index of the player whom the editor's controls act on. */
const chosenIn = ({ tab, figure }: GameForm): number =>
  Math.max(
    0,
    figure.state.settings.players.findIndex((_, index) => tab.opened.has(chosenKey(index))),
  );

/** Chooses a player. A phone's rows scroll sideways, so this also brings the player and its piece into sight. */
function choosePlayer(form: GameForm, index: number): void {
  const { tab, screen } = form;
  endBlankPad(form);
  for (const key of tab.opened) if (/^player \d/.test(key)) tab.opened.delete(key);
  tab.opened.add(chosenKey(index));
  screen.render();
  requestAnimationFrame(() => {
    for (const row of document.querySelectorAll('.editor :is(.roster, .pieces)')) {
      const chosen = row.querySelector('[aria-current=true], :checked')?.getBoundingClientRect();
      const { left, right } = row.getBoundingClientRect();
      if (chosen) row.scrollLeft += Math.min(0, chosen.left - left - 6) + Math.max(0, chosen.right - right + 6);
    }
  });
}

/** Sets the players to `others`, with `entry`, if given, inserted at index `at`. Then selects the player at `at`. */
function put(form: GameForm, others: RosterEntry[], at: number, entry?: RosterEntry): void {
  if (!form.page.checkValid()) return;
  const roster = [...others.slice(0, at), ...(entry ? [entry] : []), ...others.slice(at)];
  form.page.change(withRoster(form.figure.state.settings, roster));
  choosePlayer(form, Math.min(at, roster.length - 1));
}

function playerChips(form: GameForm, { diagram }: PieceSet): TemplateResult {
  const { state, frame } = form.figure;
  const { status, colours } = frame.facts;
  const chosen = chosenIn(form);
  const chips = state.settings.players.map(
    (piece, index) => html`<button type="button" class="chip" aria-current=${index === chosen}
      @click=${() => choosePlayer(form, index)}>
      ${token(colours, index + 1)} ${diagram(piece.text)}
      <span class="name">${pieceName(piece)}
        <small>${status ? scoreOf(status, index, Math.floor(state.playhead.position)) : '\u00a0'}</small></span>
    </button>`,
  );
  return html`<div class="roster">${chips}</div>`;
}

function playersText(form: GameForm, { example }: PieceSet): TemplateResult {
  const alsoSets = (players: string | null): Values => {
    const typed = form.tab.texts.with({ players });
    return typed.isWrong('players') ? {} : withTypedPlayers(form.figure.state.settings, typed.settings.players);
  };
  const hint = turns[form.tab.settings.turn].isEndless
    ? 'One name or any leaps, such as queen+knight'
    : `Names or any leaps, split by /, such as ${example}`;
  return form.text('players', 'Players', { isList: true, endsOnEnter: true, alsoSets, hint });
}

/** The buttons come first, so that they stay under the pointer however many players there are. */
export function playersEditor(form: GameForm, pieces: PieceSet): TemplateResult {
  const { settings } = form.figure.state;
  const roster = rosterOf(settings);
  const [isText, typeButton] = textSwitch(form, 'players', 'Type the players', roster.length > mostChips);
  const index = chosenIn(form);
  const entry = roster[index] as RosterEntry;
  const others = roster.filter((other) => other !== entry);

  const hasRoom = roster.length < turns[settings.turn].maxPlayers;
  const add = () => hasRoom && put(form, roster, roster.length, { piece: { text: 'knight' } });
  const control = (label: string, path: string, isPossible: boolean, run: () => void) =>
    html`<button type="button" aria-label=${label} title=${label} aria-disabled=${isText || !isPossible}
      @click=${() => !isText && isPossible && run()}>${icon(path)}</button>`;
  const choose = (piece: string) => put(form, others, index, { ...entry, piece: { text: piece } });
  const picker = () => {
    const { text } = entry.piece;
    const isListed = pieces.options.some(([name]) => name === text);
    return html`<div role="radiogroup" aria-label="Player ${index + 1}’s piece">${piecePicker({
      name: 'player-piece',
      options: isListed ? pieces.options : [...pieces.options, [text, pieceName(entry.piece)]],
      chosen: text,
      choose,
      diagram: pieces.diagram,
    })}</div>`;
  };
  const pad = (lattice: Lattice) =>
    piecePad(form, {
      moves: movesOf(readAttacker(entry.piece.text)),
      lattice,
      allowsSpecials: settings.turn !== 'leap',
      choose,
    });
  const { isEndless } = turns[settings.turn];
  const rosterButtons = html`
      <button type="button" aria-label="Add a player" aria-disabled=${!hasRoom} @click=${add}>${icon(addIcon)}Player</button>
      ${control('Play earlier', earlierIcon, index > 0, () => put(form, others, index - 1, entry))}
      ${control('Play later', laterIcon, index < others.length, () => put(form, others, index + 1, entry))}
      ${control('Remove', removeIcon, others.length > 0, () => put(form, others, index))}`;
  return html`<fieldset class="field wide editor">
    <legend>${isEndless ? 'Every player’s piece' : 'Who plays, in order'}</legend>
    <div class="toolbar">
      ${isEndless ? html`<p class="hint">There are as many players as the board needs.</p>` : rosterButtons}
      ${typeButton}
    </div>
    ${isText ? playersText(form, pieces) : [isEndless ? nothing : playerChips(form, pieces), picker(), pieces.lattice ? pad(pieces.lattice) : nothing]}
  </fieldset>`;
}

/** A colour picker for each player. Picking one writes out the colours up to it, since `palette` lists them in order. */
export function colourPickers({ figure, page }: GameForm): TemplateResult {
  const { players, palette } = figure.state.settings;
  const { colours } = figure.frame.facts;
  const inUse = colours.slice(0, players.length);
  const pick = (index: number, event: Event) => {
    const picked = Number.parseInt(valueIn(event).slice(1), 16);
    const written = typeof palette === 'string' ? inUse.length : (palette?.length ?? 0);
    const chosen = colours.slice(0, Math.max(written, index + 1)).map((colour, at) => (at === index ? picked : colour));
    page.change({ palette: writeColours(chosen) }, 'palette');
  };
  const pickers = inUse.map(
    (_, index) => html`<label>${token(colours, index + 1)}
      <input type="color" aria-label="Player ${index + 1}’s colour" .value=${live(colourOf(colours, index + 1))}
        @input=${(event: Event) => pick(index, event)} @change=${() => page.endEdit()}>
    </label>`,
  );
  return html`<fieldset class="field wide">
    <legend>Pick a player’s colour</legend><div class="pickers">${pickers}</div>
  </fieldset>`;
}

/** A row for each player, with a tick under those that it fears. */
function fearGrid({ figure, page }: GameForm): TemplateResult {
  const { settings } = figure.state;
  const { colours } = figure.frame.facts;
  const players = settings.players.map((_, index) => index + 1);
  const lists = fearLists(settings.fears, players.length);
  const cell = (player: number, feared: number) => html`<td>
    <input type="checkbox" aria-label="Player ${player} avoids player ${feared}"
      .checked=${live(!!lists[player - 1]?.includes(feared))}
      @change=${() => page.change(withFearToggled(settings, player, feared))}>
  </td>`;
  const row = (player: number) => html`<tr>
    <th scope="row">${token(colours, player)} avoids</th>${players.map((feared) => cell(player, feared))}
  </tr>`;
  return html`<div class="grid"><table aria-labelledby="fears-title">
    <tr><td></td>${players.map((feared) => html`<th scope="col">${token(colours, feared)}</th>`)}</tr>
    ${players.map(row)}
  </table></div>`;
}

/** A game that ignores `fears` gets no grid of them, because they may not match its number of players. */
export function fearsEditor(form: GameForm): TemplateResult {
  const { settings } = form.figure.state;
  const isUnused = !uses(settings, 'fears');
  const [isText, typeButton] = textSwitch(form, 'fears', 'Type who avoids whom', isUnused);
  const hint = 'Write others, all, previous, or a list for each player, such as 2+3/0/1';
  return html`<fieldset class="field wide editor">
    <legend id="fears-title">Who avoids whom</legend>
    <div class="toolbar">
      <p class="hint">${isUnused ? nothing : `A player takes no ${nounsOf(settings).square} that is attacked by one it avoids.`}</p>
      ${typeButton}
    </div>
    ${isText ? form.text('fears', 'Players to avoid', { hint }) : fearGrid(form)}
  </fieldset>`;
}
