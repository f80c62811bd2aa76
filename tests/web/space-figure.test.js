import { describe, expect, test } from 'vitest';
import { game, gameBoard, numberAt } from '../../dist/engine.js';
import { cameraOnShow, steer } from '../../web/figure/camera.ts';
import { dismiss } from '../../web/figure/input.ts';
import { withDisplay } from '../../web/figure/model.ts';
import { play, positionOnShow, seek } from '../../web/figure/playback.ts';
import { edit, linkTo } from '../../web/figure/settings.ts';
import { spaceKind } from '../../web/kinds/game/solid/index.ts';
import { shapeOf } from '../../web/kinds/game/solid/moment.ts';
import { spacePage } from '../../web/kinds/game/solid/page/index.ts';
import { bricksOf } from '../../web/kinds/game/solid/voxels.ts';
import { writeLink } from '../../web/settings/link.ts';
import { callsOf } from '../support/drawing.js';
import { figureOf, load, openFigure, press, rest, startFigure, tap, wordsOf } from '../support/figure.js';
import { openPage } from '../support/page-state.js';

const icosahedron = '#space?preset=knight-in-icosahedron';
/** Computed by a plain program that sorts the cells. */
const opening = [1, 29, 16, 5, 8, 2, 10, 6, 17, 3, 12, 9];
const trap = { moves: 169_061, number: 162_136, cell: [10, 21, -24] };

const textsOf = ({ frame }) => callsOf(frame).flatMap(([name, text]) => (name === 'text' ? [Number(text)] : []));
const cardOn = async (figure, square) => (await tap(figure, square)).frame.controls?.card?.text;

/** The cells a knight's leap from one. */
const knightFrom = (cell) =>
  Array.from({ length: 125 }, (_, i) => [i % 5, Math.floor(i / 5) % 5, Math.floor(i / 25)].map((part) => part - 2))
    .filter((leap) => String(leap.map(Math.abs).sort()) === '0,1,2')
    .map((leap) => leap.map((part, axis) => part + cell[axis]));

/** A figure that lists in `asked` what it asks the engine. */
function overheard(link) {
  const asked = [];
  const adapt = (kind) => {
    function open(...args) {
      const session = kind.sessions.open(...args);
      return { close: () => session.close(), ask: (...query) => asked.push(query[0]) && session.ask(...query) };
    }
    return { ...kind, sessions: { open } };
  };
  return { asked, figure: startFigure(link, adapt) };
}

async function moving(values, prefersStillness = false) {
  const figure = figureOf(spaceKind, { prefersStillness });
  load(figure, values);
  figure.wake();
  return rest(figure);
}

