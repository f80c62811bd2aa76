import assert from 'node:assert/strict';
import type { WalkOptions } from '../../web/entries/engine.ts';
import { type Engine, loadEngine, loadReleasedEngine, timed } from './measure.ts';
import { count, table, target, times } from './table.ts';

type Side = [engine: Engine, options: WalkOptions];

const nanoseconds = (ns: number): string => `${ns < 100 ? ns.toFixed(1) : count(ns)} ns`;

async function walked([engine, options]: Side) {
  const [ms, { moves, squares, last, largest }] = await timed(() => engine.walk(options));
  return { nsPerMove: (ms * 1e6) / moves, answer: { moves, squares, last, largest } };
}

/** The least cost a move of each side, taken in turns so that a busy spell slows them alike, and the first's answer. */
async function race(first: Side, second: Side, rounds: number) {
  const [firsts, seconds] = [[await walked(first)], [await walked(second)]];
  for (let round = 1; round < rounds; round++) {
    firsts.push(await walked(first));
    seconds.push(await walked(second));
  }
  const best = (runs: typeof firsts) => ({
    cost: Math.min(...runs.map(({ nsPerMove }) => nsPerMove)),
    answer: runs[0]?.answer,
  });
  return [best(firsts), best(seconds)] as const;
}

async function printAgainstReleased(title: string, rows: [name: string, options: WalkOptions, atLeast: number][]) {
  const [engine, released] = await Promise.all([loadEngine(), loadReleasedEngine()]);
  const print = table(title, 'Work', 'A move', 'In the released build', 'Faster by', 'Target');
  for (const [name, options, atLeast] of rows) {
    const [now, then] = await race([engine, options], [released, options], 7);
    assert.deepEqual(now.answer, then.answer, `${name}: the engine and the released build disagree`);
    const ratio = then.cost / now.cost;
    print(name, nanoseconds(now.cost), nanoseconds(then.cost), times(ratio), target(`${atLeast}×`, ratio >= atLeast));
  }
}

const corner = { start: 1e14, limit: 3e6 };
const longLeaper = { piece: '1,100', limit: 2e5 };
const lowest = { trap: 'back', limit: 2e6 } as const;
const numberings = ['diamond', 'half-plane', 'diagonal', 'zigzag', 'shells'] as const;
const choices = ['euclidean', 'taxicab', 'chebyshev'] as const;

type Cliff = [name: string, options: WalkOptions, beside: string, besideOptions: WalkOptions, within: number];
const besideLowest = (name: string, rule: WalkOptions): Cliff => [
  `\`${name}\`, with \`trap=back\``,
  { ...lowest, ...rule },
  'the spiral’s `lowest`',
  lowest,
  5,
];
const cliffs: Cliff[] = [
  ['3 million moves from 10^14', corner, 'from 10^14 + 10^7', { ...corner, start: 1e14 + 1e7 }, 2],
  ['The same', corner, 'its first tenth', { ...corner, limit: 3e5 }, 2],
  ['`1,100`, 200,000 moves from 9×10^14', { ...longLeaper, start: 9e14 }, 'from the first square', longLeaper, 3],
  ...numberings.map((numbering) => besideLowest(numbering, { numbering })),
  ...choices.map((choose) => besideLowest(choose, { choose })),
];

export async function walkCliffs(): Promise<void> {
  const [engine, released] = await Promise.all([loadEngine(), loadReleasedEngine()]);
  const print = table('Walks beside their neighbours', 'Work', 'A move', 'Beside', 'A move', 'Dearer by', 'Target');
  const expected = new Map<WalkOptions, unknown>();
  for (const [name, options, beside, besideOptions, within] of cliffs) {
    const [own, other] = await race([engine, options], [engine, besideOptions], 7);
    if (!expected.has(options)) expected.set(options, (await walked([released, options])).answer);
    assert.deepEqual(own.answer, expected.get(options), `${name}: the engine and the released build disagree`);
    const ratio = own.cost / other.cost;
    const verdict = target(`${within}×`, ratio <= within);
    print(name, nanoseconds(own.cost), beside, nanoseconds(other.cost), times(ratio), verdict);
  }
  await printAgainstReleased('Walks that factorise', [
    ['`divisors`, with `trap=back`', { choose: 'divisors', trap: 'back', limit: 3e5 }, 5],
    ['`primes`, with `trap=back`', { choose: 'primes', trap: 'back', limit: 3e5 }, 2],
  ]);
}

export const tuned = (): Promise<void> =>
  printAgainstReleased('The tuned walks', [
    ['Gnu, 40 million moves', { piece: 'gnu', limit: 4e7 }, 1.3],
    ['Knight+dabbaba, 40 million moves', { piece: '1,2+0,2', limit: 4e7 }, 1.2],
    ['The (1,1000) leaper to its trap', { piece: '1,1000', limit: 1e8 }, 1.4],
  ]);
