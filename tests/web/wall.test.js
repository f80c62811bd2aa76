// The wall without its DOM: its tiles and their pictures, and the kept games.
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { gameBoard } from '../../dist/engine.js';
import { withSession } from '../../web/engine/calls.ts';
import { Session } from '../../web/engine/session.ts';
import { seeded } from '../../web/kinds/game/common/page/deal.ts';
import { likeLink } from '../../web/kinds/game/plane/page/hunting.ts';
import { keptLinks, readKeptFile, setKept, writeKeptFile } from '../../web/kinds/game/plane/page/kept.ts';
import {
  dealGame,
  findSurprise,
  readGameLink,
  tileRequest,
  tileSessions,
} from '../../web/kinds/game/plane/page/tiles.ts';
import { WallTab } from '../../web/kinds/game/wall/page/tab.ts';
import { playerColours } from '../../web/view/player-colours.ts';
import { range, rejectionOf } from '../support/engine.js';
import { openPage, stubStorage } from '../support/page-state.js';
import { stubWorkers } from '../support/workers.js';
import { sampleWallLinks } from './samples/wall-links.js';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function openWall(link) {
  const { page, history } = await openPage('#path');
  let onTiles;
  const tab = new WallTab(() => onTiles?.());
  onTestFinished(() => tab.rest());
  page.add(tab);
  history.push(link);
  page.open(link, 'path');
  /** Gives the tiles from `first` up to `end` once they are all drawn. */
  async function tiles(first, end, side = 8) {
    for (;;) {
      tab.want(first, end, side);
      const found = range(first, end - first).map((index) => tab.source.at(index));
      const pictures = found.map((tile) => tile && tab.studio.pictureOf(tile.game.link));
      if (pictures.every(Boolean)) return found.map((tile, index) => ({ ...tile, ...pictures[index] }));
      await new Promise((resolve) => {
        onTiles = resolve;
      });
    }
  }
  return { page, history, tab, tiles };
}

const linksOf = (tiles) => tiles.map(({ link }) => link);

test.each(sampleWallLinks)('$link opens clean', async ({ link, firstGame }) => {
  const { page, tab } = await openWall(link);
  expect([page.notices, tab.fragment]).toEqual([[], link]);
  if (firstGame) expect(tab.source.at(0).link).toBe(firstGame);
});

describe('surprises', () => {
  test('are dealt across two to six players, fears and all the boards', () => {
    const games = range(0, 1000).map((index) => dealGame(seeded(index)).settings);
    const seen = (read) => [...new Set(games.map(read))].sort();
    expect(seen(({ players }) => players.length)).toEqual([2, 3, 4, 5, 6]);
    expect(seen(({ numbering }) => numbering)).toHaveLength(8);
    expect(seen(({ fears }) => (Array.isArray(fears) ? 'listed' : fears))).toEqual(['listed', 'others', 'previous']);
  });

  test('are the same on three workers as on one, wherever the reader begins, and differ with the seed', async () => {
    const alone = await (await openWall('#wall?seed=7')).tiles(0, 8);
    expect(new Set(linksOf(alone)).size).toBe(8);
    expect(linksOf(await (await openWall('#wall?seed=8')).tiles(0, 1))).not.toContain(alone[0].link);
    vi.stubGlobal('navigator', { hardwareConcurrency: 3 });
    const workers = stubWorkers();
    const pooled = await (await openWall('#wall?seed=7')).tiles(5, 8);
    expect(workers.length).toBeGreaterThanOrEqual(2);
    expect(pooled).toEqual(alone.slice(5));
  }, 60_000);

  test('that have scrolled away are dropped', async () => {
    const { tab, tiles } = await openWall('#wall');
    tab.want(0, 20, 8);
    const ask = vi.spyOn(Session.prototype, 'ask');
    tab.want(0, 0, 8);
    await null;
    expect(ask).not.toHaveBeenCalled();
    await tiles(480, 481);
    expect(tab.source.at(0)).toBeUndefined();
  });

  test('leave out a game in which a rider runs away, though its tile can still be drawn', async () => {
    const runaway = '#game?players=bishop/knight/bishop/camel&fears=2+3+4/1+3+4/1+2+3/1&rings=250';
    const audition = await withSession(tileSessions, null, {}, (call) =>
      call.ask('audition', tileRequest(readGameLink(runaway), 8)),
    );
    expect(audition).toEqual({ score: 0, fingerprint: new Float32Array() });
    const [{ pixels }] = await (await openWall(likeLink(runaway))).tiles(0, 1);
    expect(pixels.some(Boolean)).toBe(true);
  });

  test('begin with what “Surprise me” finds from the same deals, under the link that the game’s tab gives it', async () => {
    const { page, tiles } = await openWall('#wall?seed=7');
    const [{ link }] = await tiles(0, 1);
    // The wall gives each deal a stream of its own.
    const deals = range(0, 50).flatMap((number) => {
      const [random, drawn] = [seeded(7, 0, number), []];
      dealGame(() => drawn[drawn.push(random()) - 1]);
      return drawn;
    });
    expect((await findSurprise(() => deals.shift())).link).toBe(link);
    page.open(link, 'path');
    expect([page.notices, page.active.link]).toEqual([[], link]);
  });
});

