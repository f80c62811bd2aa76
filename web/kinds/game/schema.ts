import { baseField, defaultLimit, maxMoves } from '../../settings/counts.ts';
import type { Piece } from '../../settings/piece.ts';
import { type Place, placeSchema } from '../../settings/place.ts';
import { asANumber, presettableBy } from '../../settings/preset.ts';
import type { KindSchema } from '../../settings/roles.ts';
import { oneOf, wholeField } from '../../settings/schema.ts';
import { refuse, wholeNumber } from '../../settings/text.ts';
import { type Fears, fearLists } from './fears.ts';
import { readFears, readPlayers, type Turn, writeFears, writePlayers } from './players.ts';
import { presets } from './presets.ts';

export const turns = ['place', 'leap'] as const;
export const openings = ['together', 'apart'] as const;

/** The options of the functions. Players count from 1, and square numbers from `base`. */
export interface GameQuestion {
  preset: string | null;
  turn: Turn;
  players: Piece[];
  fears: Fears;
  opening: (typeof openings)[number];
  base: number;
  rings: number;
  limit: number;
  /** Whose squares are listed; 0 for the empty ones. */
  player: number;
}

export type GameSettings = GameQuestion & Place;

export const maxRings = 50_000;

const presettable = presettableBy<GameQuestion>(presets);

export const gameQuestionSchema: KindSchema<GameQuestion> = {
  preset: {
    role: 'question',
    // It means nothing of its own: it is the default of the settings below.
    key: () => '',
    initial: () => null,
    read(text) {
      if (!text) return null;
      return (
        [text.replace(/[ _]+/g, '-'), asANumber(text)].find((name) => Object.hasOwn(presets, name)) ??
        refuse('is not a preset. Use a listed A-number or name, such as A392177 or red-and-black')
      );
    },
  },
  turn: presettable<Turn>('turn', { role: 'question', ...oneOf(turns) }),
  players: presettable('players', {
    role: 'question',
    dependsOn: ['preset', 'turn'],
    // Room for the most players, each with a piece of its own.
    maxLength: 100_000,
    initial: ({ turn }) => readPlayers('2*knight', turn),
    read: (text, { turn }) => readPlayers(text, turn),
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
  base: presettable('base', { role: 'question', ...baseField }),
  rings: presettable('rings', { role: 'limit', ...wholeField<number>(500, maxRings) }),
  limit: presettable('limit', { role: 'limit', ...wholeField<number>(defaultLimit, maxMoves) }),
  player: presettable('player', {
    role: 'picture',
    keepsMove: true,
    dependsOn: ['preset', 'turn', 'players'],
    initial: () => 1,
    read: (text, { turn, players }) => wholeNumber(text, turn === 'place' ? 0 : 1, players.length),
  }),
};

export const gameSchema: KindSchema<GameSettings> = { ...gameQuestionSchema, ...placeSchema };
