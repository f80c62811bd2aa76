// Draws one walker's pane. Chances are light on a dark ground, whatever the page's theme.

import { gridInExport } from '../../figure/camera.ts';
import { type HighlightLayer, highlightLayer } from '../../run/highlight.ts';
import type { Grid, Rect, Square } from '../../settings/square.ts';
import { paintBoard, paintChessboards } from '../../view/board-layer.ts';
import { paintCells } from '../../view/cell-layer.ts';
import {
  areaOf,
  around,
  clamp,
  eased,
  forEachSquare,
  grown,
  indexIn,
  mixSquares,
  overlap,
} from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import { defaultPalette } from '../../view/palette.ts';
import { darkInk, Ramp } from '../../view/ramp.ts';
import { badge, dot, label, labelSize, outline, pieceIcon } from '../../view/shapes.ts';
import { type Box, squaresOf, type Viewport } from '../../view/viewport.ts';
import { meetingOnShow, type WaveMoment } from './moment.ts';
import type { Detail, Snapshot, Terrain } from './session.ts';
import { signed } from './words.ts';

export const nightPalette = defaultPalette(true);
const signColours = { plus: '#7ee0ff', minus: '#ffb3c7' };
const wallRamp = new Ramp([[122, 140, 178]], 0, 1);
const markedRamp = new Ramp([[94, 234, 170]], 0, 1);

/** The least width of a square, in pixels, for each thing that is drawn. */
const leastScale = { squares: 7, leaps: 18, markedRings: 9, everyNumber: 170 };
/** With more leaps in sight than this, only one square's numbers are written out. */
const mostNumbers = 8;
/** So few marked squares get a ring each, however far out the picture is. */
const mostRings = 12;
const mostCells = 1500;
/** A square with a fainter shade than this looks empty. */
const faintestShade = 0.02;
const endlessBoard = around([0, 0], 1e7);

/** The shade that gets the brightest colour. Close up the squares are dimmer, so that their numbers stand out. */
const topShade = ({ scale }: Viewport): number => 1 + 0.6 * eased(scale, leastScale.leaps - 6, leastScale.leaps + 10);

const boardOf = ({ board }: WaveMoment['settings'], wave: WaveMoment['wave']): Rect =>
  board !== 'infinite' && wave ? wave.area : endlessBoard;

export const detailOf = ({ scale }: Viewport): Detail =>
  scale >= leastScale.leaps ? 'leaps' : scale >= leastScale.squares ? 'squares' : 'blended';

/** What the engine has given for the panes. */
export interface Layers {
  snapshot?: Snapshot;
  terrain?: Terrain;
  highlight?: HighlightLayer;
}

export function layersOf(
  { state, settings, answers, wave, walkers, status, time, isEnd }: WaveMoment,
  viewport: Viewport,
): Layers {
  if (!wave) return {};
  const { width } = viewport;
  const grid = viewport.grid(wave.area, Math.max(0.6 / (state.resolution ?? 1), width / mostCells));
  // Two panes show the same squares, so a part of a print may need any of its rows' squares.
  const part: Box | undefined =
    state.part && (walkers.length > 1 ? [0, state.part[1], width, state.part[3]] : state.part);
  const finest = part && grid.shift ? gridInExport({ ...state, part }, viewport, wave.area, mostCells) : grid;
  // A running wave has moved on by the time that it is asked, and is shown wherever it has got to.
  const [move, version] = isEnd ? [Infinity, status?.moves] : [Math.floor(time)];
  const hasTerrain = settings.only.bytecode || settings.marked.bytecode;
  return {
    snapshot: answers.latest('snapshot', [move, finest, detailOf(viewport)], { version })[0],
    terrain: hasTerrain ? answers.latest('terrain', [grid])[0] : undefined,
    highlight: highlightLayer({ ...state, part }, answers, viewport, boardOf(settings, wave)),
  };
}

