import { refuse } from '../settings/errors.ts';
import { loneNumber } from '../settings/numbers.ts';
import { formatCount } from '../settings/text.ts';
import { type Fears, fearNames } from './fears.ts';

export type Turn = 'place' | 'leap';

/** A piece of the plane or of space. */
export interface Leaper {
  text: string;
  /** Distinct and sorted, so equal pieces have equal leaps. */
  leaps: number[][];
}

export interface LeaperReader {
  read(text: string): Leaper;
  /** Whether the text is the parts of a single leap, which in brackets would otherwise pass for a list of players. */
  isOneLeap(text: string): boolean;
}

export const maxPlayers: Record<Turn, number> = { place: 16, leap: 1000 };

/** The entries of `a/b/c`, or of `[a, b, c]`, which is the text of an array. */
function entriesIn(text: string): string[] {
  if (!/^\[.*\]$/s.test(text)) return text.replace(/\/$/, '').split(/[/\n]/);
  const entries = [''];
  let depth = 0;
  for (const [token] of text.slice(1, -1).matchAll(/, |./gs)) {
    depth += Number('[('.includes(token)) - Number('])'.includes(token));
    if (token === '/' || (token === ', ' && !depth)) entries.push('');
    else entries[entries.length - 1] += token;
  }
  return entries;
}

export function readPlayers(text: string, turn: Turn, pieces: LeaperReader): Leaper[] {
  const players: Leaper[] = [];
  const most = maxPlayers[turn];
  for (const entry of pieces.isOneLeap(text) && !/[\n/]/.test(text) ? [text] : entriesIn(text)) {
    if (!entry.trim()) continue;
    // In brackets, it is the text of an array, and so one piece.
    if (/^[^[]*[a-z] *[,;] *[a-z\d]/.test(entry))
      refuse('could be two players or one piece. Split players by /, and join a piece’s leaps by +', entry.trim());
    const [, times = '1', piece = entry] = /^ *([\d.,+^e-][\d .,+^e-]*?)[*x×✕](.*)$/s.exec(entry) ?? [];
    const count = loneNumber(times.trim());
    if (!(count >= 1)) refuse('has no whole count from 1. Write several alike as 3*knight', entry.trim());
    if (players.length + count > most) refuse(`has too many players. Use up to ${formatCount(most)} that ${turn}`);
    players.push(...Array<Leaper>(count).fill(pieces.read(piece)));
  }
  return players.length ? players : refuse('has no player. Use pieces split by /, such as knight/zebra or 3*knight');
}

/** Three or more alike in a row are written with a count. */
export function writePlayers(players: Pick<Leaper, 'text'>[]): string {
  const runs: string[][] = [];
  for (const { text } of players) {
    if (runs.at(-1)?.[0] === text) runs.at(-1)?.push(text);
    else runs.push([text]);
  }
  return runs.map((run) => (run.length > 2 ? `${run.length}*${run[0]}` : run.join('/'))).join('/');
}

function readFeared(entry: string, players: number): number[] {
  const numbers = (entry.match(/[^\s,;+()[\]]+/g) ?? (entry.includes('[') ? ['0'] : [''])).map(loneNumber);
  if (numbers.every((number) => number === 0)) return [];
  if (!numbers.every((number) => number >= 1 && number <= players)) {
    const advice = `Use ${fearNames.join(', ')}, or for each player 0 or a sum of players from 1 to ${players}`;
    refuse(`is not whom to fear. ${advice}, such as 2/1`, entry.trim() || undefined);
  }
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** `players` is `null` where fears have no effect, and so need not fit them. */
export function readFears(text: string, players: number | null): Fears {
  const name = fearNames.find((word) => word === text);
  if (name) return name;
  const lists = entriesIn(text).map((entry) => readFeared(entry, players ?? maxPlayers.place));
  if (players ? lists.length !== players : lists.length > maxPlayers.place) {
    refuse(
      `does not fit the players. Give ${players ?? `up to ${maxPlayers.place}`} in all, one list each, split by /`,
    );
  }
  return lists;
}

export const writeFears = (fears: Fears): string =>
  typeof fears === 'string' ? fears : fears.map((feared) => feared.join('+') || '0').join('/');
