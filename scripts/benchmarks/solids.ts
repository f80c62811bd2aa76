import assert from 'node:assert/strict';
import { weigh } from './memory.ts';
import { printRaces, type Row } from './speed.ts';
import { count, megabytes, table, target } from './table.ts';

const plain = 'build/plain_solid';

/** `radius` bounds the baseline's bitmap. */
function leaping(solid: string, moves: number, radius: number): Row['work'] {
  return (share) => {
    const limit = Math.round(moves * share);
    return {
      baseline: [plain, 'leap', solid, radius, limit],
      async run(engine) {
        const result = await engine.game({ solid, turn: 'leap', players: 'knight', limit });
        return () => [result.moves, result.players[0]?.last as number];
      },
    };
  };
}

const placing: Row['work'] = (share) => {
  const rings = Math.round(100 * Math.cbrt(share));
  return {
    baseline: [plain, 'place', 'cube', rings],
    async run(engine) {
      const { empty, players } = await engine.game({ solid: 'cube', rings });
      return () => [empty as number, ...players.map(({ squares }) => squares)];
    },
  };
};

const races: Row[] = [
  { name: 'The knight in the tetrahedron, to its trap', atLeast: 1.5, work: leaping('tetrahedron', 2_070_480, 110) },
  { name: 'The knight in the cube, ten million moves', atLeast: 1.5, work: leaping('cube', 1e7, 128) },
  { name: 'Two knights placing in the cube, 100 shells', atLeast: 2, work: placing },
];

async function weighing(): Promise<void> {
  const print = table('Engine memory in the solids', 'Work', 'Cells', 'Peak', 'Target');
  const options = { solid: 'cube', rings: 100 };
  const within = (bytes: number) => [megabytes(bytes), target('150 MB', bytes <= 150e6)];

  const board = await weigh((engine) => engine.gameBoard(options));
  const totals = await weigh((engine) => engine.game(options));
  assert.equal(totals.value.outcome, 'settled');
  print('`game`: two knights placing in the cube, 100 shells', count(board.value.length), ...within(totals.bytes));
  print('`gameBoard` of the same, besides the array returned', count(board.value.length), ...within(board.bytes));
}

export async function solids(): Promise<void> {
  await printRaces('Games in the solids', races);
  await weighing();
}
