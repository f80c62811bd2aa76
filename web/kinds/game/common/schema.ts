import { baseField, defaultLimit, maxMoves, oneOf, wholeField } from '../../../settings/fields.ts';
import { wholeNumber } from '../../../settings/numbers.ts';
import { type Presets, presettableBy } from '../../../settings/preset.ts';
import { chooseField, onlyField, type Rule, termsField } from '../../../settings/rule.ts';
import type { KindSchema, Setting } from '../../../settings/schema.ts';
import { type Fears, fearLists } from './fears.ts';
import {
  type Leaper,
  type LeaperReader,
  readFears,
  readPlayers,
  type Turn,
  writeFears,
  writePlayers,
} from './players.ts';

export const turns = ['place', 'leap'] as const;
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
  /** The solid is absent or `null` on the plane. */
  solid?: string | null;
}

/** The settings that each turn does not use. */
export const unusedBy = {
  place: ['opening', 'limit', 'choose', 'only', 'terms'],
  leap: ['fears', 'rings'],
} as const;

/** Gives the goal for a session's `run` and `terms`: rings in a placing game, and moves in a leaping one. */
export const goalOf = ({ turn, rings, limit }: GameQuestion): number => (turn === 'place' ? rings : limit);

/** Makes a setting that only a leaping game uses, so that changing it does not restart a placing game. */
const forLeaping = <Value>(field: Setting<Value, unknown>): Setting<Value, GameQuestion> => ({
  ...field,
  key: (value, settings) => (settings.turn === 'leap' && field.key?.(value, settings)) || '',
});

/** The settings that follow `preset`, in a game on the plane or in a solid. */
export function gameFields(
  presets: Presets,
  pieces: LeaperReader,
  rings: Setting<number, GameQuestion>,
): Omit<KindSchema<GameQuestion>, 'preset' | 'solid'> {
  const presettable = presettableBy<GameQuestion>(presets);
  return {
    turn: presettable<Turn>('turn', { role: 'question', ...oneOf(turns) }),
    players: presettable<Leaper[]>('players', {
      role: 'question',
      dependsOn: ['preset', 'turn'],
      // This leaves room for the most players, each with a piece of its own.
      maxLength: 100_000,
      isVerbatim: true,
      initial: ({ turn }) => readPlayers('2*knight', turn, pieces),
      read: (text, { turn }) => readPlayers(text, turn, pieces),
      write: writePlayers,
      key: (players) => players.map(({ leaps }) => leaps).join('/'),
    }),
    fears: presettable<Fears>('fears', {
      role: 'question',
      dependsOn: ['preset', 'turn', 'players'],
      initial: () => 'others',
      read: (text, { turn, players }) => readFears(text, turn === 'place' ? players.length : null),
      write: writeFears,
      key: (fears, { turn, players }) => (turn === 'place' ? writeFears(fearLists(fears, players.length)) : ''),
    }),
    opening: presettable<GameQuestion['opening']>('opening', {
      role: 'question',
      ...oneOf(openings),
      key: (opening, { turn }) => (turn === 'leap' ? opening : ''),
    }),
    choose: presettable('choose', forLeaping(chooseField)),
    only: presettable('only', forLeaping(onlyField)),
    terms: presettable('terms', forLeaping(termsField)),
    base: presettable('base', { role: 'question', ...baseField }),
    rings: presettable('rings', rings),
    limit: presettable('limit', { role: 'limit', ...wholeField<number>(defaultLimit, maxMoves) }),
    player: presettable('player', {
      role: 'picture',
      keepsMove: true,
      dependsOn: ['preset', 'turn', 'players'],
      initial: () => 1,
      read: (text, { turn, players }) => wholeNumber(text, turn === 'place' ? 0 : 1, players.length),
    }),
  };
}
