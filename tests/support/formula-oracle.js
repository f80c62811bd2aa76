// Formulas as trees that are written out and worked out separately, so that the oracle needs no parser. All is BigInt.
import fc from 'fast-check';

export class NoValue extends Error {}

const largest = 2n ** 53n;
const size = (a) => (a < 0n ? -a : a);
const truth = (holds) => (holds ? 1n : 0n);

function inRange(value) {
  if (size(value) > largest) throw new NoValue('passes ±2^53');
  return value;
}

function remainder(a, b) {
  if (!b) throw new NoValue('divides by zero');
  return ((a % b) + b) % b;
}

function power(a, b) {
  if (b < 0n) throw new NoValue('has a negative exponent');
  // Past 64, only whether an exponent is odd can matter to a value in range.
  return a ** (b > 64n ? 64n + (b % 2n) : b);
}

const sorted = (all) => all.toSorted((a, b) => Number(a - b));
const gcd = (a, b) => (b ? gcd(b, a % b) : size(a));

function countDivisors(a) {
  let count = 0n;
  for (let d = 1n; d * d <= a; d++) if (a % d === 0n) count += d * d === a ? 1n : 2n;
  return count;
}

/** Each operator has its precedence in Python, then its meaning, then other ways to type its sign. */
const binary = {
  or: [1],
  and: [2],
  '<': [4, (a, b) => truth(a < b)],
  '<=': [4, (a, b) => truth(a <= b), '≤'],
  '=': [4, (a, b) => truth(a === b), '=='],
  '!=': [4, (a, b) => truth(a !== b), '≠'],
  '>=': [4, (a, b) => truth(a >= b), '≥'],
  '>': [4, (a, b) => truth(a > b)],
  '+': [5, (a, b) => a + b],
  '-': [5, (a, b) => a - b, '−'],
  '*': [6, (a, b) => a * b, '×'],
  '/': [6, (a, b) => (a - remainder(a, b)) / b, '//'],
  '%': [6, remainder],
  '^': [8, power, '**'],
};
const unary = { not: [3, (a) => truth(!a)], negative: [7, (a) => -a] };
const functions = {
  abs: size,
  digitsum: (a) => [...String(size(a))].reduce((sum, digit) => sum + BigInt(digit), 0n),
  prime: (a) => truth(countDivisors(a) === 2n),
  divisors: countDivisors,
  min: (...all) => sorted(all)[0],
  max: (...all) => sorted(all).at(-1),
  gcd: (...all) => all.reduce(gcd),
};

/** Throws `NoValue`, with the words of the engine's message. */
export function plainValue(tree, facts) {
  if (!Array.isArray(tree)) return BigInt(typeof tree === 'string' ? facts[tree] : tree);
  const [sign, ...operands] = tree;
  const value = (operand) => plainValue(operand, facts);
  if (sign === 'and') return truth(operands.every(value));
  if (sign === 'or') return truth(operands.some(value));
  return inRange((functions[sign] ?? (binary[sign] ?? unary[sign])[1])(...operands.map(value)));
}

/** Writes a tree as text, with no more brackets than Python needs. `pick(count)` chooses among spellings. */
export function textOf(tree, pick = () => 0, least = 0) {
  const oneOf = (...texts) => texts[pick(texts.length)];
  const cased = (word) => oneOf(word, word.toUpperCase());
  if (!Array.isArray(tree)) return cased(String(tree));
  const [sign, a, b] = tree;
  if (functions[sign])
    return `${cased(sign)}(${tree
      .slice(1)
      .map((operand) => textOf(operand, pick))
      .join(oneOf(',', ', '))})`;
  const [binds, , ...spellings] = binary[sign] ?? unary[sign];
  const gap = /\w/.test(sign) ? ' ' : oneOf('', ' ');
  const [left, right] = sign === '^' ? [9, 7] : [binds === 4 ? 5 : binds, binds + 1];
  const text = unary[sign]
    ? `${sign === 'not' ? `${cased(sign)} ` : oneOf('-', '−')}${textOf(a, pick, binds)}`
    : [textOf(a, pick, left), cased(oneOf(sign, ...spellings)), textOf(b, pick, right)].join(gap);
  return binds < least ? `(${text})` : text;
}

/** `constants` is an arbitrary of numbers that are not negative. */
export function trees(names, constants = fc.bigInt(0n, 9n), maxDepth = 4) {
  const options = { maxDepth, depthIdentifier: 'formula' };
  return fc.letrec((tie) => ({
    tree: fc.oneof(
      options,
      fc.oneof(fc.constantFrom(...names), constants),
      { weight: 5, arbitrary: fc.tuple(fc.constantFrom(...Object.keys(binary)), tie('tree'), tie('tree')) },
      fc.tuple(fc.constantFrom('not', 'negative', 'negative', 'abs', 'digitsum'), tie('tree')),
      // The oracle's trial division needs small numbers.
      fc.tuple(
        fc.constantFrom('prime', 'divisors'),
        tie('tree').map((tree) => ['-', ['%', tree, 1000n], 3n]),
      ),
      fc
        .tuple(fc.constantFrom('min', 'max', 'gcd'), fc.array(tie('tree'), { minLength: 2, maxLength: 3 }))
        .map(([name, all]) => [name, ...all]),
    ),
  })).tree;
}

/**
 * Pieces that take turns under a rule of trees, as the manual words it. A square is `[x, y, z]`, and `numberAt` gives
 * nothing for one that may not be landed on. Gives each piece's squares, the traps, and the move of a `NoValue`.
 */
export function plainPlay({ choose, only, pieces, starts, numberAt, limit, stepsBack }) {
  const plus = (a, b) => a.map((value, axis) => value + b[axis]);
  const visited = new Set(starts.map(String));
  const players = starts.map((start, index) => ({ leaps: pieces[index], track: [start], way: [start] }));
  const traps = [];

  function bestFor({ leaps, track }) {
    const [at, before = at] = track.slice(-2).reverse();
    const scored = leaps.flatMap((leap) => {
      const square = plus(at, leap);
      const n = numberAt(square);
      if (n === undefined || visited.has(String(square))) return [];
      const [[x, y, z], [dx, dy, dz]] = [square, leap];
      const crowd = leaps.filter((next) => visited.has(String(plus(square, next)))).length;
      const straight = Number(String(plus(before, leap)) === String(at));
      const facts = { n, x, y, z, dx, dy, dz, crowd, straight, from: numberAt(at, true), move: track.length };
      if (only !== undefined && !plainValue(only, facts)) return [];
      return { square, rank: [...choose.map((tree) => plainValue(tree, facts)), BigInt(n)] };
    });
    return scored.sort((a, b) => Number(a.rank.map((value, i) => value - b.rank[i]).find(Boolean)))[0]?.square;
  }

  const tracks = players.map(({ track }) => track);
  for (let moves = 0, playing = [...players]; playing.length; ) {
    const player = playing.shift();
    let best;
    try {
      best = bestFor(player);
    } catch (error) {
      if (!(error instanceof NoValue)) throw error;
      return { tracks, traps, faultyMove: moves < limit ? player.track.length : undefined };
    }
    if (!best) traps.push({ move: moves, square: player.track.at(-1) });
    if (!best && !(stepsBack && player.way.length > 1)) continue;
    if (moves++ === limit) break;
    if (best) player.way.push(best);
    else player.way.pop();
    player.track.push(player.way.at(-1));
    visited.add(String(player.way.at(-1)));
    playing.push(player);
  }
  return { tracks, traps };
}