function paintTerrain(draw: DrawContext, { grid, walls, marked, markedCells }: Terrain): void {
  paintCells(draw, grid, walls, { ramp: wallRamp, top: 1, shownUntil: 1, isOpacity: true }, 0.6);
  if (draw.viewport.scale < leastScale.markedRings && markedCells > mostRings) {
    paintCells(draw, grid, marked, { ramp: markedRamp, top: 1, shownUntil: 1, isOpacity: true }, 0.16);
    return;
  }
  forEachSquare(markedCells ? grid.cells : around([0, 0], -1), (cell) => {
    if (!marked[indexIn(grid.cells, cell)]) return;
    const square = squaresOf({ cells: around(cell, 0), shift: grid.shift }).low;
    // Round a small square, an outline would hide the peak that gathers there.
    if (draw.viewport.scale < leastScale.markedRings) dot(draw, square, 0, 11, '#0000', markedRamp.colour(0));
    else outline(draw, square, markedRamp.colour(0));
  });
}

function paintLines({ painter, viewport }: DrawContext, board: Rect, colour: string): void {
  const area = overlap(board, viewport.squares);
  const [left, top, width, height] = viewport.box(area);
  const ends: number[] = [];
  for (let x = left; x < left + width + 1; x += viewport.scale) ends.push(x, top, x, top + height);
  for (let y = top; y < top + height + 1; y += viewport.scale) ends.push(left, y, left + width, y);
  painter.lines(ends, colour, 1, 0.16 * eased(viewport.scale, leastScale.squares, 24));
}

/** A leap that holds a number. */
interface Held {
  square: Square;
  leap: Square;
  number: number;
}

function heldIn(area: Rect, cells: Rect, leaps: Square[], numbers: Float64Array): Held[] {
  const held: Held[] = [];
  forEachSquare(area, (square) => {
    for (const [index, leap] of leaps.entries()) {
      const number = numbers[indexIn(cells, square) * leaps.length + index] as number;
      if (Math.abs(number) > 1e-9) held.push({ square, leap, number });
    }
  });
  return held;
}

/** The point that lies `squares` from a leap's own square, along the leap. */
function along({ square: [x, y], leap: [dx, dy] }: Held, squares: number): Square {
  const share = squares / Math.hypot(dx, dy);
  return [x + share * dx, y + share * dy];
}

/** Draws each number as a spoke along its leap, with a colour for its sign, and writes out those that there is room for. */
function paintLeaps(draw: DrawContext, moment: WaveMoment, held: Held[]): void {
  const { painter, viewport } = draw;
  const { state, opening, time } = moment;
  const ends = (...points: Square[]) => points.flatMap(([x, y]) => [viewport.x(x), viewport.y(y)]);
  const colourOf = ({ number }: Held) => (number > 0 ? signColours.plus : signColours.minus);
  const largest = held.reduce((most, { number }) => Math.max(most, Math.abs(number)), 0);
  const focus = meetingOnShow(moment)?.square ?? state.local.pinned ?? (opening && moment.wave?.start);
  const written = held.filter(({ square }) => held.length <= mostNumbers || String(square) === String(focus));
  for (const colour of Object.values(signColours)) {
    const spokes = held
      .filter((one) => colourOf(one) === colour)
      .flatMap((one) => ends(along(one, 0.24), along(one, 0.3 + 0.18 * Math.sqrt(Math.abs(one.number) / largest))));
    painter.lines(spokes, darkInk, clamp(viewport.scale / 16, 2.1, 5) + 1.5);
    painter.lines(spokes, colour, clamp(viewport.scale / 16, 2.1, 5));
  }
  if (viewport.scale >= leastScale.everyNumber) {
    for (const one of held) badge(draw, along(one, 0.37), signed(one.number), 10, colourOf(one), darkInk);
    return;
  }
  // In a film, a number flies in from the square that its leap leads back to.
  const arrived = opening && time >= 1 ? eased(time % 1, 0, 0.3) : 1;
  const size = clamp(viewport.scale / 4.4, 10.5, 15);
  for (const one of written)
    painter.lines(ends(along(one, 0.5), along(one, Math.hypot(...one.leap))), colourOf(one), 1.5, 0.7);
  for (const one of written) {
    const length = Math.hypot(...one.leap);
    const share = written.every(({ square }) => square === one.square) ? 0.72 : 0.33;
    const rest = along(
      one,
      Math.min(share * length, (0.36 * Math.min(viewport.width, viewport.height)) / viewport.scale),
    );
    const [x = 0, y = 0] = ends(mixSquares(along(one, length), rest, arrived));
    const text = signed(one.number);
    const half = 0.3 * size * (text.length - 1.6);
    painter.lines([x - half, y, x + half, y], colourOf(one), size + 7);
    painter.text(text, x, y, size, darkInk, 700);
  }
}

