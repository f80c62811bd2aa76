import assert from 'node:assert/strict';
import { gameDrawing } from './game-drawing.ts';
import { weigh } from './memory.ts';
import { printRaces, type Row } from './speed.ts';
import { count, megabytes, milliseconds, table } from './table.ts';

/** `leaps` has one leap for each player. */
function placing(leaps: string[], allRings: number): Row['work'] {
  return (share) => {
    const rings = Math.round(allRings * Math.sqrt(share));
    return {
      baseline: ['build/plain_game', rings, ...leaps.flatMap((leap) => leap.split(','))],
      async run(engine) {
        const { empty, players } = await engine.game({ players: leaps.join('/'), rings });
        return () => [empty as number, ...players.map(({ squares }) => squares)];
      },
    };
  };
}

const races: Row[] = [
  { name: 'Red and black, 4,000 rings', atLeast: 5, work: placing(['1,2', '1,2'], 4000) },
  { name: '`antelope/2*zebra/camel`, 2,000 rings', atLeast: 4, work: placing(['3,4', '2,3', '2,3', '1,3'], 2000) },
  { name: '`5*knight`, 2,000 rings', work: placing(Array(5).fill('1,2'), 2000) },
];
const rounds = 7;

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
  await printRaces('Placing games', races, rounds);
  await counting();
  await gameDrawing();
}
