// The games that the reader has starred, as links from the newest to the oldest, and the file that holds them.

import { stored } from '../../../../page/storage.ts';
import { SettingError } from '../../../../settings/errors.ts';
import { counted, formatCount } from '../../../../settings/text.ts';
import { readGameLink } from './tiles.ts';

const isLinkList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((link) => typeof link === 'string');

export const keptStore = stored<string[]>('keptGames', isLinkList);

export const keptLinks = (): string[] => keptStore.get() ?? [];

export function setKept(link: string, isKept: boolean): void {
  keptStore.update((links = []) => [...(isKept ? [link] : []), ...links.filter((other) => other !== link)]);
}

const obstacles = {
  later: 'A newer Knightwalk looks after this browser’s stars, so these last only until you close this page.',
  refused: 'This browser would not store your stars, so they last only until you close this page.',
};

/** Says why stars will not last, if they will not. */
export function keptWarning(): string | undefined {
  const { obstacle } = keptStore;
  return obstacle && `${obstacles[obstacle]} To keep them, save them to a file from “Kept”.`;
}

const fileFormat = 'knightwalk-games';
const fileVersion = 1;
/** A browser stores about this much for a site. */
export const mostFileBytes = 5e6;

export const writeKeptFile = (): string =>
  `${JSON.stringify({ format: fileFormat, version: fileVersion, games: keptLinks() }, null, 2)}\n`;

function gamesIn(text: string): unknown[] {
  let file: { format?: unknown; version?: unknown; games?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(
      text.includes(fileFormat) ? 'This file is damaged, or was cut short.' : 'This is not a file of kept games.',
    );
  }
  if (file?.format !== fileFormat) throw new Error('This is not a file of kept games.');
  if (Number(file.version) > fileVersion) throw new Error('This file is from a newer Knightwalk.');
  if (file.version !== fileVersion || !Array.isArray(file.games)) throw new Error('This file is damaged.');
  return file.games;
}

/** The games are read in runs of this many, between which the page may respond. */
const gamesAtOnce = 100;

/**
 * Adds a file's games to those that are kept, and says what came of it. A game that cannot be read is left out and
 * named. A file that cannot be read at all throws, and changes nothing.
 */
export async function readKeptFile(file: Blob, pause: () => Promise<unknown>): Promise<string> {
  if (file.size > mostFileBytes) throw new Error(`This file is too large. Use one of up to ${mostFileBytes / 1e6} MB.`);
  const links = new Set<string>();
  const mistakes: string[] = [];
  for (const [index, entry] of gamesIn(await file.text()).entries()) {
    const game = typeof entry === 'string' ? readGameLink(entry) : new SettingError('link', 'It is not a link.');
    if (game instanceof SettingError) mistakes.push(`Game ${formatCount(index + 1)}: ${game.message}`);
    else links.add(game.link);
    if (index % gamesAtOnce === gamesAtOnce - 1) await pause();
  }
  const before = new Set(keptLinks());
  const added = [...links].filter((link) => !before.has(link));
  if (added.length) keptStore.update((kept = []) => [...new Set([...added, ...kept])]);
  const known = links.size - added.length;
  return [
    `Added ${counted(added.length, 'game')}.`,
    known && `You already had ${formatCount(known)}.`,
    mistakes.length && `Left out ${counted(mistakes.length, 'damaged game')}. ${mistakes[0]}`,
  ]
    .filter(Boolean)
    .join(' ');
}
