// A game's neighbours: the games that differ from it in one thing, each named for that change.

import { SettingError } from '../../../../settings/errors.ts';
import { numberings, numberingWords } from '../../../../settings/numbering.ts';
import { isSameQuestion } from '../../../../settings/schema.ts';
import type { Values } from '../../../../settings/setting-texts.ts';
import { fearLists } from '../../common/fears.ts';
import { pieceName } from '../../common/names.ts';
import { commonPieces } from '../../common/page/deal.ts';
import { type RosterEntry, rosterOf, withFearToggled, withRoster, withTurn } from '../../common/page/players.ts';
import { openings } from '../../common/schema.ts';
import { turnNames, turns, uses } from '../../common/turns.ts';
import { type Game, gameWith, readGame } from '../../plane/page/tiles.ts';
import { type GameSettings, gameSchema, maxRings } from '../../plane/schema.ts';
import { type Tile, type TileSource, tileOf } from './source.ts';

/** A change is worked out only when its tile is wanted, since a game may have a thousand players. */
type Change = [name: string, values: () => Values];

/** Only this many of a game's players are changed one by one. */
const mostChanged = 8;

const nameOf = (text: string): string => `${/^[aeiou]/.test(text) ? 'an' : 'a'} ${pieceName({ text }).toLowerCase()}`;

function playerChanges(settings: GameSettings): Change[][] {
  const roster = rosterOf(settings);
  const places = [...roster.slice(0, mostChanged).keys()];
  const spliced =
    (place: number, count: number, ...entries: RosterEntry[]) =>
    () =>
      withRoster(settings, [...roster.slice(0, place), ...entries, ...roster.slice(place + count)]);
  const { isEndless } = turns[settings.turn];
  const pieces = commonPieces.flatMap((text) =>
    places.map(
      (place): Change => [
        isEndless ? pieceName({ text }) : `${place + 1} is ${nameOf(text)}`,
        spliced(place, 1, { piece: { text }, was: place + 1 }),
      ],
    ),
  );
  if (isEndless) return [pieces];
  return [
    pieces,
    commonPieces.map((text) => [`Add ${nameOf(text)}`, spliced(roster.length, 0, { piece: { text } })]),
    places
      .slice(1)
      .map((place) => [
        `Swap ${place} and ${place + 1}`,
        spliced(place - 1, 2, ...roster.slice(place - 1, place + 1).reverse()),
      ]),
    // A lone player mostly takes every square.
    roster.length > 2 ? places.map((place) => [`No player ${place + 1}`, spliced(place, 1)]) : [],
  ];
}

function fearChanges(settings: GameSettings): Change[] {
  if (!uses(settings, 'fears')) return [];
  const lists = fearLists(settings.fears, settings.players.length).slice(0, mostChanged);
  return lists.flatMap((feared, index) =>
    lists.map((_, otherIndex): Change => {
      const [player, other] = [index + 1, otherIndex + 1];
      return [
        `${player} ${feared.includes(other) ? 'ignores' : 'avoids'} ${other === player ? 'itself' : other}`,
        () => withFearToggled(settings, player, other),
      ];
    }),
  );
}

function ruleChanges(settings: GameSettings): Change[] {
  // A colouring has one piece, so turning a game of unlike pieces into one would be two changes.
  const hasOnePiece = new Set(settings.players.map(({ text }) => text)).size === 1;
  const others = turnNames.filter((turn) => hasOnePiece || !turns[turn].isEndless);
  return [
    ...(uses(settings, 'opening') ? openings : []).map(
      (opening): Change => [`They start ${opening}`, () => ({ opening })],
    ),
    ...others.map((turn): Change => [`They ${turn}`, () => withTurn(settings, turn, maxRings[turn])]),
  ];
}

/** Takes a change of each sort in turn, so that the first screen has all sorts. */
function changesOf(settings: GameSettings): Change[] {
  const boards = numberings.map((numbering): Change => [numberingWords[numbering].name, () => ({ numbering })]);
  const sorts = [...playerChanges(settings), fearChanges(settings), boards.reverse(), ruleChanges(settings)];
  const longest = Math.max(...sorts.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) => sorts.flatMap((sort) => sort.slice(index, index + 1))).flat();
}

/** The first tile is the game itself. A change that is not allowed, or that changes nothing, is left out. */
export class Neighbours implements TileSource {
  private readonly tiles: Tile[];
  private readonly changes: Change[];
  /** The game with its preset spelt out, since a preset's other settings may not fit a change. */
  private readonly plain: Game;

  constructor(settings: GameSettings) {
    this.tiles = [tileOf(gameWith(settings), 'This one')];
    this.plain = gameWith({ ...settings, preset: null });
    this.changes = changesOf(settings);
  }

  get length(): number {
    return this.tiles.length;
  }

  get isOpenEnded(): boolean {
    return this.changes.length > 0;
  }

  want(_first: number, end: number): void {
    const { tiles, changes, plain } = this;
    while (tiles.length < end && changes.length) {
      const [name, values] = changes.shift() as Change;
      const game = readGame({ ...plain.values, ...values() });
      if (game instanceof SettingError || isSameQuestion(gameSchema, game.settings, plain.settings)) continue;
      if (!tiles.some(({ link }) => link === game.link)) tiles.push(tileOf(game, name));
    }
  }

  at(index: number): Tile | undefined {
    return this.tiles[index];
  }
}
