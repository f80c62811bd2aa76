// The changes that the page's buttons make to a game, as settings.
import type { Values } from '../../../../settings/setting-texts.ts';
import { fearLists, fearNames } from '../fears.ts';
import { type Leaper, writeFears, writePlayers } from '../players.ts';
import type { GameQuestion } from '../schema.ts';

/** A player of the new game: one of the old game's, by its number from 1, or a newcomer. */
export interface Seat {
  piece: Pick<Leaper, 'text'>;
  was?: number;
}

export const seatsOf = ({ players }: GameQuestion): Seat[] =>
  players.map((piece, index) => ({ piece, was: index + 1 }));

/** Fears that are spelled out stay with their players. A newcomer fears, and is feared by, all the others. */
export function reseated({ fears, player }: GameQuestion, seats: Seat[]): Values {
  const isFeared = (seat: Seat, other: Seat) =>
    seat.was && other.was ? (fears[seat.was - 1] as number[] | undefined)?.includes(other.was) : seat !== other;
  const listOf = (seat: Seat) => seats.flatMap((other, index) => (isFeared(seat, other) ? [index + 1] : []));
  return {
    players: writePlayers(seats.map(({ piece }) => piece)),
    fears: typeof fears === 'string' ? fears : writeFears(seats.map(listOf)),
    player: String(player && (seats.findIndex(({ was }) => was === player) + 1 || 1)),
  };
}

/** By its name, if the result has one. */
export function withFearToggled({ fears, players }: GameQuestion, player: number, feared: number): Values {
  const lists = fearLists(fears, players.length).map((list, index) => {
    if (index + 1 !== player) return list;
    return list.includes(feared) ? list.filter((other) => other !== feared) : [...list, feared].sort((a, b) => a - b);
  });
  const text = writeFears(lists);
  return { fears: fearNames.find((name) => writeFears(fearLists(name, players.length)) === text) ?? text };
}

/** Pieces that change colour draw borders. The others add texture, but alone they only interlock. */
const borderPieces = ['knight', 'zebra', 'giraffe', 'antelope', '0,3'];
const texturePieces = ['wazir', 'dabbaba', 'alfil', 'camel'];

/**
 * Three to five players that all fear each other, led by two different pieces that draw borders. Games of two, and games
 * with one-sided fears, often come out as one flat colour.
 */
export function surprise(random: () => number = Math.random): Values {
  const draw = (from: string[]) => from.splice(Math.floor(random() * from.length), 1);
  const leaders = [...borderPieces];
  const dealt = [...draw(leaders), ...draw(leaders)];
  for (let more = 1 + Math.floor(random() * 3); more > 0; more--)
    dealt.push(...draw([...borderPieces, ...texturePieces]));
  const shuffled = Array.from({ length: dealt.length }, () => draw(dealt)).flat();
  return { players: shuffled.join('/') };
}
