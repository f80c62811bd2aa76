// The changes of settings that the page's controls make to a game's players and their fears.

import { writeColours } from '../../../../settings/palette.ts';
import type { Values } from '../../../../settings/setting-texts.ts';
import { chosenPlayerColours, playerColours } from '../../../../view/player-colours.ts';
import { fearLists, fearNames } from '../fears.ts';
import { type Leaper, writeFears, writePlayers } from '../players.ts';
import type { GameLook, GameQuestion } from '../schema.ts';
import { type Turn, turns } from '../turns.ts';

/** A player of the new game: one of the old game's, by its number from 1, or a newcomer. */
export interface RosterEntry {
  piece: Pick<Leaper, 'text'>;
  was?: number;
}

export const rosterOf = ({ players }: GameQuestion): RosterEntry[] =>
  players.map((piece, index) => ({ piece, was: index + 1 }));

/** Colours that were picked stay with their players, if any player has changed places. */
function movedColours({ palette, players }: GameQuestion & Partial<GameLook>, roster: RosterEntry[]): Values {
  const hasMoved = roster.some(({ was }, index) => was && was !== index + 1);
  if (!Array.isArray(palette) || !hasMoved || Math.max(roster.length, players.length) > playerColours.length) return {};
  const colours = chosenPlayerColours(playerColours, palette, players.length);
  const spare = colours.filter((_, index) => !roster.some(({ was }) => was === index + 1));
  return { palette: writeColours(roster.map(({ was }) => (was ? colours[was - 1] : spare.shift()) as number)) };
}

/** Fears that are spelled out stay with their players. A newcomer fears, and is feared by, all the others. */
export function withRoster(question: GameQuestion & Partial<GameLook>, roster: RosterEntry[]): Values {
  const { turn, fears, player, solo } = question;
  const soloNow = turns[turn].isEndless ? solo : roster.findIndex(({ was }) => was === solo) + 1;
  const isFeared = (entry: RosterEntry, other: RosterEntry) =>
    entry.was && other.was ? (fears[entry.was - 1] as number[] | undefined)?.includes(other.was) : entry !== other;
  const listOf = (entry: RosterEntry) => roster.flatMap((other, index) => (isFeared(entry, other) ? [index + 1] : []));
  return {
    players: writePlayers(roster.map(({ piece }) => piece)),
    // Only a leaping game, which does not use the fears, can have more players than they can list.
    fears:
      typeof fears === 'string'
        ? fears
        : roster.length > turns.place.maxPlayers
          ? null
          : writeFears(roster.map(listOf)),
    player: String(turns[turn].isEndless ? player : player && (roster.findIndex(({ was }) => was === player) + 1 || 1)),
    ...(solo && { solo: soloNow ? String(soloNow) : null }),
    ...movedColours(question, roster),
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

/** Changes the turn, and gives up what the new turn cannot have. `maxRings` is the new turn's. */
export function withTurn(question: GameQuestion & Partial<GameLook>, turn: Turn, maxRings: number): Values {
  const { players, player, list, rings, solo } = question;
  const { leavesEmpty, lists, isEndless } = turns[turn];
  const [first] = players;
  const hasPlayer = player ? isEndless || player <= players.length : leavesEmpty;
  return {
    turn,
    ...(isEndless && first && players.some(({ text }) => text !== first.text) && { players: first.text }),
    ...(solo && !isEndless && solo > players.length && { solo: null }),
    ...(!hasPlayer && { player: null }),
    ...(!lists.includes(list) && { list: null }),
    ...(rings > maxRings && { rings: String(maxRings) }),
  };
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
