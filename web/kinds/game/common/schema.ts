import { refuse } from '../../../settings/errors.ts';
import { baseField, defaultLimit, maxMoves, oneOf, wholeField } from '../../../settings/fields.ts';
import type { Numbering } from '../../../settings/numbering.ts';
import { wholeNumber } from '../../../settings/numbers.ts';
import { type ChosenColours, paletteField } from '../../../settings/palette.ts';
import { type Presets, presettableBy } from '../../../settings/preset.ts';
import { chooseField, onlyField, type Rule, termsField } from '../../../settings/rule.ts';
import type { KindSchema, Setting } from '../../../settings/schema.ts';
import { type Fears, fearLists } from './fears.ts';
import {
  type Leaper,
  type LeaperReader,
  pieceKey,
  readFears,
  readPlayers,
  writeFears,
  writePlayers,
} from './players.ts';
import {
  goalSetting,
  type List,
  listNames,
  type Turn,
  type TurnSetting,
  turnNames,
  turns,
  turnsOn,
  uses,
} from './turns.ts';

export const openings = ['together', 'apart'] as const;

/** The options of the functions. Players count from 1, and square numbers from `base`. */
export interface GameQuestion extends Rule {
  preset: string | null;
  turn: Turn;
  players: Leaper[];
  fears: Fears;
  opening: (typeof openings)[number];
  base: number;
  rings: number;
  limit: number;
  /** Whose squares are listed; 0 for the empty ones. */
  player: number;
  list: List;
  /** The solid is absent or `null` on the plane. */
  solid?: string | null;
  /** A solid has no such setting. */
  numbering?: Numbering;
}

/** The settings that colour a game's players. */
export interface GameLook {
  palette: ChosenColours;
  /** The one player who is not faded. */
  solo: number | null;
}

/** Gives the goal for a session's `run` and `terms`, in rings or in moves. */
export const goalOf = (question: GameQuestion): number => question[goalSetting(question)];

/** Names what a game lists, such as `player-2`, `empty` or `owners`. */
export function listingOf({ list, player }: GameQuestion): string {
  if (list !== 'squares') return list;
  return player ? `player-${player}` : 'empty';
}

/** Makes a setting that only some turns use, so that changing it does not restart a game of another turn. */
export const whereUsed = <Value>(
  name: TurnSetting,
  field: Setting<Value, GameQuestion>,
): Setting<Value, GameQuestion> => ({
  ...field,
  key: (value, settings) => (uses(settings, name) ? (field.key?.(value, settings) ?? String(value)) : ''),
});

function readTurn(text: string, { solid }: GameQuestion): Turn {
  const offered = turnsOn(solid);
  const spelt = text === 'color' ? 'colour' : text;
  if (turnNames.some((turn) => turn === spelt && !offered.includes(turn))) {
    refuse(`is only for games on the plane. In a solid, use ${offered.join(' or ')}`);
  }
  return oneOf(offered).read(spelt, null);
}

function readPlayer(text: string, { turn, players }: GameQuestion): number {
  const { leavesEmpty, isEndless, maxPlayers } = turns[turn];
  return wholeNumber(text, leavesEmpty ? 0 : 1, isEndless ? maxPlayers : players.length);
}

function readList(text: string, { turn }: GameQuestion): List {
  const { lists } = turns[turn];
  if (!listNames.some((list) => list === text)) return oneOf(lists).read(text, null);
  return lists.find((list) => list === text) ?? refuse(`is not for players who ${turn}. Use ${lists.join(', ')}`);
}

function readSolo(text: string, { turn, players }: GameQuestion): number | null {
  const { isEndless, maxPlayers } = turns[turn];
  if (text === 'none') return null;
  return wholeNumber(text.replace(/^player */, ''), 1, isEndless ? maxPlayers : players.length);
}

export const gameLookFields: { [Name in keyof GameLook]: Setting<GameLook[Name], GameQuestion> } = {
  palette: paletteField,
  solo: {
    role: 'picture',
    keepsMove: true,
    dependsOn: ['preset', 'turn', 'players'],
    initial: () => null,
    read: readSolo,
  },
};

/** The settings that follow `preset`, in a game on the plane or in a solid. */
export function gameFields(
  presets: Presets,
  pieces: LeaperReader,
  rings: Setting<number, GameQuestion>,
): Omit<KindSchema<GameQuestion>, 'preset' | 'solid' | 'numbering'> {
  const presettable = presettableBy<GameQuestion>(presets);
  return {
    turn: presettable<Turn>('turn', { role: 'question', initial: () => 'place', read: readTurn }),
    players: presettable<Leaper[]>('players', {
      role: 'question',
      dependsOn: ['preset', 'turn'],
      // This leaves room for the most players, each with a piece of its own.
      maxLength: 100_000,
      isVerbatim: true,
      initial: ({ turn }) => readPlayers('2*knight', turn, pieces),
      read: (text, { turn }) => readPlayers(text, turn, pieces),
      write: writePlayers,
      key: (players) => players.map(pieceKey).join('/'),
    }),
    fears: presettable(
      'fears',
      whereUsed<Fears>('fears', {
        role: 'question',
        dependsOn: ['preset', 'turn', 'players'],
        initial: () => 'others',
        read: (text, settings) => readFears(text, uses(settings, 'fears') ? settings.players.length : null),
        write: writeFears,
        key: (fears, { players }) => writeFears(fearLists(fears, players.length)),
      }),
    ),
    opening: presettable('opening', whereUsed('opening', { role: 'question', ...oneOf(openings) })),
    choose: presettable('choose', whereUsed('choose', chooseField)),
    only: presettable('only', whereUsed('only', onlyField)),
    terms: presettable('terms', whereUsed('terms', termsField)),
    base: presettable('base', { role: 'question', ...baseField }),
    rings: presettable('rings', rings),
    limit: presettable('limit', { role: 'limit', ...wholeField<number>(defaultLimit, maxMoves) }),
    player: presettable('player', {
      role: 'picture',
      keepsMove: true,
      dependsOn: ['preset', 'turn', 'players'],
      initial: () => 1,
      read: readPlayer,
    }),
    list: presettable<List>('list', {
      role: 'picture',
      keepsMove: true,
      dependsOn: ['preset', 'turn'],
      initial: () => 'squares',
      read: readList,
    }),
  };
}
