// The sessions that figures use, called directly on modules of their own.
import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import pathCode from '#wasm/path';
import walkCode from '#wasm/walk';
import { maxListedMoves, maxQueuedSquares } from '../../web/kinds/path/engine.ts';
import { maxEnemies } from '../../web/kinds/path/notation.ts';
import { pathQuestionSchema } from '../../web/kinds/path/schema.ts';
import { PathSession } from '../../web/kinds/path/session.ts';
import { mostTrapsListed } from '../../web/kinds/walk/engine.ts';
import { walkQuestionSchema } from '../../web/kinds/walk/schema.ts';
import { WalkSession } from '../../web/kinds/walk/session.ts';
import { maxFormulas } from '../../web/settings/formula.ts';
import { numberedEdge } from '../../web/settings/numbering.ts';
import { readOptions, readSettings } from '../../web/settings/schema.ts';
import { squaresIn } from '../../web/settings/square.ts';
import { range } from '../support/engine.js';
import { routeAt, solve } from '../support/path-oracle.js';

function start(code) {
  const { glue, packed } = code;
  return glue()({ wasmBinary: inflateRawSync(Buffer.from(packed, 'base64')) });
}
const pathModule = await start(pathCode);
const walkModule = await start(walkCode);

function pathSession(options) {
  const question = readOptions(pathQuestionSchema, options);
  return new PathSession(pathModule, { ...question, blocked: new Int32Array(question.blocked.flat()) });
}
const walkSession = (options) => new WalkSession(walkModule, readOptions(walkQuestionSchema, options), 'everything');

/** Runs jobs a slice each in turn, and gives their answers. */
function together(...jobs) {
  const steps = jobs.map(() => ({}));
  while (steps.some(({ done }) => !done)) {
    for (const [index, job] of jobs.entries()) if (!steps[index].done) steps[index] = job.next();
  }
  return steps.map(({ value }) => value);
}
const answerOf = (job) => together(job)[0];

test('the settings and messages hold the modules’ own limits', () => {
  expect({ maxEnemies, maxListedMoves, maxQueuedSquares, numberedEdge, mostTrapsListed, maxFormulas }).toEqual({
    mostTrapsListed: walkModule.maxTrapsKept,
    maxFormulas: walkModule.maxFormulas,
    maxEnemies: pathModule.maxEnemies,
    maxQueuedSquares: pathModule.maxQueuedSquares,
    maxListedMoves: pathModule.maxListedMoves,
    numberedEdge: walkModule.numberedEdge,
  });
  const limits = [
    [pathQuestionSchema, pathModule.maxLeaps, (count) => ({ piece: range(1, count).map((part) => [0, part]) })],
    [pathQuestionSchema, pathModule.maxLeapPart, (part) => ({ piece: [1, part] })],
    [pathQuestionSchema, pathModule.maxPathSide, (board) => ({ board })],
    [pathQuestionSchema, pathModule.maxPathCoordinate, (x) => ({ board: 'infinite', from: [x, 0] })],
    [walkQuestionSchema, walkModule.numberedEdge, (board) => ({ board })],
  ];
  for (const [schema, limit, optionsAt] of limits) {
    const errorsAt = (value) => readSettings(schema, (name) => optionsAt(value)[name]).errors.length;
    expect([limit, errorsAt(limit), errorsAt(limit + 1)]).toEqual([limit, 0, 1]);
  }
});

