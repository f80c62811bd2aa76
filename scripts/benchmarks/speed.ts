// The main rows: the engine against a plain native program from baselines/, which must give the same answer.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import type { WalkOptions, WaveOptions } from '../../web/entries/engine.ts';
import { type Engine, loadEngine, timed } from './measure.ts';
import type { Row, Table } from './report.ts';

/** A program of baselines/ and its arguments. It prints its processor time in milliseconds, and then its answer. */
type Command = [program: string, ...args: (string | number)[]];
type Leap = [number, number];

/** `answerOf` puts the engine's result as the native program prints it, and is not timed. */
function againstNative<Result>(
  name: string,
  [program, ...args]: Command,
  work: (engine: Engine) => Promise<Result>,
  answerOf: (result: Result) => unknown[],
): Row {
  let expected: number[] = [];
  async function runNative() {
    const output = execFileSync(`build/baselines/${program}`, args.map(String), { encoding: 'utf8' });
    const [ms, ...answer] = output.split(' ').map(Number);
    expected = answer;
    return ms as number;
  }
  return {
    name,
    baseline: { trial: () => runNative },
    trial(build) {
      const loading = loadEngine(build);
      return async () => {
        const engine = await loading;
        const { ms, value } = await timed(() => work(engine));
        assert.deepEqual(answerOf(value), expected, `${build.name} and the native program disagree`);
        return ms;
      };
    },
  };
}

const knight: Leap = [1, 2];
const camel: Leap = [1, 3];
const zebra: Leap = [2, 3];

