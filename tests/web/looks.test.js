// Checks `palette`, `solo` and `highlight`: how they are read, and what each kind draws under them.
import { describe, expect, test } from 'vitest';
import { edit, linkTo } from '../../web/figure/settings.ts';
import { withRoster, withTurn } from '../../web/kinds/game/common/page/players.ts';
import { ownerOf, timeOf } from '../../web/kinds/game/solid/voxels.ts';
import { readLink, writeLink } from '../../web/settings/link.ts';
import { readSettings } from '../../web/settings/schema.ts';
import { around, forEachSquare } from '../../web/view/geometry.ts';
import { playerColours } from '../../web/view/player-colours.ts';
import { inkOn } from '../../web/view/ramp.ts';
import { callsOf } from '../support/drawing.js';
import { openFigure, press, rest, schemas, tap } from '../support/figure.js';
import { pixelsOf } from '../support/recording-painter.js';
import { sampleLookLinks } from './samples/look-links.js';

const read = (kind, values) => readSettings(schemas[kind], (name) => values[name]);

test.each(sampleLookLinks)('the published link $link still opens, and is written the same', async ({ link, texts }) => {
  const figure = await openFigure(link);
  expect(figure.errors).toEqual([]);
  for (const [name, text] of Object.entries(texts)) expect(figure.state.texts.clean(name)).toBe(text);
  expect(writeLink(linkTo(figure))).toBe(link);
});

test.each([
  '#walk?piece=zebra&move=100&view=0,0,20',
  '#game?rings=9&move=100&view=0,0,20',
  '#wave?limit=120&board=8&move=100&view=0,0,20',
])('a new look keeps the question, the move and the camera of %s', async (link) => {
  const figure = await openFigure(link);
  const { question, playhead, camera } = figure.state;
  figure.update(edit, { palette: 'grey', highlight: 'x' });
  expect((await rest(figure)).state).toMatchObject({ question, playhead, camera });
});