describe('the knight in the icosahedron', () => {
  test('tells each of its first hops, among the 24 cells in reach', async () => {
    const figure = await openFigure(icosahedron);
    for (let move = 0; move < opening.length - 1; move++) {
      figure.update(seek, move);
      expect(wordsOf(await rest(figure))).toMatch(`From ${opening[move]}, it leaps to ${opening[move + 1]}.`);
    }
    figure.update(seek, 0);
    const inReach = await Promise.all(
      knightFrom([0, 0, 0]).map((square) => numberAt({ solid: 'icosahedron', square })),
    );
    expect(textsOf(figure).sort()).toEqual([1, ...inReach].sort());
  });

  test('ends on its trap, says whose order this is, and shows the 24 cells round it when asked', async () => {
    const figure = await openFigure(icosahedron);
    expect(wordsOf(figure)).toMatch(/^Trapped on 162136\. .* 169,061 times\. The icosahedron’s .* Knightwalk’s own\.$/);
    expect(figure.frame.result).toEqual(await game({ solid: 'icosahedron', players: 'knight', turn: 'leap' }));
    expect(textsOf(figure)).toEqual([]);

    await press(figure, 'trap');
    const round = await Promise.all(knightFrom(trap.cell).map((square) => numberAt({ solid: 'icosahedron', square })));
    expect(textsOf(figure).sort()).toEqual(round.sort());
    expect(await cardOn(figure, [0, 0])).toBe('162136 at (10, 21, -24): visited on move 169,061');
    expect(textsOf(await openFigure(writeLink(linkTo(figure)))).sort()).toEqual(round);
    await press(figure, 'whole');
    expect(textsOf(figure)).toEqual([]);
  });

  test.each([
    [336, 300],
    [270, 250],
  ])('has readable numbers round its trap, none on another, in %i×%i pixels', async (...size) => {
    const figure = await openFigure(icosahedron);
    figure.update(withDisplay, { size });
    await press(await rest(figure), 'trap');
    const labels = callsOf(figure.frame).filter(([name]) => name === 'text');
    const boxes = labels.map(([, text, x, y, font]) => ({ x, y, width: 0.6 * font * text.length, font }));
    expect(boxes).toHaveLength(24);
    for (const [index, box] of boxes.entries()) {
      expect(box.font).toBeGreaterThan(size[0] / 31);
      expect(Math.abs(box.x - size[0] / 2) + box.width / 2).toBeLessThan(size[0] / 2);
      const isOn = (other) => Math.abs(other.x - box.x) < box.width && Math.abs(other.y - box.y) < box.font;
      expect(boxes.slice(0, index).filter(isOn)).toEqual([]);
    }
  });

  test('is turned and scrubbed with no work in the engine', async () => {
    const { asked, figure } = overheard(icosahedron);
    await rest(figure);
    expect(asked.splice(0)).toContain('stamps');
    for (let move = trap.moves; move >= 0.5; move *= 0.7) {
      figure.update(seek, Math.floor(move));
      await rest(figure);
    }
    figure.update(steer, figure.frame.picture, { drag: [40, 10] });
    await rest(figure);
    expect(asked).toEqual([]);
  });

  test('its film hops slowly, turns gently with no cut, and ends inside at the trap', async () => {
    const figure = await moving({ preset: 'knight-in-icosahedron' });
    figure.update(play, figure);
    const frames = [];
    while (figure.state.playhead.playing) {
      figure.tick(1 / 20);
      frames.push({ move: positionOnShow(figure), ...cameraOnShow(await rest(figure)) });
    }
    expect(frames[5 * 20].move).toBeLessThan(3);
    expect(frames.length / 20).toBeGreaterThan(20);
    expect(frames.length / 20).toBeLessThan(32);
    const steps = frames
      .slice(1)
      .map((frame, index) => [frame.yaw - frames[index].yaw, frame.span / frames[index].span]);
    expect(Math.max(...steps.map(([turn]) => Math.abs(turn)))).toBeLessThan(2.5);
    expect(Math.max(...steps.map(([, zoom]) => Math.abs(Math.log(zoom))))).toBeLessThan(0.2);
    expect(Math.max(...frames.map(({ yaw }) => yaw)) - Math.min(...frames.map(({ yaw }) => yaw))).toBeGreaterThan(45);
    const { x, y, z } = cameraOnShow(figure);
    expect([x, y, z]).toEqual(trap.cell);

    figure.update(seek, 5000);
    expect((await rest(figure)).state.camera).toBeNull();
  });

  test('under reduced motion it does not turn, even while it plays', async () => {
    const figure = await moving({ preset: 'knight-in-icosahedron' }, true);
    figure.update(play, figure);
    const angles = new Set();
    while (figure.state.playhead.playing) {
      figure.tick(0.25);
      const { yaw, pitch } = cameraOnShow(await rest(figure));
      angles.add(`${yaw} ${pitch}`);
    }
    expect(angles.size).toBe(1);
  });
});

describe('a new cut is seen', () => {
  const cutAs = (figure, cut) => {
    figure.update(edit, { cut });
    return rest(figure);
  };

  test.each(['half', 'none'])('%s brings the camera out from the trap, and from following', async (cut) => {
    const whole = cameraOnShow(await openFigure(icosahedron));
    const onTrap = await press(await openFigure(icosahedron), 'trap');
    const linked = await openFigure(writeLink(linkTo(onTrap)));
    for (const figure of [onTrap, linked, await openFigure(`${icosahedron}&follow=true`)]) {
      expect(cameraOnShow(figure)).not.toEqual(whole);
      expect(cameraOnShow(await cutAs(figure, cut))).toEqual(whole);
    }
  });

  test('a camera outside the solid stays', async () => {
    expect(linkTo(await cutAs(await openFigure(`${icosahedron}&view=10,20,2`), 'half')).values.view).toBe('10,20,2');
  });

  test('the trap’s layer shows the knight’s eight leaps in it, whichever is chosen first', async () => {
    const leaps = knightFrom(trap.cell).filter(([, , z]) => z === trap.cell[2]);
    const numbers = await Promise.all(leaps.map((square) => numberAt({ solid: 'icosahedron', square })));
    const layerFirst = await press(await openFigure(`${icosahedron}&cut=0`), 'trap');
    const trapFirst = await cutAs(await press(await openFigure(icosahedron), 'trap'), String(trap.cell[2]));
    for (const figure of [layerFirst, trapFirst]) {
      expect(textsOf(figure)).toEqual(expect.arrayContaining(numbers));
      expect(figure.frame.picture.viewport.camera.span).toBeGreaterThan(6);
      expect(wordsOf(figure)).toContain('All 24 cells in reach are visited');
    }
  });

  test('following in a layer keeps to the piece’s, until another is chosen', async () => {
    const figure = await openFigure(`${icosahedron}&cut=0&follow=true`);
    expect(wordsOf(figure)).toMatch(/z\s=\s-24\./);
    expect(cameraOnShow(figure)).toMatchObject({ x: 10, y: 21 });
    expect(wordsOf(await cutAs(figure, '3'))).toMatch(/z\s=\s3\./);
  });
});

