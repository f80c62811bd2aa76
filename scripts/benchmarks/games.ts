import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import type { GameResult } from '../../web/entries/engine.ts';
import { gameDrawing } from './game-drawing.ts';
import { type Engine, loadEngine, timed } from './measure.ts';
import { weigh } from './memory.ts';
import { count, megabytes, milliseconds, table, target, times } from './table.ts';

interface Race {
  name: string;
  /** One leap for each player. */
  leaps: string[];
  rings: number;
  atLeast?: number;
}

const races: Race[] = [
  { name: 'Red and black, 4,000 rings', leaps: ['1,2', '1,2'], rings: 4000, atLeast: 5 },
  { name: '`antelope/2*zebra/camel`, 2,000 rings', leaps: ['3,4', '2,3', '2,3', '1,3'], rings: 2000, atLeast: 4 },
  { name: '`5*knight`, 2,000 rings', leaps: Array(5).fill('1,2'), rings: 2000 },
];
const rounds = 7;

const countsOf = ({ empty, players }: GameResult) => [empty, ...players.map(({ squares }) => squares)];

/** The best of each, taken in turns so that a busy spell slows them alike. */
async function race(engine: Engine, { name, leaps, rings }: Race) {
  const best = { baseline: Infinity, whole: Infinity, tenth: Infinity };
  const players = leaps.join('/');
  const args = [String(rings), ...leaps.flatMap((leap) => leap.split(','))];
  for (let round = 0; round < rounds; round++) {
    const [baselineMs = 0, ...expected] = execFileSync('build/plain_game', args).toString().split(' ').map(Number);
    const [wholeMs, result] = await timed(() => engine.game({ players, rings }));
    assert.deepEqual(countsOf(result), expected, `${name}: the engine and its baseline disagree`);
    // Ten times over, so that it is as exposed to noise as the whole.
    const [tenthsMs] = await timed(async () => {
      for (let i = 0; i < 10; i++) await engine.game({ players, rings: Math.round(rings / Math.sqrt(10)) });
    });
    best.baseline = Math.min(best.baseline, baselineMs);
    best.whole = Math.min(best.whole, wholeMs);
    best.tenth = Math.min(best.tenth, tenthsMs / 10);
  }
  return best;
}

async function placingSpeed(): Promise<void> {
  const engine = await loadEngine();
  const print = table(
    'Placing games',
    'Game',
    'Engine',
    'Baseline',
    'Faster by',
    'Target',
    'Whole ÷ a tenth',
    'Target',
  );
  for (const row of races) {
    const { baseline, whole, tenth } = await race(engine, row);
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

async function counting(): Promise<void> {
  const print = table('Counting a game', 'Game', 'Moves', 'Time', 'Engine memory');
  for (const [name, options] of Object.entries({
    'Red and black, 50,000 rings': { rings: 50_000 },
    '`16*knight`, 1,000 rings': { players: '16*knight', rings: 1000 },
    '`king/knight` with fears `1/0`, 4,000 rings': { players: 'king/knight', fears: '1/0', rings: 4000 },
    'Two gnus that leap': { players: '2*gnu', turn: 'leap' },
  })) {
    const { ms, value, bytes } = await weigh((engine) => engine.game(options));
    assert.notEqual(value.reason, 'memory', name);
    print(name, count(value.moves), milliseconds(ms), megabytes(bytes));
  }
}

export async function games(): Promise<void> {
  await placingSpeed();
  await counting();
  await gameDrawing();
}
