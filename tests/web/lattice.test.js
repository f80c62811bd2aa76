// Checks where the view puts squares and hexagons, against plain geometry.
import { expect, test } from 'vitest';
import { cameraOn, steerCamera } from '../../web/view/camera.ts';
import { fillBoard, paintGrid } from '../../web/view/cell-layer.ts';
import { around, forEachSquare } from '../../web/view/geometry.ts';
import { hexagonLattice, isOnBoard, squareLattice, steppedOn } from '../../web/view/lattice.ts';
import { Viewport } from '../../web/view/viewport.ts';
import { recordingPainter } from '../support/recording-painter.js';

const lattices = [
  ['squares', squareLattice],
  ['hexagons', hexagonLattice],
];
const hexagons = (camera, size = [400, 300]) => new Viewport(camera, ...size, hexagonLattice);
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6));

function cellsOf(area) {
  const cells = [];
  forEachSquare(area, (cell) => cells.push(cell));
  return cells;
}

function callsBy(viewport, paint) {
  const painter = recordingPainter();
  paint({ painter, viewport });
  return painter.calls;
}

test('the hexagon 1,0 is east, 0,1 is 60° anticlockwise from it, and the span is in cell widths', () => {
  const viewport = hexagons({ x: 7, y: -3, span: 4 });
  expect(viewport.pixelOf([7, -3])).toEqual([200, 150]);
  expect(viewport.pixelOf([8, -3])).toEqual([300, 150]);
  expect(viewport.pixelOf([7, -2])).toEqual(near([250, 150 - 100 * Math.sin(Math.PI / 3)]));
});

test.each(lattices)('on %s a pixel lies in the cell with the nearest centre, and that cell is drawn', (_, lattice) => {
  const viewport = new Viewport({ x: 2.3, y: -1.1, span: 7.7 }, 400, 300, lattice);
  const cells = cellsOf(around([2, -1], 9));
  const drawn = new Set();
  viewport.forEachCell(around([0, 0], 99), (cell) => drawn.add(String(cell)));
  for (let left = 0.5; left < 400; left += 13.3) {
    for (let top = 0.5; top < 300; top += 11.5) {
      const gap = ([x, y]) => Math.hypot(viewport.x(x, y) - left, viewport.y(y) - top);
      const nearest = cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
      expect(viewport.squareAt(left, top)).toEqual(nearest);
      expect(drawn.has(String(nearest)) && viewport.shows(nearest)).toBe(true);
    }
  }
  expect(drawn.size).toBeLessThan(100);
});

test('a board of hexagons is a hexagon, which its camera just holds and its ground just covers', () => {
  const board = around([0, 0], 4);
  expect(cellsOf(around([0, 0], 6)).filter((cell) => isOnBoard(hexagonLattice, board, cell))).toHaveLength(61);
  const camera = cameraOn(board, 1, 1, hexagonLattice);
  expect([camera.x, camera.y, camera.span]).toEqual(near([0, 0, 9]));

  const [[, [corners]]] = callsBy(hexagons(camera, [900, 900]), (draw) => fillBoard(draw, board, 'ink'));
  let area = 0;
  for (let i = 0; i < corners.length; i += 2) {
    area += (corners[i] * corners.at(i - 1) - corners.at(i - 2) * corners[i + 1]) / 2;
  }
  expect(area / 100 ** 2).toBeCloseTo(61 * Math.sin(Math.PI / 3));
});

test('a drag and a zoom keep the same hexagon under the finger', () => {
  const camera = { x: 5, y: 9, span: 20 };
  const bounds = { board: around([0, 0], 1000), isBounded: true, home: camera, lattice: hexagonLattice };
  const steered = steerCamera(camera, [400, 300], bounds, { zoom: 1.7, drag: [30, -45], about: [90, 60] });
  expect(hexagons(steered).pointAt(90, 60)).toEqual(near(hexagons(camera).pointAt(60, 105)));
});

test('the cursor keeps to a column of hexagons, and to the board', () => {
  const board = around([0, 0], 4);
  const step = (from, by) => steppedOn(hexagonLattice, board, from, by);
  expect(step(step([0, 0], [0, 1]), [0, 1])).toEqual([-1, 2]);
  expect(step(step([0, 0], [0, -1]), [0, 1])).toEqual([0, 0]);
  expect(step([0, 3], [10, 0])).toEqual([1, 3]);
  expect(step([4, 0], [0, 10])).toEqual([0, 4]);
});

test('a grid is hexagons close up, and far out an image whose corners are where its cells are', () => {
  const grid = { cells: { low: [0, 0], high: [1, 1] }, shift: 0 };
  const raster = { width: 2, height: 2, fill: (pixels) => pixels.set([0xff0000ff, 0, 0, 0]) };
  const paint = (draw) => paintGrid(draw, grid, raster);

  const [[name, polygons, colour], ...others] = callsBy(hexagons({ x: 0, y: 1, span: 4 }), paint);
  expect([name, polygons.length, colour, others]).toEqual(['polygons', 1, 'rgb(255,0,0)', []]);
  expect(polygons[0].filter((_, index) => index % 2 === 0)).toEqual([250, 250, 200, 150, 150, 200]);

  const far = hexagons({ x: 0, y: 1, span: 200 });
  const [[, , [left, top, width, height], , slant]] = callsBy(far, paint);
  expect([left + width - slant * height, top + height]).toEqual(near(far.pixelOf([1.5, -0.5])));
});
