import assert from 'node:assert/strict';
import type { PathOptions } from '../../web/entries/engine.ts';
import { type Engine, loadEngine, timed } from './measure.ts';
import { milliseconds, table, target, times } from './table.ts';

type Question = Omit<PathOptions, 'from'>;
type Work = (engine: Engine) => Promise<unknown>;

const open = { board: 'infinite', from: [0, 0] } as const;

const length =
  (question: Question): Work =>
  (engine) =>
    engine.distance({ ...open, ...question });

/** The moves that are listed. */
const path =
  (question: Question): Work =>
  async (engine) =>
    (await engine.shortestPath({ ...open, ...question })).path.length - 1;

/** The count's digits, or why it was refused. */
const digits =
  (question: Question): Work =>
  (engine) =>
    engine.countPaths({ ...open, ...question }).then(
      (count) => String(count).length,
      (error) => error.reason,
    );

/** A finite board is always searched. This one is as small as holds the first row's path. */
const searched = path({ piece: 'zebra', board: 2501, to: [2500, 2500] });

const rows: [name: string, work: Work, answer: unknown][] = [
  ['Zebra to `2500,2500`', path({ piece: 'zebra', to: [2500, 2500] }), 1000],
  ['Zebra to `5000,0`', path({ piece: 'zebra', to: [5000, 0] }), 1668],
  ['Zebra to `1e9,1e9`, the distance', length({ piece: 'zebra', to: [1e9, 1e9] }), 4e8],
  ['Zebra to `2500000,2500000`, a million moves listed', path({ piece: 'zebra', to: [2.5e6, 2.5e6] }), 1e6],
  ['`1,16+15,15` to `1e9,0`, the distance', length({ piece: '1,16+15,15', to: [1e9, 0] }), 62_500_000],
  ['`1,100` to the next square', path({ piece: '1,100', to: [1, 0] }), 101],
  ['`49,50` to the next square', path({ piece: '49,50', to: [1, 0] }), 99],
  ['`999,1000` to the next square', path({ piece: '999,1000', to: [1, 0] }), 1999],
  [
    'Knight to `20000,10000`, its line blocked at both ends',
    path({ to: [2e4, 1e4], blocked: '2,1 19998,9999' }),
    10_002,
  ],
  ['Counting the knight’s paths to `10000,10000`', digits({ to: [1e4, 1e4] }), 2013],
  ['Refusing to count the king’s to `10000,0`', digits({ piece: 'king', to: [1e4, 0] }), 'budget'],
];

async function leastMs(engine: Engine, name: string, work: Work, answer: unknown): Promise<number> {
  let least = Infinity;
  for (let round = 0; round < 3; round++) {
    const [ms, value] = await timed(() => work(engine));
    assert.equal(value, answer, `${name}: the answer is wrong`);
    least = Math.min(least, ms);
  }
  return least;
}

export async function pathCliffs(): Promise<void> {
  const engine = await loadEngine();
  const print = table('Far paths', 'Work', 'Engine', '÷ the search', 'Target');
  const name = 'The search: zebra between the corners of 2501×2501';
  const baseline = await leastMs(engine, name, searched, 1000);
  print(name, milliseconds(baseline), times(1), 'none');
  for (const row of rows) {
    const ms = await leastMs(engine, ...row);
    print(row[0], milliseconds(ms), times(ms / baseline), target('1 s', ms <= 1000));
  }
}
