// Deals games at random, for "Surprise me" and the wall.

import type { Link } from '../../../../settings/link.ts';
import type { Numbering } from '../../../../settings/numbering.ts';
import { fearLists } from '../fears.ts';
import { writeFears, writePlayers } from '../players.ts';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** Gives the same numbers for the same whole `keys`. It is SplitMix32, which stirs each key into its state. */
export function seeded(...keys: number[]): Random {
  let state = 0;
  function next(): number {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  }
  for (const key of keys) state = next() ^ key;
  return () => next() / 2 ** 32;
}

/** Choices, each with how often it is dealt. */
type Weights<Choice> = [Choice, number][];

function pick<Choice>(random: Random, weights: Weights<Choice>): Choice {
  let left = random() * weights.reduce((sum, [, weight]) => sum + weight, 0);
  const picked = weights.find(([, weight]) => {
    left -= weight;
    return left < 0;
  });
  return (picked as [Choice, number])[0];
}

const evenly = <Choice>(choices: Choice[], weight = 1): Weights<Choice> => choices.map((choice) => [choice, weight]);

/**
 * Pieces whose leap changes the colour of their square form territories with borders. The other pieces add texture, but
 * by themselves they only form interlocking patterns.
 */
const borderPieces = ['knight', 'zebra', 'giraffe', 'antelope', '0,3'];
const texturePieces = ['wazir', 'ferz', 'dabbaba', 'alfil', 'camel', 'king'];
const rarePieces = [
  '2,5',
  '1,6',
  '4,5',
  '0,4',
  '3,3',
  '1,5',
  '2,4',
  'gnu',
  'knight+wazir',
  'zebra+ferz',
  'alfil+dabbaba',
];
/** Only players on the plane may have these. Those that go one way turn like a propeller. */
const planePieces = [
  'rook',
  'bishop',
  'nightrider',
  '>1,2+>-2,1+>-1,-2+>2,-1',
  '>2,1+>-1,2+>-2,-1+>1,-2',
  '>2,3+>-3,2+>-2,-3+>3,-2',
  '>1,3+>-3,1+>-1,-3+>3,-1',
];

/** The pieces that a game's neighbours try. */
export const commonPieces = [...borderPieces, ...texturePieces];

const leapers = [...evenly(borderPieces, 10), ...evenly(texturePieces, 6), ...evenly(rarePieces)];

/** The boards, each with the rings at which its patterns show. */
const boards: Weights<[Numbering, rings: number]> = [
  [['spiral', 250], 60],
  [['hexagonal', 200], 16],
  [['diamond', 250], 3],
  [['half-plane', 200], 1],
  [['diagonal', 300], 1],
  [['zigzag', 300], 1],
  [['shells', 300], 6],
  [['snake', 300], 8],
];

const playerCounts: Weights<number> = [
  [2, 3],
  [3, 6],
  [4, 5],
  [5, 3],
  [6, 2],
];

function dealPlayers(random: Random, count: number, pieces: Weights<string>, leaders: string[] = []): string {
  const texts = [...leaders];
  // Like pieces often make a picture symmetrical, so a player sometimes copies another.
  while (texts.length < count) texts.push(pick(random, texts.length && random() < 0.15 ? evenly(texts) : pieces));
  const shuffled = texts.map((text) => ({ text, place: random() })).sort((a, b) => a.place - b.place);
  return writePlayers(shuffled);
}

/** Starts from everyone fearing the others or the player before, and sometimes switches a fear or two. */
function dealFears(random: Random, count: number): string {
  // A circle of more than three mostly gives noise, which is also the slowest to play.
  const name = random() < (count > 3 ? 0.92 : 0.75) ? 'others' : 'previous';
  if (random() < 0.6) return count > 2 ? name : 'others';
  const players = Array.from({ length: count }, (_, index) => index + 1);
  const switched = fearLists(name, count).map((feared, index) => {
    const kept = players.filter((other) => feared.includes(other) !== random() < 1.5 / count ** 2);
    // A player who fears nobody takes every square in its way.
    return kept.some((other) => other !== index + 1) ? kept : feared;
  });
  const text = writeFears(switched);
  return text === writeFears(fearLists(name, count)) ? name : text;
}

/** Deals a placing game on the plane. Many are dull, so each is scored before it is shown. */
export function dealOnPlane(random: Random): Link['values'] {
  const count = pick(random, playerCounts);
  const [numbering, rings] = pick(random, boards);
  const players = dealPlayers(random, count, [...leapers, ...evenly(planePieces)]);
  return { numbering, players, fears: dealFears(random, count), rings: String(rings) };
}

/** A game in a solid is not scored, so it has what is seldom dull: three to five players, two of whom draw borders. */
export function dealInSolid(random: Random): Link['values'] {
  const first = pick(random, evenly(borderPieces));
  const second = pick(random, evenly(borderPieces.filter((piece) => piece !== first)));
  return { players: dealPlayers(random, pick(random, evenly([3, 4, 5])), leapers, [first, second]) };
}