describe('a path session', () => {
  const corners = (side) => ({
    piece: [[1, 2]],
    board: [side, side],
    blocked: [],
    from: [0, 0],
    to: [side - 1, side - 1],
  });

  test('gives the oracle’s route at each index, in any order of asking', () => {
    const square = fc.tuple(fc.nat(29), fc.nat(29));
    const piece = fc.constantFrom(
      [[1, 2]],
      [[0, 1]],
      [[2, 3]],
      [
        [0, 1],
        [1, 1],
      ],
    );
    const questions = fc.record({
      piece,
      board: fc.constant([30, 30]),
      blocked: fc.array(square, { maxLength: 40 }),
      from: square,
      to: square,
    });
    const asks = fc.array(fc.tuple(fc.bigInt(0n, 1100n), fc.array(fc.bigInt(-1n, 1n), { maxLength: 4 })), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.property(questions, asks, (question, jumps) => {
      const session = pathSession(question);
      const { ways } = solve(question);
      const expected = routeAt(question);
      for (const [thousandths, steps] of jumps) {
        let index = (ways * thousandths) / 1000n;
        for (const step of [0n, ...steps]) {
          if (index + step >= 0n) index += step;
          const squares = answerOf(session.routeAt(index));
          expect(squares && squaresIn(squares)).toEqual(ways ? expected(index) : null);
        }
      }
      session.close();
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('takes indices of any size, and `route` stays the first', () => {
    const question = corners(120);
    const session = pathSession(question);
    const { ways, path } = solve(question);
    const expected = routeAt(question);
    expect(ways).toBeGreaterThan(2n ** 70n);
    const indices = [ways / 3n, ways / 3n + 1n, (2n * ways) / 3n, ways - 2n, ways, 10n ** 100_000n, 1n];
    expect(together(...indices.map((index) => session.routeAt(index))).map(squaresIn)).toEqual(indices.map(expected));
    expect(squaresIn(answerOf(session.route()).squares)).toEqual(path);
  });

  test('answers alike whatever else has been asked, or is under way', () => {
    const question = { board: 'infinite', piece: 'zebra', from: '0,0', to: '30,7', blocked: '2,3' };
    const grid = { cells: { low: [-40, -40], high: [40, 40] }, shift: 0 };
    const queries = [
      ['count'],
      ['count'],
      ['field', grid, 99],
      ['field', grid, 3],
      ['web', grid, 9999],
      ['routeAt', 5n],
      ['length'],
      ['route'],
    ];
    const askOf =
      (session) =>
      ([method, ...args]) =>
        session[method](...args);
    const alone = queries.map((query) => answerOf(askOf(pathSession(question))(query)));
    const session = pathSession(question);
    for (let round = 0; round < 2; round++) expect(together(...queries.map(askOf(session)))).toEqual(alone);
  });

  test('has no count, web or route to give where there is no way', () => {
    const session = pathSession({ piece: 'camel', from: 'a1', to: 'a2' });
    const grid = { cells: { low: [0, 0], high: [7, 7] }, shift: 0 };
    expect(together(session.count(), session.web(grid, 99), session.routeAt(1n))).toEqual([0n, null, null]);
  });

  test('reports the squares that it has searched', () => {
    // A wall parts the board, and only a search of one whole side can show that it has no gap.
    const job = pathSession({
      board: 200,
      piece: 'wazir',
      from: 'a1',
      to: '199,0',
      blocked: range(0, 200).map((y) => [100, y]),
    }).route();
    const reports = [];
    for (const progress of job) reports.push(progress());
    expect(reports.at(-1)).toStrictEqual({ squares: 99 * 200 });
  });
});

describe('a walk session', () => {
  test.each([0, 1])('counts every number from a base of %i', (base) => {
    const session = walkSession({ base, blocked: [2083 + base] });
    expect(squaresIn(session.terrain().blocked)).toEqual([[10, 23]]);
    expect(session.locateAll([2083 + base, base - 1])).toEqual([[10, 23], null]);
    expect([...session.numbers({ low: [0, 0], high: [1, 0] })]).toEqual([base, base + 1]);
    expect(answerOf(session.run(1e4, Infinity))).toMatchObject({ state: 'trapped', last: 2719 + base });
    expect(answerOf(session.visits([10, 23], false))).toEqual([
      { square: [10, 23], number: 2083 + base, measure: 0, tieBreak: 0, move: Infinity, blocked: true },
    ]);
  });

  test('marks squares that have no number', () => {
    const session = walkSession({ numbering: 'diagonal', base: 0 });
    expect([...session.numbers({ low: [-1, 0], high: [1, 0] })]).toEqual([-1, 0, 1]);
  });

  test('never goes back, and ends its milestones where it stands', () => {
    const session = walkSession({ piece: 'wazir' });
    answerOf(session.run(8, Infinity));
    const { state, moves, milestones } = answerOf(session.run(3, Infinity));
    expect({ state, moves }).toEqual({ state: 'moves', moves: 8 });
    expect([milestones[0], milestones.at(-1)]).toEqual([
      { move: 0, bounds: { low: [0, 0], high: [0, 0] } },
      { move: 8, bounds: { low: [-1, -1], high: [1, 1] } },
    ]);
  });
});
