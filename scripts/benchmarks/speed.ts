import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import type { WalkOptions } from '../../web/entries/engine.ts';
import { type Engine, loadEngine, timed } from './measure.ts';
import { milliseconds, table, target, times } from './table.ts';

/** The same work for the engine and for a baseline. */
interface Work {
  /** Resolves, once the public function has, to a way of putting its result as the baseline does. */
  run(engine: Engine): Promise<() => number[]>;
  baseline: [program: string, ...args: (string | number)[]];
}

export interface Row {
  name: string;
  atLeast?: number;
  /** Takes the share of the whole work to do. */
  work(share: number): Work;
}

const fewestRounds = 5;
/** Short work gets more rounds, to fill this. */
const leastMs = 8000;
const plain = 'build/plain';
export const setWalk = [process.execPath, '--import=tsx', 'scripts/benchmarks/set-walk.ts'] as const;

function digestOf(values: ArrayLike<number>): number[] {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum = (Math.imul(sum, 31) + (values[i] as number)) >>> 0;
  return [values.length, sum];
}

export function walking(options: WalkOptions, ...baseline: Work['baseline']): Work {
  return {
    baseline,
    async run(engine) {
      const { squares, last } = await engine.walk(options);
      return () => [squares, last];
    },
  };
}

const spiralWalk = (leaps: number[][], moves: number, radius: number) => (share: number) => {
  const limit = Math.round(moves * share);
  return walking({ piece: leaps.join('+'), limit }, plain, 'walk', radius, limit, ...leaps.flat());
};

/** The squares to block on a board, as a range of y * side + x. */
type Obstacle = (side: number) => [first: number, last: number];
const oneSquare: Obstacle = (side) => [(side / 2) * (side + 1), (side / 2) * (side + 1)];
/** Two rows deep, with a gap at the left edge. */
const wall: Obstacle = (side) => [(side / 2) * side + 8, (side / 2 + 2) * side - 1];

const searching = (kind: 'distances' | 'path', obstacle: Obstacle, leap: number[]) => (share: number) => {
  const side = 2 * Math.round(1024 * Math.sqrt(share));
  const [first, last] = obstacle(side);
  const squareAt = (index: number): [number, number] => [index % side, Math.floor(index / side)];
  const blocked = Array.from({ length: last - first + 1 }, (_, i) => squareAt(first + i));
  const options = { board: side, piece: String(leap), from: 'a1', blocked };
  return {
    baseline: [plain, kind, side, first, last, ...leap],
    async run(engine) {
      if (kind === 'distances') {
        const cells = await engine.distances(options);
        return () => digestOf(cells);
      }
      const { path } = await engine.shortestPath({ ...options, to: [side - 1, side - 1] });
      return () => digestOf(path.map(([x, y]) => y * side + x));
    },
  } satisfies Work;
};

const knight = [1, 2];
const camel = [1, 3];
const rows: Row[] = [
  { name: 'Gnu, 40 million moves', atLeast: 4, work: spiralWalk([knight, camel], 4e7, 4096) },
  { name: 'Knight+dabbaba, 40 million moves', atLeast: 3, work: spiralWalk([knight, [0, 2]], 4e7, 4096) },
  { name: 'The (1,1000) leaper to its trap', atLeast: 1, work: spiralWalk([[1, 1000]], 25_044_590, 7000) },
  {
    name: 'Knight with `trap=back`, 5 million moves (baseline: JavaScript)',
    atLeast: 40,
    work: (share) => walking({ trap: 'back', limit: 5e6 * share }, ...setWalk, 5e6 * share),
  },
  { name: '`distances`, 2048×2048, one blocked square', atLeast: 2, work: searching('distances', oneSquare, knight) },
  { name: '`shortestPath` between its corners', atLeast: 5, work: searching('path', oneSquare, knight) },
  { name: 'The same round a wall, where the shortcut fails', work: searching('path', wall, knight) },
  { name: 'The same for the camel, which keeps to one colour', work: searching('path', oneSquare, camel) },
];

function runBaseline({ baseline: [program, ...args] }: Work): [ms: number, ...answer: number[]] {
  return execFileSync(program, args.map(String), { encoding: 'utf8' }).split(' ').map(Number) as [number];
}

/** The best of each, taken in turns so that a busy spell slows them alike. */
async function race(engine: Engine, { name, work }: Row, rounds: number) {
  const best = { baseline: Infinity, whole: Infinity, tenth: Infinity };
  const [whole, tenth] = [work(1), work(0.1)];
  for (let round = 0, until = Date.now() + leastMs; round < rounds || Date.now() < until; round++) {
    const [baselineMs, ...expected] = runBaseline(whole);
    const [wholeMs, answer] = await timed(() => whole.run(engine));
    assert.deepEqual(answer(), expected, `${name}: the engine and its baseline disagree`);
    // Ten times over, so that it is as exposed to noise as the whole.
    const [tenthsMs] = await timed(async () => {
      for (let i = 0; i < 10; i++) await tenth.run(engine);
    });
    best.baseline = Math.min(best.baseline, baselineMs);
    best.whole = Math.min(best.whole, wholeMs);
    best.tenth = Math.min(best.tenth, tenthsMs / 10);
  }
  return best;
}

export async function printRaces(title: string, races: Row[], rounds = fewestRounds): Promise<void> {
  const engine = await loadEngine();
  const print = table(title, 'Work', 'Engine', 'Baseline', 'Faster by', 'Target', 'Whole ÷ a tenth', 'Target');
  for (const row of races) {
    const { baseline, whole, tenth } = await race(engine, row, rounds);
    print(
      row.name,
      milliseconds(whole),
      milliseconds(baseline),
      times(baseline / whole),
      row.atLeast ? target(`${row.atLeast}×`, baseline / whole >= row.atLeast) : 'none',
      times(whole / tenth),
      row.atLeast ? target('12×', whole / tenth <= 12) : 'none',
    );
  }
}

export const speed = (): Promise<void> => printRaces('Speed', rows);
