// Reads and writes a game's `players`, such as `knight/2*zebra`, and its `fears`, such as `2+3/0/1`.
import { refuse } from '../../../settings/errors.ts';
import { loneNumber } from '../../../settings/numbers.ts';
import { type Move, writeMove } from '../../../settings/piece.ts';
import { formatCount, tidy } from '../../../settings/text.ts';
import { type Fears, fearNames } from './fears.ts';
import { type Turn, turns } from './turns.ts';

/** A player's piece, on the plane or in a solid. */
export interface Leaper {
  text: string;
  /** The leaps are distinct and sorted, so that equal pieces have equal lists. */
  leaps: number[][];
  /** The moves that ride or go one way, which only a player who places or colours on the plane may have. */
  specials?: Move[];
}

/** Equal pieces have equal keys, however they were written. */
export const pieceKey = ({ leaps, specials = [] }: Leaper): string => String([...leaps, ...specials.map(writeMove)]);

/** How the plane or a solid reads one player's piece. Both methods take tidied text. */
export interface LeaperReader {
  read(text: string, turn: Turn): Leaper;
  /** The names and leaps that the text holds, in order. */
  termsIn(text: string): string[];
  /** Whether a space joins a piece's leaps, as a plus does. */
  spaceJoins: boolean;
}

/**
 * Splits an array's text, `[a, b, c]`, and gives nothing for any other text. A comma with a digit on each side belongs to
 * a leap, as in `[3,4, zebra]`.
 */
function arrayEntries(text: string): string[] | undefined {
  if (!/^\[.*\]$/s.test(text)) return undefined;
  const entries = [''];
  let depth = 0;
  for (const [token] of text.slice(1, -1).matchAll(/(?<=\d),-?\d|./gs)) {
    depth += Number('[('.includes(token)) - Number('])'.includes(token));
    if (depth < 0) return undefined;
    if (token === '/' || (token === ',' && !depth)) entries.push('');
    else entries[entries.length - 1] += token;
  }
  return entries;
}

const slashedEntries = (text: string): string[] => text.replace(/\/$/, '').split(/[/\n]/);

/** Refuses a piece whose leaps are split by anything but a plus, since they may be meant as several players. */
function refuseLooseLeaps(entry: string, count: number, piece: string, pieces: LeaperReader): void {
  const sums = piece.split('+').map((part) => {
    const terms = pieces.termsIn(part);
    const hasOnlySpaces = terms.join(' ').replace(/ +/g, ' ') === part.trim().replace(/ +/g, ' ');
    // Nobody adds a piece to itself, so `knight knight` is in doubt even where a space joins.
    const isJoined = pieces.spaceJoins && hasOnlySpaces && new Set(terms).size === terms.length;
    return terms.join(isJoined ? '+' : '/');
  });
  const asPlayers = (count > 1 ? `${count}*` : '') + sums.filter(Boolean).join('+');
  if (asPlayers.includes('/')) {
    const asPiece = asPlayers.replaceAll('/', '+');
    refuse(`has two readings. Write ${asPlayers} for separate players, or ${asPiece} for one piece`, entry);
  }
}

/** Takes the text as it was given, so that a tab between two pieces does not pass for a space. */
export function readPlayers(given: string, turn: Turn, pieces: LeaperReader): Leaper[] {
  const text = tidy(given.trim().replaceAll('\t', ', '));
  const players: Leaper[] = [];
  const most = turns[turn].maxPlayers;
  // The array [3, 4] is one leap, and not two players.
  const inArray = /^\[ *\d+(, +\d+){1,2} *\]$/.test(text) ? [text] : arrayEntries(text);
  for (const entry of (inArray ?? slashedEntries(text)).map((one) => one.trim()).filter(Boolean)) {
    const [, times = '1', piece = entry] = /^([\d.,+^e-][\d .,+^e-]*?)[*x×✕](.*)$/s.exec(entry) ?? [];
    const count = loneNumber(times.trim());
    if (!(count >= 1)) refuse('has no whole count from 1. Write several alike as 3*knight', entry);
    const hasOpenBracket = piece.split(/[([{]/).length > piece.split(/[)\]}]/).length;
    if (/\d *[*x×✕]/.test(piece) || (count > 1 && hasOpenBracket)) {
      refuse(
        'has a count that is not before one whole piece. Write out the players, as in knight/zebra/knight/zebra',
        entry,
      );
    }
    if (players.length + count > most) refuse(`has too many players. Use up to ${formatCount(most)} that ${turn}`);
    players.push(...Array<Leaper>(count).fill(pieces.read(piece, turn)));
    // An array within the array lists the leaps of one piece.
    if (!(inArray && /^\[.*\]$/s.test(entry))) refuseLooseLeaps(entry, count, piece, pieces);
  }
  const [first] = players;
  if (!first) return refuse('has no player. Use pieces split by /, such as knight/zebra or 3*knight');
  if (!turns[turn].isEndless) return players;
  if (new Set(Array.from(new Set(players), pieceKey)).size > 1) {
    refuse(`has unlike pieces, but players who ${turn} all have the same. Name one, such as ${first.text}`);
  }
  return [first];
}

/** The clean text of some players. Three or more alike in a row are written with a count. */
export function writePlayers(players: Pick<Leaper, 'text'>[]): string {
  const runs: string[][] = [];
  for (const { text } of players) {
    if (runs.at(-1)?.[0] === text) runs.at(-1)?.push(text);
    else runs.push([text]);
  }
  return runs.map((run) => (run.length > 2 ? `${run.length}*${run[0]}` : run.join('/'))).join('/');
}

/** Reads the players that one player fears. 0 or an empty array means nobody. */
function readFeared(entry: string, players: number): number[] {
  const numbers = (entry.match(/[^\s,;+()[\]]+/g) ?? (entry.includes('[') ? ['0'] : [''])).map(loneNumber);
  if (numbers.every((number) => number === 0)) return [];
  if (!numbers.every((number) => number >= 1 && number <= players)) {
    const advice = `Use ${fearNames.join(', ')}, or for each player 0 or a sum of players from 1 to ${players}`;
    refuse(`is not whom to fear. ${advice}, such as 2/1`, entry.trim() || undefined);
  }
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** `players` is how many there are, or `null` where the fears are unused and need not fit them. */
export function readFears(text: string, players: number | null): Fears {
  const name = fearNames.find((word) => word === text);
  if (name) return name;
  const lists = (arrayEntries(text) ?? slashedEntries(text)).map((entry) =>
    readFeared(entry, players ?? turns.place.maxPlayers),
  );
  if (players ? lists.length !== players : lists.length > turns.place.maxPlayers) {
    refuse(
      `does not fit the players. Give ${players ?? `up to ${turns.place.maxPlayers}`} in all, one list each, split by /`,
    );
  }
  return lists;
}

export const writeFears = (fears: Fears): string =>
  typeof fears === 'string' ? fears : fears.map((feared) => feared.join('+') || '0').join('/');
