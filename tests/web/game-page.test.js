import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { game } from '../../dist/engine.js';
import { dealInSolid, seeded } from '../../web/kinds/game/common/page/deal.ts';
import { rosterOf, withFearToggled, withRoster, withTypedPlayers } from '../../web/kinds/game/common/page/players.ts';
import { claimedPreset, listedPreset, squareDownloads } from '../../web/kinds/game/plane/page/index.ts';
import { namedGames } from '../../web/kinds/game/plane/presets.ts';
import { readPiece } from '../../web/settings/piece.ts';
import { openFigure } from '../support/figure.js';
import { publishedGames } from '../support/published-games.js';

const questionOf = async (query) => (await openFigure(`#game?rings=1&${query}`)).state.settings;

describe('changing the players', () => {
  const uneven = 'players=knight/wazir/camel&fears=2/3/1+2&player=3';

  test('fears and the listed player move with their players', async () => {
    const question = await questionOf(uneven);
    const [knight, wazir, camel] = rosterOf(question);
    expect(withRoster(question, [camel, knight, wazir])).toEqual({
      players: 'camel/knight/wazir',
      fears: '2+3/3/1',
      player: '1',
    });
    expect(withRoster(question, [knight, wazir])).toEqual({ players: 'knight/wazir', fears: '2/0', player: '1' });
  });

  test('picked colours move with their players', async () => {
    const question = await questionOf('players=knight/wazir/camel&palette=f00,0f0,00f');
    const [knight, , camel] = rosterOf(question);
    expect(withRoster(question, [camel, knight]).palette).toBe('0000ff,ff0000');
  });

  test('a newcomer fears, and is feared by, all the others', async () => {
    const question = await questionOf(uneven);
    const roster = [...rosterOf(question), { piece: readPiece('zebra') }];
    expect(withRoster(question, roster).fears).toBe('2+4/3+4/1+2+4/1+2+3');
  });

  test.each([
    ['knight/wazir/camel/zebra', '2+4/3+4/1+2+4/1+2+3', '3'],
    ['zebra/knight/wazir/camel', '2+3+4/1+3/1+4/1+2+3', '4'],
    ['knight/camel', '0/1', '2'],
    ['knight/zebra/camel', '2/3/1+2', '3'],
  ])('typing %s keeps the fears with their players', async (players, fears, player) => {
    const typed = players.split('/').map((piece) => readPiece(piece));
    expect(withTypedPlayers(await questionOf(uneven), typed)).toEqual({ fears, player });
  });

  test('a tick in the grid gives the fears by name where they have one', async () => {
    expect(withFearToggled(await questionOf(''), 1, 2)).toEqual({ fears: '0/1' });
    expect(withFearToggled(await questionOf('fears=0/1'), 1, 2)).toEqual({ fears: 'others' });
    expect(withFearToggled(await questionOf('fears=2/1+2'), 1, 1)).toEqual({ fears: 'all' });
  });

  test('a surprise in a solid gives every one of three or more players a real share of it', async () => {
    const random = seeded(1);
    const deals = new Set(Array.from({ length: 20 }, () => dealInSolid(random).players));
    expect(deals.size).toBeGreaterThan(15);
    for (const players of deals) {
      const { players: standings } = await game({ solid: 'cube', players, rings: 12 });
      const shares = standings.map(({ squares }) => squares / 25 ** 3);
      expect(shares.length).toBeGreaterThanOrEqual(3);
      expect(Math.min(...shares), players).toBeGreaterThan(0.03);
    }
  });
});

test('a game carries an A-number just when its rules, base and player are that sequence’s', async () => {
  const claims = ['base=0', 'base=0&player=2&fears=2/1', '', 'preset=A392177&players=knight/zebra', 'turn=leap'];
  const found = await Promise.all(claims.map(async (query) => claimedPreset(await questionOf(query))));
  expect(found).toEqual(['A392177', 'A392178', undefined, undefined, 'A338288']);
});

test.each(Object.keys(namedGames))('the menu shows %s as chosen', async (name) => {
  expect(listedPreset(await questionOf(`preset=${name}`))).toBe(name);
});

describe('downloads', () => {
  async function download(query, label) {
    const { files } = squareDownloads(await openFigure(`#game?${query}`));
    const { fileName, write } = files.find((file) => file.label === label);
    const blob = await write(new AbortController().signal, () => {});
    return { fileName, lines: (await blob.text()).split(/(?<=\n)/) };
  }

  test.each(publishedGames.filter(({ bFile }) => bFile))('the b-file of $id is the published one', async (known) => {
    const { fileName, lines } = await download(`preset=${known.id}`, 'OEIS b-file');
    const [terms, checksum] = known.bFile;
    expect(fileName).toBe(`b${known.id.slice(1)}.txt`);
    expect(createHash('sha256').update(lines.slice(0, terms).join('')).digest('hex')).toBe(checksum);
  });

  test('a CSV has each piece’s move and place, and no move for an empty square', async () => {
    const csvOf = async (player) => (await download(`rings=1&player=${player}`, 'CSV')).lines.join('');
    expect(await csvOf(2)).toBe('move,number,x,y\n2,2,1,0\n4,4,0,1\n6,5,-1,1\n8,7,-1,-1\n');
    expect(await csvOf(0)).toBe('move,number,x,y\n,8,0,-1\n,9,1,-1\n');
  });
});