describe('a tile', () => {
  const colourAt = ({ pixels, side }, x, y) => [
    ...pixels.subarray(4 * (Math.floor(y) * side + Math.floor(x))).slice(0, 4),
  ];
  const colourOf = (owner) =>
    owner > 0 && owner < 255
      ? [16, 8, 0].map((shift) => (playerColours[owner - 1] >> shift) & 255).concat(255)
      : [0, 0, 0, 0];

  test.each([
    ['spiral', 0, 1],
    ['hexagonal', 0.5, Math.sqrt(3) / 2],
  ])('has every square of a %s game in its place', async (numbering, lean, rowHeight) => {
    const { tiles } = await openWall(`#wall?show=like&players=knight/zebra/camel&numbering=${numbering}&rings=6`);
    const [tile] = await tiles(0, 1, 130);
    const owners = await gameBoard({ players: 'knight/zebra/camel', numbering, rings: 6 });
    for (const [index, owner] of owners.entries()) {
      const [x, y] = [(index % 13) - 6, Math.floor(index / 13) - 6];
      const across = 65 + 10 * (x + lean * y);
      if (across > 0 && across < 130)
        expect(colourAt(tile, across, 65 - 10 * rowHeight * y), `${x},${y}`).toEqual(colourOf(owner));
    }
  });

  test('fades all but its lone player', async () => {
    const [tile] = await (await openWall('#wall?show=like&rings=1&solo=2')).tiles(0, 1, 30);
    // Player 1 has the middle square, and player 2 the one to its right.
    expect(colourAt(tile, 15, 15)[3]).toBeLessThan(50);
    expect(colourAt(tile, 25, 15)).toEqual(colourOf(2));
  });

  test.each(['turn=leap&players=2*gnu', 'turn=colour&players=queen&rings=40', 'rings=50000', 'rings=0'])(
    'is drawn for %s, in its palette',
    async (query) => {
      const [tile] = await (await openWall(`#wall?show=like&${query}&palette=00ff00,00aa00`)).tiles(0, 1, 16);
      const [red, green, blue, alpha] = colourAt(tile, 8, 8);
      expect([red, green >= 0xaa, blue, alpha > 0]).toEqual([0, true, 0, true]);
    },
  );
});

test('a wall forgets the pictures of tiles that are far behind', async () => {
  const { tab, tiles } = await openWall('#wall?show=like&players=8*knight&rings=2');
  const seen = [];
  for (let first = 0; first < 100; first += 10) seen.push(...(await tiles(first, first + 10)));
  expect(seen.filter(({ link }) => tab.studio.pictureOf(link))).toEqual(seen.slice(-58));
});

