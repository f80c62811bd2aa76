// The walk's rules as they are written, with no shortcuts, for the engine to be checked against.
import { movesOf } from './path-oracle.js';

const { abs, max } = Math;

/** Gives a square's number, counting from 1, or nothing if the numbering has no such square. */
export const numberings = {
  spiral(x, y) {
    const r = max(abs(x), abs(y));
    const ringEnd = (2 * r + 1) ** 2;
    if (y === -r) return ringEnd - (r - x);
    if (x === -r) return ringEnd - 2 * r - (r + y);
    if (y === r) return ringEnd - 4 * r - (r + x);
    return ringEnd - 6 * r - (r - y);
  },
  diamond(x, y) {
    const r = abs(x) + abs(y);
    const b = 2 * r * (r - 1) + 2;
    if (r === 0) return 1;
    return x > 0 ? b + y + r - 1 : b + 3 * r - 1 - y;
  },
  'half-plane'(x, y) {
    if (y < 0) return undefined;
    const r = max(abs(x), y);
    const first = r * (2 * r - 1) + 1;
    if (x === r) return first + y;
    return y === r ? first + r + (r - x) : first + 3 * r + (r - y);
  },
  diagonal: inQuadrant((x, y) => triangle(x + y) + y + 1),
  zigzag: inQuadrant((x, y) => triangle(x + y) + 1 + ((x + y) % 2 ? x : y)),
  shells: inQuadrant((x, y) => (x >= y ? x * x + y + 1 : y * y + 2 * y - x + 1)),
  snake: (x, y) => (max(x, y) % 2 ? numberings.shells(x, y) : numberings.shells(y, x)),
  hexagonal(x, y) {
    const r = hexagonalRing(x, y);
    let ringEnd = 3 * r * (r + 1) + 1;
    // The cell is turned onto the ring's last side, which is its bottom row.
    for (; r > 0 && !(y === -r && x > 0); ringEnd -= r) [x, y] = turned([x, y]);
    return ringEnd - (r - x);
  },
};

const hexagonalRing = (x, y) => max(abs(x), abs(y), abs(x + y));
const turned = ([x, y]) => [0 - y, x + y];

/** A piece's moves on the lattice of a numbering. */
export function movesOn(numbering, leaps) {
  if (numbering !== 'hexagonal') return movesOf(leaps);
  const moves = new Map();
  for (let move of leaps.flatMap((leap) => [leap, leap.toReversed()])) {
    for (let turn = 0; turn < 6; turn++, move = turned(move)) moves.set(String(move), move);
  }
  return [...moves.values()];
}

function inQuadrant(numberAt) {
  return (x, y) => (x < 0 || y < 0 ? undefined : numberAt(x, y));
}

const triangle = (d) => (d * (d + 1)) / 2;

function countDivisors(n) {
  let count = 0;
  for (let d = 1; d * d <= n; d++) if (n % d === 0) count += d * d === n ? 1 : 2;
  return count;
}

/** What each rule compares before the number. */
export const choices = {
  lowest: () => [],
  euclidean: (x, y) => [x * x + y * y],
  taxicab: (x, y) => [abs(x) + abs(y), x * x + y * y],
  chebyshev: (x, y) => [max(abs(x), abs(y)), x * x + y * y],
  primes: (_x, _y, number) => [countDivisors(number) === 2 ? 0 : 1],
  divisors: (_x, _y, number) => [countDivisors(number)],
};

const innermost = (x, y) => [hexagonalRing(x, y), x * x + x * y + y * y];
const choicesOnHexagons = {
  ...choices,
  euclidean: (x, y) => innermost(x, y).slice(1),
  taxicab: innermost,
  chebyshev: innermost,
};

/** The test for the squares of a board. */
export function boardRule(numbering, side) {
  if (numbering === 'hexagonal') return (x, y) => side === 'infinite' || hexagonalRing(x, y) < side;
  const numberAt = numberings[numbering];
  const fits = (value, hasNegatives) =>
    side === 'infinite' ||
    (hasNegatives ? value >= -Math.floor((side - 1) / 2) && value <= Math.floor(side / 2) : value < side);
  return (x, y) => numberAt(x, y) !== undefined && fits(x, numberAt(-1, 0)) && fits(y, numberAt(0, -1));
}

const byRank = (a, b) => a.rank.map((value, i) => value - b.rank[i]).find(Boolean) ?? 0;

/** Takes its start as a square, and gives the terms and the result that `walk` must give. */
export function plainWalk({ piece, numbering, choose, trap, board, base, blocked, limit }, start) {
  const numberAt = numberings[numbering];
  const shown = ([x, y]) => numberAt(x, y) - 1 + base;
  const onBoard = boardRule(numbering, board);
  const moves = movesOn(numbering, piece);
  const measuresOf = (numbering === 'hexagonal' ? choicesOnHexagons : choices)[choose];
  const closed = new Set(blocked);
  const visited = new Set([shown(start)]);
  const terms = [shown(start)];
  const way = [start];
  let traps = 0;
  let steppedBack = false;

  for (;;) {
    const at = way.at(-1);
    const [best] = moves
      .map(([dx, dy]) => [at[0] + dx, at[1] + dy])
      .filter((square) => onBoard(...square) && !visited.has(shown(square)) && !closed.has(shown(square)))
      .map(([x, y]) => ({ square: [x, y], rank: [...measuresOf(x, y, numberAt(x, y)), numberAt(x, y)] }))
      .sort(byRank);
    if (!best && !steppedBack) traps++;
    const isTrapped = !best && (trap === 'stop' || way.length === 1);
    if (isTrapped || terms.length > limit) {
      const result = {
        ...(isTrapped ? { outcome: 'trapped' } : { outcome: 'limit', reason: 'moves' }),
        moves: terms.length - 1,
        squares: visited.size,
        last: shown(at),
        lastSquare: at,
        largest: terms.reduce((a, b) => max(a, b)),
        traps,
      };
      return { terms, result };
    }
    steppedBack = !best;
    if (best) way.push(best.square);
    else way.pop();
    visited.add(shown(way.at(-1)));
    terms.push(shown(way.at(-1)));
  }
}

export const classic = {
  piece: [[1, 2]],
  numbering: 'spiral',
  choose: 'lowest',
  trap: 'stop',
  board: 'infinite',
  base: 1,
  blocked: [],
  limit: 1e5,
};

/** How the classic walk ends once some of its rules are changed. */
export const endOf = (rules, start = [0, 0]) => plainWalk({ ...classic, ...rules }, start).result;