test('a volume’s bricks tell a ray when each is first taken, and where all its stamps lie', () => {
  const stamps = new Uint32Array(17 * 9 * 1);
  [stamps[9], stamps[17 + 10], stamps[8 * 17 + 16]] = [70, 40, 99];
  const { sides, earliest, taken } = bricksOf({ blocks: { low: [-8, -4, 0], high: [8, 4, 0] }, shift: 0, stamps });
  const none = 2 ** 32 - 1;
  expect([sides, [...earliest]]).toEqual([
    [3, 2, 1],
    [none, 39, none, none, none, 98],
  ]);
  expect(taken).toEqual({ low: [1, -4, 0], high: [8, 4, 0] });
});

describe('a tap finds the first cell on show', () => {
  // From +x, and from above, the middle of the picture looks along an axis.
  test.each([
    ['view=0,0,1', '(4, 0, 0)'],
    ['view=90,0,1', '(0, 4, 0)'],
    ['view=0,90,1&cut=none', '(0, 0, 4)'],
    ['view=0,90,1&cut=half', '(0, 0, 0)'],
    ['view=0,0,2,0,2,3', '(0, 2, 3)'],
    ['view=0,0,2,0,2,3&cut=none', '(4, 2, 3)'],
    ['view=0,0,1&move=1', '(0, 0, 0)'],
  ])('%s', async (query, cell) => {
    expect(await cardOn(await openFigure(`#space?rings=4&${query}`), [0, 0])).toContain(` at ${cell}: `);
  });

  test('and none beside the solid', async () => {
    expect(await cardOn(await openFigure('#space?rings=4'), [250, 250])).toBeUndefined();
  });
});

describe('a layer', () => {
  test('is at first the one that the camera looks at', async () => {
    const figure = await openFigure(icosahedron);
    const offered = () => figure.frame.controls?.dials[0].options.at(-1);
    expect(offered()).toEqual(['0', 'Layer']);
    await press(figure, 'trap');
    expect(offered()).toEqual([String(trap.cell[2]), 'Layer']);
  });

  test('is a flat board with each cell’s number, owner and move', async () => {
    const figure = await openFigure('#space?base=0&rings=2&cut=1');
    // A343640 begins (0,0,0), (0,0,1), (1,0,1), (1,1,1); the first knight takes 0 and 2, and the second 1 and 3.
    expect(await cardOn(figure, [1, 0])).toBe('2 at (1, 0, 1): taken by player 1 on move 3');
    expect(await cardOn(figure, [1, 1])).toBe('3 at (1, 1, 1): taken by player 2 on move 4');
    expect(await cardOn(figure, [4, 0])).toContain('outside the game’s solid');
    expect(textsOf(figure)).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6, 7, 8, 9]));
  });

  test('says of an empty cell which piece kept each player off it', async () => {
    const board = await gameBoard({ solid: 'cube', rings: 5 });
    const ownerAt = ([x, y, z]) => board[((z + 5) * 11 + y + 5) * 11 + x + 5];
    const layer = Array.from({ length: 25 }, (_, index) => [(index % 5) - 2, Math.floor(index / 5) - 2, 0]);
    const empty = layer.find((cell) => !ownerAt(cell));
    const lowestBy = async (player) => {
      const pieces = knightFrom(empty).filter((cell) => ownerAt(cell) === player);
      return Math.min(...(await Promise.all(pieces.map((square) => numberAt({ solid: 'cube', square })))));
    };
    expect(await cardOn(await openFigure('#space?rings=5&cut=0'), empty.slice(0, 2))).toContain(
      `Kept off: player 1 by the piece on ${await lowestBy(2)}; player 2 by the piece on ${await lowestBy(1)}`,
    );
  });

  test.each([3, 130])('of %i shells has the colours of the board', async (rings) => {
    const options = { solid: 'octahedron', players: '3*knight', rings };
    const figure = await openFigure(`#space?solid=octahedron&players=3*knight&rings=${rings}&cut=-1`);
    const [, image] = callsOf(figure.frame).find(([name]) => name === 'image');
    const pixels = new Uint32Array(image.width * image.height);
    image.fill(pixels);
    const side = 2 * rings + 1;
    const owners = (await gameBoard(options)).subarray((rings - 1) * side * side, rings * side * side);
    const coloursByOwner = new Set(
      Array.from(
        owners,
        (owner, i) => `${owner % 255} ${pixels[(side - 1 - Math.floor(i / side)) * side + (i % side)]}`,
      ),
    );
    // Black, red and blue, with their bytes reversed.
    const expected = [0, 0xff1b1717, 0xff2827d6, 0xffd8b52b].map((pixel, owner) => `${owner} ${pixel}`);
    expect([...coloursByOwner].sort()).toEqual(expected);
  });

  test.each([
    ['missing', 'no WebGL 2'],
    ['lost', 'taken WebGL away'],
    ['broken', 'cannot compile'],
  ])('stands in for the solid while WebGL is %s, and says why', async (lack, words) => {
    const graphics = { lack: () => lack };
    const figure = startFigure('#space?rings=3', (kind) => ({ ...kind, graphics }));
    figure.update(withDisplay, { lack: figure.kind.graphics?.lack() });
    await rest(figure);
    expect(wordsOf(figure)).toContain(words);
    expect(figure.frame.controls?.dials).toEqual([{ setting: 'cut', label: 'Layer', value: '0', range: [-3, 3] }]);
    expect(await cardOn(figure, [0, 0])).toMatch(/^1 at \(0, 0, 0\)/);
    graphics.lack = () => undefined;
    figure.update(withDisplay, { lack: figure.kind.graphics?.lack() });
    expect(wordsOf(await rest(figure))).not.toContain('a layer');
  });
});