function paintCloseUp(
  draw: DrawContext,
  moment: WaveMoment,
  { grid, numbers, walkers, move }: Snapshot,
  index: number,
): void {
  const { shades, leaps } = walkers[index] ?? {};
  const area = overlap(grid.cells, draw.viewport.squares);
  if (!numbers || !shades || !leaps || !moment.wave || draw.viewport.scale < leastScale.leaps) return;
  const size = 0.8 * labelSize(draw, String(numbers.reduce((most, number) => Math.max(most, number), 0)).length);
  const isAtStart = !move && moment.settings.start !== 'everywhere';
  // An author's colours may begin with any, on which the muted ink would be lost.
  const hasOwnGround = Array.isArray(moment.settings.palette) && !draw.hasStones;
  const labelled = { ...draw, occupied: isAtStart ? moment.wave.start : undefined };
  forEachSquare(area, (square) => {
    const at = indexIn(grid.cells, square);
    const shade = (shades[at] as number) / topShade(draw.viewport);
    if (size)
      label(
        labelled,
        square,
        String(numbers[at]),
        Math.min(size, 18),
        shade > faintestShade || hasOwnGround ? moment.ramp.ink(shade) : draw.palette.muted,
      );
  });
  const meeting = meetingOnShow(moment);
  paintLeaps(
    draw,
    moment,
    heldIn(meeting ? overlap(area, around(meeting.square, 0)) : area, grid.cells, moment.wave.leaps, leaps),
  );
  if (isAtStart) pieceIcon(draw, moment.wave.start, 0.5, '#fff', darkInk);
}

/** On a Go board a square that the piece may be on has a stone, and far out the wood shows through faint chances. */
function paintChances(draw: DrawContext, { settings, ramp }: WaveMoment, grid: Grid, shades: Float32Array): void {
  const { viewport } = draw;
  const top = topShade(viewport);
  const isOnWood = settings.grid === 'go';
  if (!isOnWood || grid.shift || viewport.scale < leastScale.leaps) {
    paintCells(draw, grid, shades, { ramp, top, shownUntil: Infinity, isOpacity: isOnWood });
    return;
  }
  forEachSquare(overlap(grid.cells, viewport.squares), (square) => {
    const shade = (shades[indexIn(grid.cells, square)] as number) / top;
    if (shade > faintestShade) dot(draw, square, 0.46, 0, ramp.colour(shade), ramp.colour(shade));
  });
}

export function paintPane(
  plain: DrawContext,
  moment: WaveMoment,
  { snapshot, terrain, highlight }: Layers,
  index: number,
): void {
  const { painter, viewport } = plain;
  const { settings, wave, ramp } = moment;
  const { grid } = settings;
  const inView = grown(viewport.squares, 1);
  const board = boardOf(settings, wave);
  const shown = overlap(board, inView);
  painter.boxes([0, 0, viewport.width, viewport.height], nightPalette.background);
  if (!areaOf(shown)) return;
  painter.boxes(viewport.box(shown), ramp.colour(0));
  const draw = grid === 'go' ? paintBoard(plain, board, { grid }) : plain;
  const shades = snapshot?.walkers[index]?.shades;
  if (snapshot && shades) paintChances(draw, moment, snapshot.grid, shades);
  if (terrain) paintTerrain(draw, terrain);
  highlight?.paint(draw);
  // Chequers would hide which colour the piece is on, so lines stand for them.
  if ((grid === 'chequers' || grid === 'boards') && viewport.scale > leastScale.squares)
    paintLines(draw, shown, ramp.ink(0));
  paintChessboards(draw, board, { grid });
  if (snapshot) paintCloseUp(draw, moment, snapshot, index);
}
