// Questions that are hard for the engine, or that rest on one fast path, each beside an easier one like it.
import assert from 'node:assert/strict';
import type { PathOptions, WalkOptions } from '../../web/entries/engine.ts';
import { type Build, type Engine, loadEngine, type Trial, timed } from './measure.ts';
import { besideEasierCase, type Row, type Table } from './report.ts';

/** Work for the engine, and its answer. The answers are the engine's own, on code that the tests hold to oracles. */
interface Question {
  name: string;
  ask(engine: Engine): Promise<unknown>;
  answer: unknown;
}

const trialOf =
  ({ ask, answer }: Question) =>
  (build: Build): Trial => {
    const loading = loadEngine(build);
    return async () => {
      const engine = await loading;
      const { ms, value } = await timed(() => ask(engine));
      assert.equal(value, answer, `${build.name} gave ${value}, where the answer is ${answer}`);
      return ms;
    };
  };

const beside = (easier: Question, ...questions: Question[]): Row[] =>
  questions.map((question) => ({
    name: question.name,
    trial: trialOf(question),
    baseline: { name: easier.name, trial: trialOf(easier) },
  }));

/** A million moves with `trap=back`, unless the options say otherwise. The answer is the last square. */
const walk = (name: string, options: WalkOptions, last: number): Question => ({
  name,
  ask: async (engine) => (await engine.walk({ trap: 'back', limit: 1e6, ...options })).last,
  answer: last,
});

const onInfiniteBoard = { board: 'infinite', from: [0, 0] } as const;
type PathQuestion = Omit<PathOptions, 'from'>;

const distance = (name: string, options: PathQuestion, moves: number): Question => ({
  name,
  ask: (engine) => engine.distance({ ...onInfiniteBoard, ...options }),
  answer: moves,
});

const route = (name: string, options: PathQuestion, moves: number): Question => ({
  name,
  ask: async (engine) => (await engine.shortestPath({ ...onInfiniteBoard, ...options })).path.length - 1,
  answer: moves,
});

const routeCount = (name: string, options: PathQuestion, digits: number): Question => ({
  name,
  ask: async (engine) => String(await engine.countPaths({ ...onInfiniteBoard, ...options })).length,
  answer: digits,
});

const starts = 2000;
const movesFromAllStarts = 4_988_666;

const tableOfWalks: Question = {
  name: '`walkTable` of 2,000 starts',
  async ask({ walkTable }) {
    let moves = 0;
    for await (const row of walkTable({ each: `1..${starts}`, start: 'k' })) moves += row.moves;
    return moves;
  },
  answer: movesFromAllStarts,
};

const walksInTurn: Question = {
  name: '`walk` for each',
  async ask(engine) {
    let moves = 0;
    for (let start = 1; start <= starts; start++) moves += (await engine.walk({ start })).moves;
    return moves;
  },
  answer: movesFromAllStarts,
};

const longLeaper = { piece: '1,100', limit: 2e5 };

export const cliffs: Table = {
  title: 'Hard questions beside easy ones',
  headings: ['Work', 'Engine'],
  baselines: besideEasierCase,
  rounds: { count: 5, ms: 1000 },
  rows: [
    ...beside(
      walk('The knight', {}, 1_118_905),
      walk('A million moves of the giraffe', { piece: 'giraffe' }, 1_011_895),
      walk('A million moves on the `diamond` numbering', { numbering: 'diamond' }, 970_018),
      walk('A million moves by `divisors`', { choose: 'divisors' }, 1_046_951),
      walk('A million moves from square 10^14', { start: 1e14 }, 49e12),
      walk('A million moves of `500,1000`', { piece: '500,1000' }, 279_840_770_001),
    ),
    ...beside(
      walk('From square 1', longLeaper, 123_893),
      walk('200,000 moves of `1,100` from 9×10^14', { ...longLeaper, start: 9e14 }, 96_040e9),
    ),
    ...beside(
      // A finite board is always searched, unless the piece is the knight.
      route('A search of 2501×2501', { piece: 'zebra', board: 2501, to: [2500, 2500] }, 1000),
      distance('The zebra’s distance to `1e9,1e9`', { piece: 'zebra', to: [1e9, 1e9] }, 4e8),
      distance('The distance of `1,16+15,15` to `1e9,0`', { piece: '1,16+15,15', to: [1e9, 0] }, 62_500_000),
      route('The knight to `20000,10000`, blocked at both ends', { to: [2e4, 1e4], blocked: '2,1 19998,9999' }, 10_002),
      routeCount('Counting the knight’s paths to `10000,10000`', { to: [1e4, 1e4] }, 2013),
    ),
    ...beside(walksInTurn, tableOfWalks),
  ],
};