describe('neighbours', () => {
  async function neighboursOf(link) {
    const { source } = (await openWall(likeLink(link))).tab;
    source.want(0, 1000);
    return Object.fromEntries(
      range(0, source.length).map((index) => [source.at(index).caption, source.at(index).link]),
    );
  }

  test('are named for their one change, and fears and the listed player stay with their players', async () => {
    const neighbours = await neighboursOf('#game?preset=thatch');
    expect(neighbours).toMatchObject({
      'This one': '#game?preset=thatch',
      '2 is an alfil': '#game?players=knight/alfil/camel&fears=2/3/1+2',
      'Swap 1 and 2': '#game?players=wazir/knight/camel&fears=3/1/1+2&player=2',
      'No player 1': '#game?players=wazir/camel&fears=2/1',
      'Add a king': '#game?players=knight/wazir/camel/king&fears=2+4/3+4/1+2+4/1+2+3',
      '3 ignores 1': '#game?players=knight/wazir/camel&fears=2/3/2',
      Hexagons: '#game?numbering=hexagonal&players=knight/wazir/camel&fears=2/3/1+2',
    });
    for (const same of ['1 is a knight', 'Square spiral', 'They place']) expect(neighbours).not.toHaveProperty([same]);
  });

  test('leave out what is not allowed', async () => {
    const names = Object.keys(await neighboursOf('#game?players=16*queen'));
    expect(names).toContain('They colour');
    expect(names.filter((name) => /^Add|^Swap|They leap/.test(name))).toEqual([]);
  });
});

describe('kept games', () => {
  const read = (text) => readKeptFile(new Blob([text]), async () => {});
  const fileOf = (games, version = 1) => JSON.stringify({ format: 'knightwalk-games', version, games });

  test('are listed newest first, and one that loses its star stays on the wall', async () => {
    stubStorage();
    const { tab, tiles } = await openWall('#wall?show=kept');
    for (const link of ['#game?rings=1', '#game?rings=2']) setKept(link, true);
    await tiles(0, 2);
    setKept('#game?rings=1', false);
    setKept('#game?rings=3', true);
    expect(linksOf(await tiles(0, 3))).toEqual(['#game?rings=3', '#game?rings=2', '#game?rings=1']);
    expect([keptLinks(), tab.source.length]).toEqual([['#game?rings=3', '#game?rings=2'], 3]);
  });

  test('are read from a file of format 1, and written to one', async () => {
    const sample = readFileSync('tests/web/samples/kept-games-1.json', 'utf8');
    stubStorage();
    expect(await read(`\uFEFF${sample}`)).toBe('Added 2 games.');
    expect(JSON.parse(writeKeptFile())).toEqual(JSON.parse(sample));
  });

  test('gain a file’s good games once each, and its first bad one is named', async () => {
    stubStorage();
    setKept('#game?rings=1', true);
    const games = [
      '#game?rings=1',
      '#game?players=unicorn',
      '#GAME?rings=2',
      'https://example.org/knights/#game?rings=2',
      7,
      'https://example.com/',
    ];
    expect(await read(fileOf(games))).toMatch(
      /^Added 1 game\. You already had 1\. Left out 3 damaged games\. Game 2: .*unicorn/,
    );
    expect(keptLinks()).toEqual(['#game?rings=2', '#game?rings=1']);
  });

  test.each([
    ['cut short', fileOf(['#game']).slice(0, -3), 'cut short'],
    ['empty', '', 'not a file of kept games'],
    ['of other JSON', 'null', 'not a file of kept games'],
    ['without a list', fileOf('#game'), 'damaged'],
    ['from a later release', fileOf(['#game'], 2), 'newer'],
    ['too large', ' '.repeat(5e6 + 1), '5 MB'],
  ])('are unchanged by a file that is %s', async (_, text, words) => {
    const record = '{"version":1,"keptGames":["#game?rings=1"]}';
    const items = stubStorage(record);
    expect((await rejectionOf(read(text))).message).toContain(words);
    expect([...items.values()]).toEqual([record]);
  });
});
