import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { GameOptions } from '../../web/entries/engine.ts';
import { goalOf } from '../../web/games/schema.ts';
import { gameQuestionSchema } from '../../web/kinds/game/schema.ts';
import { readOptions } from '../../web/settings/schema.ts';
import type { Grid } from '../../web/settings/square.ts';
import { generatedModules, target as syntax } from '../lib/generated-modules.ts';
import { timed } from './measure.ts';
import { weigh } from './memory.ts';
import { megabytes, milliseconds, table } from './table.ts';

type Sessions = typeof import('../../web/kinds/game/engine.ts') & typeof import('../../web/engine/async-session.ts');

const bundle = 'build/game-sessions.js';
const shifts = [0, 1, 2, 3, 4, 5];
const frames = 5;
const colours = [0xd02020, 0x202020, 0x2060d0];
const gridAt = (shift: number): Grid => ({ cells: { low: [-750, -750], high: [749, 749] }, shift });

const drawn: Record<string, GameOptions> = {
  'Red and black, 500 rings': {},
  'Red and black, 16,000 rings': { rings: 16_000 },
  '`antelope/2*zebra/camel`, 4,000 rings': { players: 'antelope/2*zebra/camel', rings: 4000 },
  '`king/knight` with fears `1/0`, 4,000 rings': { players: 'king/knight', fears: '1/0', rings: 4000 },
  'Two gnus that leap, 10 million moves': { players: '2*gnu', turn: 'leap' },
};

/** The time to play a game, and then the least for a frame of its film at each shift. */
async function play({ withSession, recordedGames }: Sessions, options: GameOptions): Promise<number[]> {
  const question = readOptions(gameQuestionSchema, options);
  return withSession(recordedGames, question, undefined, async (session) => {
    const [playMs, status] = await timed(() => session.ask('run', goalOf(question)));
    assert.notEqual(status.state, 'memory');

    const whole = await session.ask('pixels', gridAt(6), Infinity, Infinity, colours);
    const covered = whole.reduce((sum, byte, i) => sum + (i % 4 === 3 ? (byte / 255) * 4 ** 6 : 0), 0);
    const taken = status.squares - (status.empty ?? 0);
    assert(Math.abs(covered / taken - 1) < 0.01, 'The picture and the totals disagree');

    const frameMs = shifts.map(() => Infinity);
    for (const shift of shifts) {
      for (let frame = 0; frame < frames; frame++) {
        const move = Math.round(status.moves * (0.8 + frame / 200));
        const [ms] = await timed(() => session.ask('pixels', gridAt(shift), move, Infinity, colours));
        frameMs[shift] = Math.min(frameMs[shift] as number, ms);
      }
    }
    return [playMs, ...frameMs];
  });
}

/** The session that a figure uses is not public, so it is bundled here. */
export async function gameDrawing(): Promise<void> {
  const contents = `export * from './web/kinds/game/engine.ts'; export * from './web/engine/async-session.ts';`;
  await build({
    stdin: { contents, resolveDir: '.' },
    outfile: bundle,
    bundle: true,
    minify: true,
    format: 'esm',
    target: syntax,
    plugins: [generatedModules()],
  });
  const headings = shifts.map((shift) => `1:${2 ** shift}`);
  const print = table(
    'A game kept for drawing, and a frame of 1500×1500',
    'Game',
    'Engine memory',
    'Play',
    ...headings,
  );
  for (const [name, options] of Object.entries(drawn)) {
    const sessions: Sessions = await import(`${pathToFileURL(bundle)}?${encodeURIComponent(name)}`);
    const { value, bytes } = await weigh(() => play(sessions, options));
    print(name, megabytes(bytes), ...value.map(milliseconds));
  }
}