test('with no WebGL, the layer on show is that of a leaping piece', async () => {
  const figure = startFigure(icosahedron, (kind) => ({ ...kind, graphics: { lack: () => 'missing' } }));
  figure.update(withDisplay, { lack: figure.kind.graphics?.lack() });
  expect(wordsOf(await rest(figure))).toMatch(/z\s=\s-24\./);
});

test('a layer that the game does not reach says so', async () => {
  expect(wordsOf(await openFigure('#space?rings=5&cut=6'))).toContain('does not reach');
  expect(wordsOf(await openFigure('#space?rings=5&cut=-5'))).not.toContain('does not reach');
});

test('a film can be skipped', async () => {
  const figure = await moving({ rings: '5' });
  figure.update(play, figure);
  expect(wordsOf(await press(figure, 'skip'))).toMatch(/^Red and black knights/);
});

test('a game too wide to draw cell by cell says so', async () => {
  expect(wordsOf(await openFigure('#space?solid=octahedron&rings=130'))).toContain('blocks of 8 cells');
  expect(wordsOf(await openFigure('#space?solid=octahedron&rings=127'))).not.toContain('block');
});

test.each([
  ['tetrahedron', 4, 6],
  ['cube', 6, 12],
  ['octahedron', 8, 12],
  ['dodecahedron', 12, 30],
  ['icosahedron', 20, 30],
])('the %s is drawn with %i faces and %i equal edges', async (solid, faceCount, edgeCount) => {
  const { faces, edges } = shapeOf((await openFigure(`#space?solid=${solid}&rings=0`)).frame.facts.status.faces);
  const lengths = edges.map(({ ends: [a, b] }) => Math.hypot(...a.map((part, axis) => part - b[axis])).toFixed(6));
  expect([faces.length, edges.length, new Set(lengths).size]).toEqual([faceCount, edgeCount, 1]);
});

test('a drag turns it, a zoom keeps its place, and the link holds both', async () => {
  const figure = await openFigure('#space?rings=4&view=10,20,1');
  figure.update(steer, figure.frame.picture, { drag: [-128, 1000] });
  expect(linkTo(figure).values.view).toBe('65,90,1');
  load(figure, { rings: '4', view: '0,0,1', cut: 'none' });
  const before = await cardOn(await rest(figure), [60, 60]);
  figure.update(dismiss, figure);
  figure.update(steer, figure.frame.picture, { zoom: 1.5, about: [256 + 60, 256 - 60] });
  expect(await cardOn(await openFigure(writeLink(linkTo(figure))), [60, 60])).toBe(before);
});

describe('on the page', () => {
  test('the tab opens on the knight in the icosahedron, and a bare link on the defaults', async () => {
    const { page, history } = await openPage('');
    page.switchTo(page.tabs.find(({ name }) => name === 'space'));
    await rest(page.active.figure);
    // Motion is reduced here, so the film is over at once.
    expect(history.fragment).toBe(`${icosahedron}&move=${trap.moves}`);
    expect((await openPage('#space')).figure.state.settings).toMatchObject({ solid: 'cube', turn: 'place', rings: 60 });
  });

  test('the b-file and the CSV list a player’s cells, with z', async () => {
    const { files } = spacePage.exports.downloads(
      await openFigure('#space?players=knight&turn=leap&limit=1&solid=octahedron'),
    );
    const texts = await Promise.all(files.map(async ({ write }) => (await write(undefined, () => {})).text()));
    expect(texts).toEqual(['1\n27\n', '1 1\n2 27\n', 'move,number,x,y,z\n0,1,0,0,0\n1,27,1,0,2\n']);
  });
});
