// The peak size of the engine's WebAssembly memory. An array that a function returns is not part of it.
import assert from 'node:assert/strict';
import type { GameOptions, WalkOptions } from '../../web/entries/engine.ts';
import { type Engine, withPeakMemory } from './measure.ts';
import { megabytes, type Row, type Table } from './report.ts';

/** The answer is checked, since work that stopped short would seem to need less. */
const peakOf = (name: string, ask: (engine: Engine) => Promise<unknown>, answer: unknown): Row => ({
  name,
  format: megabytes,
  trial: (build) => async () => {
    const { value, bytes } = await withPeakMemory(build, ask);
    assert.equal(value, answer, `${build.name} gave ${value}, where the answer is ${answer}`);
    return bytes;
  },
});

const walk = (name: string, options: WalkOptions, last: number): Row =>
  peakOf(name, async (engine) => (await engine.walk(options)).last, last);

const game = (name: string, options: GameOptions, moves: number): Row =>
  peakOf(name, async (engine) => (await engine.game(options)).moves, moves);

/** A board keeps every square, in the store from which a figure is drawn. */
const boardOf = (name: string, numbering: string): Row =>
  peakOf(name, async (engine) => (await engine.gameBoard({ numbering, rings: 2000 })).length, 4001 ** 2);

const farCorner = async (engine: Engine) => (await engine.distances({ board: 4096, from: 'a1' })).at(-1);

export const memory: Table = {
  title: 'Engine memory',
  headings: ['Work', 'Peak'],
  rounds: { count: 1 },
  rows: [
    walk('The classic walk', {}, 2084),
    walk('Gnu, 300 million moves', { piece: 'gnu', limit: 3e8 }, 301_514_333),
    walk('Knight with `trap=back`, 100 million moves', { trap: 'back', limit: 1e8 }, 87_638_507),
    peakOf('`distances` on 4096×4096', farCorner, 2730),
    game('Red and black, 16,000 rings', { rings: 16_000 }, 1_022_313_229),
    game(
      '`king/knight` with fears `1/0`, 4,000 rings',
      { players: 'king/knight', fears: '1/0', rings: 4000 },
      96_025_928,
    ),
    boardOf('The board of two knights on hexagons, 2,000 rings', 'hexagonal'),
    boardOf('The board of two knights on the snake, 2,000 rings', 'snake'),
    game('Two knights placing in the cube, 100 shells', { solid: 'cube', rings: 100 }, 7_404_491),
    peakOf('The quantum knight, 1,000 moves', async (engine) => (await engine.wave({ limit: 1000 })).moves, 1000),
  ],
};
