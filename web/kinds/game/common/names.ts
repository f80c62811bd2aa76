// What people call a game's pieces, and the game itself.

import { memo } from '../../../figure/answers.ts';
import { type Presets, presetFinder } from '../../../settings/preset.ts';
import type { KindSchema } from '../../../settings/schema.ts';
import { capitalised, formatCount } from '../../../settings/text.ts';
import { playerColours } from '../../../view/player-colours.ts';
import type { GameMoment } from './moment.ts';
import type { Leaper } from './players.ts';
import type { GameQuestion } from './schema.ts';
import { type List, turns } from './turns.ts';

/** A longer headline than this does not fit a phone's line. */
const longestTitle = 25;
/** A sentence names this many players at most, or it would be too long to read. */
export const mostNamed = 4;
const numberWords = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

const inWords = (count: number): string => numberWords[count - 1] ?? formatCount(count);
const isNamed = (text: string): boolean => /^[a-z]+$/.test(text);
const pluralOf = (noun: string): string => noun + (noun.endsWith('z') ? 'es' : 's');
const bracketed = (text: string): string => text.replace(/-?\d+(,-?\d+)+/g, '($&)');

/** Joins words as in "1, 2 and 3". */
export const listed = (words: (string | number)[]): string =>
  [words.slice(0, -1).join(', '), words.at(-1)].filter((part) => part !== '').join(' and ');

/** Writes three or more consecutive numbers as a range, such as "4–9". */
export function inRanges(ascending: number[]): string[] {
  const runs: number[][] = [];
  for (const number of ascending) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.push(number);
    else runs.push([number]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
}

export const nounsOf = ({ solid }: GameQuestion) =>
  solid ? { square: 'cell', ring: 'shell' } : { square: 'square', ring: 'ring' };

/** A list of one-way leaps is too long to be a name. */
export const pieceName = ({ text }: Pick<Leaper, 'text'>): string =>
  text.split('>').length > 3 ? 'Drawn' : capitalised(bracketed(text));

/** What a sentence calls a game's only piece. */
export const loneName = ({ players: [piece] }: GameQuestion): string =>
  `the ${piece && isNamed(piece.text) ? piece.text : 'piece'}`;

/** What a sentence calls several of a game's only piece. */
export const pluralName = ({ players: [piece] }: GameQuestion): string =>
  pluralOf(piece && isNamed(piece.text) ? piece.text : 'piece');

export const playerCount = (count: number): string => `${capitalised(inWords(count))} player${count > 1 ? 's' : ''}`;

function severalOf(text: string, count: number): string {
  const noun = isNamed(text) ? text : `${bracketed(text)} leaper`;
  return `${inWords(count)} ${count === 1 ? noun : pluralOf(noun)}`;
}

/** Names a game by as many of its pieces as fit: "Three knights", "Knight and zebra", "Camel, wazir and 3 more". */
function titleByPieces(players: Leaper[]): string {
  const counts = new Map<string, number>();
  for (const { text } of players) counts.set(text, (counts.get(text) ?? 0) + 1);
  const groups = [...counts];
  for (let shown = Math.min(groups.length, 4); shown > 0; shown--) {
    const named = groups.slice(0, shown);
    const rest = named.reduce((left, [, count]) => left - count, players.length);
    const names = named.map(([text, count]) =>
      count > 1 || counts.size === 1 ? severalOf(text, count) : bracketed(text),
    );
    const title = listed(rest ? [...names, `${formatCount(rest)} more`] : names);
    if (title.length <= longestTitle) return capitalised(title);
  }
  return playerCount(players.length);
}

/** Gives a function that finds which of `games` has a question's rules, whether or not a preset set them. */
export function namedGameFinder<Question extends GameQuestion>(schema: KindSchema<Question>, games: Presets) {
  const presetsOf = presetFinder(schema, games);
  return memo((question: Question): string | undefined => presetsOf(question)[0]?.[0]);
}

/** A placing game's headline. `name` is its preset's, and is used unless it only spells out the pieces. */
export function titleOf({ state, settings: { players } }: GameMoment, name?: string): string {
  if (name && isNamed(name)) return capitalised(name);
  const isTwoKnights = players.length === 2 && players.every(({ text }) => text === 'knight');
  // A host may have given the players other colours.
  const isRedAndBlack = players.every((_, index) => state.colours[index] === playerColours[index]);
  return isTwoKnights && isRedAndBlack ? 'Red and black knights' : titleByPieces(players);
}

export function listTitles(question: GameQuestion): Record<List, string> {
  const { square } = nounsOf(question);
  return {
    squares: `One player’s ${square}s`,
    all: `All the players’ ${square}s`,
    moves: `The move that took each ${square}`,
    owners: `Each ${square}’s player`,
  };
}

/** The lists that a game's turn has, with their titles. */
export const listOptions = (question: GameQuestion): [List, string][] =>
  turns[question.turn].lists.map((list) => [list, listTitles(question)[list]]);