/** `radius` sizes the native program's bitmap, and must hold the whole walk. */
function walk(name: string, leaps: Leap[], options: WalkOptions & { limit: number }, rule: string, radius: number) {
  return againstNative(
    name,
    ['walk', rule, radius, options.limit, ...leaps.flat()],
    (engine) => engine.walk({ piece: leaps.join('+'), ...options }),
    ({ squares, last }) => [squares, last],
  );
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
/** The native programs give the squares and the last number of several pieces as two sums. */
const sumsOver = (pieces: { squares: number; last: number | null }[]): number[] => [
  sumOf(pieces.map(({ squares }) => squares)),
  sumOf(pieces.map(({ last }) => last ?? 0)),
];

const twoGnus = againstNative(
  'Two leaping gnus, ten million moves',
  ['walk', 'two', 2048, 1e7, ...knight, ...camel],
  (engine) => engine.game({ turn: 'leap', players: '2*gnu', limit: 1e7 }),
  ({ players }) => sumsOver(players),
);

/** Node.js has no pool, so this is one worker. No walk of the table leaves ring 76. */
const tableOfStarts = againstNative(
  'A table of 10,000 starts, on one worker',
  ['walk', 'table', 128, 10_000, ...knight],
  async (engine) => {
    const rows = [];
    for await (const row of engine.walkTable({ each: '1..10000', start: 'k' })) rows.push(row);
    return rows;
  },
  sumsOver,
);

const side = 2048;
/** The blocked squares of the board, as a range of `y * side + x`. */
type Obstacle = [first: number, last: number];
const centreSquare: Obstacle = [(side / 2) * (side + 1), (side / 2) * (side + 1)];
/** This wall is two rows deep, with a gap at the left edge. */
const wall: Obstacle = [(side / 2) * side + 8, (side / 2 + 2) * side - 1];

function boardWith([first, last]: Obstacle) {
  const squareAt = (index: number): [number, number] => [index % side, Math.floor(index / side)];
  return { board: side, from: 'a1', blocked: Array.from({ length: last - first + 1 }, (_, i) => squareAt(first + i)) };
}

/** The length and a checksum of a list. This must match `checksumOf` in baselines/path.cpp. */
function digestOf(values: ArrayLike<number>): number[] {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum = (Math.imul(sum, 31) + (values[i] as number)) >>> 0;
  return [values.length, sum];
}

function distances(name: string, obstacle: Obstacle): Row {
  const options = boardWith(obstacle);
  const command: Command = ['path', 'distances', side, ...obstacle, ...knight];
  return againstNative(name, command, (engine) => engine.distances(options), digestOf);
}

function route(name: string, obstacle: Obstacle): Row {
  const options = boardWith(obstacle);
  return againstNative(
    name,
    ['path', 'route', side, ...obstacle, ...knight],
    (engine) => engine.shortestPath({ ...options, to: [side - 1, side - 1] }),
    ({ path }) => digestOf(path.map(([x, y]) => y * side + x)),
  );
}

function placing(
  name: string,
  command: Command,
  options: { rings: number; players?: string; solid?: string; numbering?: string },
): Row {
  return againstNative(
    name,
    command,
    (engine) => engine.game(options),
    ({ empty, players }) => [empty, ...players.map(({ squares }) => squares)],
  );
}

const placingOnPlane = (name: string, players: Leap[], rings: number): Row =>
  placing(name, ['game', rings, ...players.flat()], { players: players.join('/'), rings });

const twoOn = (name: string, piece: string, numbering: string, rings: number): Row =>
  placing(name, ['boards', `${piece}s`, numbering, rings], { players: `2*${piece}`, numbering, rings });

/** `radius` sizes the native program's bitmap, and must hold the whole walk. */
function leapingInSolid(name: string, solid: string, limit: number, radius: number): Row {
  return againstNative(
    name,
    ['solid', 'leap', solid, radius, limit],
    (engine) => engine.game({ solid, turn: 'leap', players: 'knight', limit }),
    ({ moves, players }) => [moves, players[0]?.last],
  );
}

/** `board` is how the native program names the wave's board. */
function wave(name: string, board: string | number, options: WaveOptions): Row {
  const limit = 250;
  return againstNative(
    name,
    ['wave', board, limit],
    (engine) => engine.wave({ ...options, limit }),
    ({ spread, found }) => [spread, found].map((value) => Math.round(1e6 * value)),
  );
}

export const speed: Table = {
  title: 'Against plain C++',
  headings: ['Work', 'Engine'],
  baselines: { headings: ['Plain C++', 'Speed-up'], ratio: (engine, plain) => plain / engine },
  rounds: { count: 5, ms: 3000 },
  rows: [
    walk('Gnu, 40 million moves', [knight, camel], { limit: 4e7 }, 'lowest', 4096),
    walk('Knight+dabbaba, 40 million moves', [knight, [0, 2]], { limit: 4e7 }, 'lowest', 4096),
    walk('The (1,1000) leaper to its trap', [[1, 1000]], { limit: 25_044_590 }, 'lowest', 7000),
    walk('Knight with `trap=back`, 5 million moves', [knight], { trap: 'back', limit: 5e6 }, 'back', 2048),
    walk(
      'The hexagonal walk with `trap=back`, ten million moves',
      [knight],
      { numbering: 'hexagonal', trap: 'back', limit: 1e7 },
      'hexagonal',
      2048,
    ),
    walk(
      'Knight by the formula `n`, a million moves',
      [knight],
      { choose: 'n', trap: 'back', limit: 1e6 },
      'back',
      1024,
    ),
    walk(
      'Gnu by the formula `n+x-x`, 4 million moves',
      [knight, camel],
      { choose: 'n+x-x', limit: 4e6 },
      'lowest',
      2048,
    ),
    walk('A329519, by `crowd`, 3.9 million moves', [knight], { preset: 'A329519', limit: 3_935_788 }, 'crowd', 1200),
    tableOfStarts,
    distances('`distances` on 2048×2048, one square blocked', centreSquare),
    route('`shortestPath` across it, one square blocked', centreSquare),
    route('`shortestPath` across it, round a wall', wall),
    placingOnPlane('Red and black, 4,000 rings', [knight, knight], 4000),
    placingOnPlane('`antelope/2*zebra/camel`, 2,000 rings', [[3, 4], zebra, zebra, camel], 2000),
    againstNative(
      '`gameBoard` at 250 rings',
      ['game', 250, ...knight, ...knight],
      (engine) => engine.gameBoard({ rings: 250 }),
      (owners) => [0, 1, 2].map((player) => owners.filter((owner) => owner === player).length),
    ),
    twoGnus,
    againstNative(
      'The queen’s colouring, 1,000 rings',
      ['colouring', 1000],
      (engine) => engine.game({ turn: 'colour', players: 'queen', rings: 1000 }),
      ({ players }) => players.map(({ squares }) => squares),
    ),
    twoOn('Two knights on hexagons, 2,000 rings', 'knight', 'hexagonal', 2000),
    twoOn('Two knights on hexagons, 6,325 rings: ten times the squares', 'knight', 'hexagonal', 6325),
    twoOn('Two knights on the snake, 2,000 rings', 'knight', 'snake', 2000),
    twoOn('Two queens on hexagons, 1,000 rings', 'queen', 'hexagonal', 1000),
    leapingInSolid('The knight in the tetrahedron, to its trap', 'tetrahedron', 2_070_480, 110),
    leapingInSolid('The knight in the cube, 10 million moves', 'cube', 1e7, 128),
    placing('Two knights placing in the cube, 100 shells', ['solid', 'place', 'cube', 100], {
      solid: 'cube',
      rings: 100,
    }),
    wave('The quantum knight, 250 moves on the open board', 'open', {}),
    wave('The quantum knight, 250 moves with the primes marked', 'primes', { marked: 'prime(n)' }),
    wave('The quantum knight, 250 moves on 512×512 from `everywhere`', 512, { board: 512, start: 'everywhere' }),
  ],
};