describe('palette', () => {
  test.each([
    ['Gray', 'grey'],
    [' "Viridis" ', 'viridis'],
    ['#F00', [0xff0000]],
    ['#264653, #2A9D8F', [0x264653, 0x2a9d8f]],
    ['264653-2a9d8f', [0x264653, 0x2a9d8f]],
    ['https://example.org/palette/264653-2a9d8f', [0x264653, 0x2a9d8f]],
    ["['#264653', '#2a9d8f']", [0x264653, 0x2a9d8f]],
    ['#f00#00f', [0xff0000, 0xff]],
    ['000000\n0x0000ff;', [0, 0xff]],
    [
      ['#f00', '00f'],
      [0xff0000, 0xff],
    ],
  ])('reads %j', (palette, expected) => {
    expect(read('walk', { palette })).toMatchObject({ errors: [], settings: { palette: expected } });
  });

  test.each([
    ['red', /“red” is not a hex colour .* plasma, viridis/],
    ['f00, 12345', /“12345” is not a hex colour/],
    ['#ff000080', /opacity/],
    ['f00 magma', /“magma” is a whole scale/],
    ['#', /“#” is not a hex colour/],
    ['f00 '.repeat(17), /17 colours. Use up to 16/],
  ])('refuses %j', (palette, message) => {
    expect(read('path', { palette }).errors[0].message).toMatch(message);
  });

  test('a link may keep the # of its colours', () => {
    expect(read('game', readLink('#game?palette=#f00,%2300f', schemas).values).settings.palette).toEqual([
      0xff0000, 0xff,
    ]);
  });

  /** Every colour that a frame paints with, as text. Those of an image are written as `rgb(r,g,b)`. */
  const coloursIn = (frame, theme) =>
    callsOf(frame, theme)
      .filter(([, first]) => first.length !== 0)
      .flatMap(([name, ...args]) =>
        name === 'image'
          ? [...new Set(pixelsOf(args[0]))].map((pixel) => `rgb(${new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)})`)
          : args,
      );

  test.each([
    '#path?from=a1&to=h8',
    '#path?from=a1&show=distances',
    '#path?from=a1&to=h8&show=search',
    '#path?from=a1&to=h8&show=graph',
    '#walk?limit=50',
    '#walk?limit=50&paint=direction',
    '#walk?piece=gnu&limit=50000',
    '#game?rings=60',
    '#game?turn=leap&limit=50',
    '#game?turn=colour&rings=4',
    '#space?rings=3&cut=0',
    '#space?players=knight&turn=leap&limit=50&cut=0',
    '#wave?limit=9',
  ])('colours %s in either theme', async (link) => {
    const { frame } = await openFigure(`${link}&palette=123456,123456`);
    for (const theme of ['light', 'dark']) {
      expect(coloursIn(frame, theme).some((colour) => ['#123456', 'rgb(18,52,86)'].includes(colour))).toBe(true);
    }
  });

  test.each([
    ['#walk?limit=50', 'plasma'],
    ['#path?from=a1&show=distances', 'viridis'],
    ['#wave?limit=9', 'magma'],
  ])('%s is drawn in %s unless another scale is named', async (link, own) => {
    const [plain, same, other] = await Promise.all(
      ['', own, 'cividis'].map((name) => openFigure(`${link}&palette=${name}`)),
    );
    expect(coloursIn(same.frame)).toEqual(coloursIn(plain.frame));
    expect(coloursIn(other.frame)).not.toEqual(coloursIn(plain.frame));
  });

  const [black, red, blue] = playerColours;
  test.each([
    ['players=3*knight&palette=00ff00', [0x00ff00, red, blue]],
    ['players=3*knight&palette=d62728', [red, black, blue]],
    ['grid=go', [black, 0xf4f2ec]],
    ['grid=go&palette=000080', [0x000080, 0xf4f2ec]],
    ['grid=go&palette=17171b,d62728', [black, red]],
  ])('under %s the players have their colours', async (settings, expected) => {
    const { frame } = await openFigure(`#game?rings=3&${settings}`);
    expect(frame.facts.colours.slice(0, expected.length)).toEqual(expected);
  });

  test('outranks the host’s colours, and a named scale gives sixteen players one each', async () => {
    const figure = await openFigure('#game?rings=3&palette=00ff00');
    const { facts } = await figure.still({ colours: playerColours.map((_, index) => index) });
    expect(facts.colours.slice(0, 2)).toEqual([0x00ff00, 1]);
    expect(new Set((await openFigure('#game?players=16*knight&rings=3&palette=grey')).frame.facts.colours).size).toBe(
      16,
    );
  });

  test('a label has a contrast of over 4.2 on any colour', () => {
    const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    const luminance = (colour) =>
      [0.0722, 0.7152, 0.2126].reduce(
        (sum, weight, at) => sum + weight * linear(((colour >> (8 * at)) & 255) / 255),
        0.05,
      );
    let worst = Infinity;
    for (let colour = 0; colour < 2 ** 24; colour += 997) {
      const ink = inkOn(colour) === '#fff' ? 0xffffff : Number.parseInt(inkOn(colour).slice(1), 16);
      const ratio = luminance(colour) / luminance(ink);
      worst = Math.min(worst, Math.max(ratio, 1 / ratio));
    }
    expect(worst).toBeGreaterThan(4.2);
  });
});

describe('solo', () => {
  test.each([
    [{ solo: '3' }, /from 1 to 2/],
    [{ solo: '0' }, /from 1 to 2/],
  ])('refuses %j', (values, message) => {
    for (const kind of ['game', 'space']) expect(read(kind, values).errors[0].message).toMatch(message);
  });

  test.each(['players=16*knight', 'players=20*knight&turn=leap&limit=900', 'players=queen&turn=colour'])(
    'far out, only player 2’s squares are opaque under %s',
    async (rules) => {
      const figure = await openFigure(`#game?${rules}&rings=12&solo=2`);
      const cells = around([0, 0], 12);
      const { owners } = await figure.ask('squares', cells);
      const { colours, status } = figure.frame.facts;
      const solo = { player: 2, players: status.players.length, fadedOpacity: 0.2 };
      const bytes = await figure.ask('pixels', { cells, shift: 0 }, status.moves, 12, colours, solo);
      const alphas = [...owners].map((_, index) => bytes[4 * ((24 - Math.floor(index / 25)) * 25 + (index % 25)) + 3]);
      expect(alphas).toEqual([...owners].map((owner) => (owner === 2 ? 255 : owner ? 51 : 0)));
      expect(alphas).toContain(255);
    },
  );

  test.each(['players=3*knight', 'players=3*knight&grid=go', 'players=3*knight&turn=leap&limit=30'])(
    'close up, only player 2 has its full colour under %s',
    async (rules) => {
      const { frame } = await openFigure(`#game?${rules}&rings=4&solo=2&palette=111111,222222,333333`);
      const solid = callsOf(frame).filter(
        (call) => !call.some((value, at) => at > 1 && value > 0 && value < 0.2 && value !== 0.01),
      );
      expect([...new Set(solid.flat().filter((value) => /^#(\d)\1{5}$/.test(value)))]).toEqual(['#222222']);
    },
  );

  test('in a solid, a leaping player is kept apart from those that share its colour', async () => {
    const figure = await openFigure('#space?players=40*knight&turn=leap&limit=400&solo=19&cut=0');
    const hops = await figure.ask('hops', 1, 400);
    const stamps = await figure.ask('stamps', { low: [-20, -20, -20], high: [20, 20, 20] }, 0, 19);
    const moves = [...stamps].filter((stamp) => ownerOf(stamp) === 3).map(timeOf);
    const own = Array.from({ length: 400 }, (_, index) => index + 1).filter((move) => hops[4 * move - 1] === 19);
    expect(own.length).toBeGreaterThan(0);
    expect(moves.sort((a, b) => a - b)).toEqual(own);
  });

  test('a square’s card shows its player alone, and then all again', async () => {
    const figure = await tap(await openFigure('#game?rings=3'), [1, 0]);
    expect((await press(figure, 'solo')).state.settings.solo).toBe(2);
    expect(figure.frame.caption.chips.map(({ toggle }) => toggle.isOn)).toEqual([false, true]);
    expect((await press(figure, 'solo')).state.settings.solo).toBe(null);
  });

  test('follows its player through the page’s edits', () => {
    const { settings } = read('game', { players: 'knight/zebra/camel', solo: 3 });
    const entry = (was) => ({ piece: settings.players[was - 1], was });
    expect(withRoster(settings, [3, 1].map(entry)).solo).toBe('1');
    expect(withRoster(settings, [1, 2].map(entry)).solo).toBe(null);
    expect(withTurn(read('game', { turn: 'colour', solo: 9 }).settings, 'place', 500).solo).toBe(null);
  });
});

describe('highlight', () => {
  /** The squares that a frame tints with the highlight's colour. */
  function highlighted({ picture }) {
    const [name, shapes] = callsOf({ picture }).find(([, , colour]) => ['highlight', '#2fe0d0'].includes(colour));
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const centres =
      name === 'polygons'
        ? shapes.map((corners) => [0, 1].map((axis) => mean(corners.filter((_, index) => index % 2 === axis))))
        : shapes.flatMap((x, at) => (at % 4 ? [] : [[x + shapes[at + 2] / 2, shapes[at + 1] + shapes[at + 3] / 2]]));
    return centres.map((centre) => String(picture.viewport.squareAt(...centre))).sort();
  }

  test.each([
    '#walk?',
    '#walk?show=numbers&',
    '#game?rings=9&',
    '#game?turn=leap&limit=9&',
    '#game?turn=colour&rings=9&',
    '#wave?limit=3&',
  ])('%s fills the primes of Ulam’s spiral', async (link) => {
    const { frame } = await openFigure(`${link}highlight=prime(n) and n<14&view=0,0,9`);
    expect(highlighted(frame)).toEqual(['1,0', '1,1', '-1,1', '-1,-1', '2,0', '2,2'].sort());
  });

  test.each([
    ['numbering=hexagonal&board=2&highlight=1', ['0,0', '1,0', '0,1', '-1,1', '-1,0', '0,-1', '1,-1']],
    ['numbering=snake&base=0&highlight=n=4', ['0,2']],
    ['numbering=diagonal&highlight=abs(x)%2Babs(y)=1', ['0,1', '1,0']],
    ['board=3&highlight=y=0 and 6/x', ['-1,0', '1,0']],
  ])('a walk with %s fills only squares that exist and have a value', async (settings, squares) => {
    const figure = await openFigure(`#walk?${settings}&view=0,0,9`);
    expect([figure.errors, highlighted(figure.frame)]).toEqual([[], squares.sort()]);
  });

  test('far out it is an image with about a square to a pixel', async () => {
    const { frame } = await openFigure('#walk?show=numbers&highlight=n%252&view=0,0,1000000');
    const [, { source, width }, box] = callsOf(frame).find(([name]) => name === 'image');
    expect(box[2] / width).toBeLessThan(1.5);
    expect(source.filter(Boolean).length / source.length).toBeCloseTo(0.5, 2);
  });

  test('the parts of a print have the cells of the whole, as fine as its pixels', async () => {
    const figure = await openFigure('#walk?show=numbers&highlight=x>y&view=0,0,5120');
    const { picture } = await figure.still({ resolution: 10, part: [256, 246, 10, 10] });
    const [, { source, width, height }, box] = callsOf({ picture }).findLast(([name]) => name === 'image');
    expect([box[2] / width, width < 130, height < 130]).toEqual([expect.closeTo(0.1), true, true]);
    const low = picture.viewport.squareAt(box[0] + 0.05, box[1] + box[3] - 0.05);
    const expected = new Uint8Array(width * height);
    forEachSquare({ low: [0, 0], high: [width - 1, height - 1] }, ([x, y]) => {
      expected[(height - 1 - y) * width + x] = low[0] + x > low[1] + y ? 255 : 0;
    });
    expect(source).toEqual(expected);
  });

  test('knows only n, x and y, and is not a setting of paths or solids', () => {
    expect(read('walk', { highlight: 'move' }).errors[0].setting).toBe('highlight');
    expect(['path', 'space'].map((kind) => 'highlight' in schemas[kind])).toEqual([false, false]);
  });
});
