// Colours and paints a walk's trail, and the numbers on its squares.

import type { Legend } from '../../figure/caption.ts';
import type { ChosenColours } from '../../settings/palette.ts';
import { contains, type Rect, type Square, squareIn } from '../../settings/square.ts';
import { formatCount } from '../../settings/text.ts';
import { paintCells } from '../../view/cell-layer.ts';
import { clamp, indexIn, mix, overlap, perAxis } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import { type Ramp, type RampStyle, rampChooser, timeRamp, timeStyles } from '../../view/ramp.ts';
import { addSegment, batches, label, labelSize, trailWidth } from '../../view/shapes.ts';
import { gridOver, type Viewport } from '../../view/viewport.ts';
import type { Numbers } from './model.ts';
import type { Paint } from './schema.ts';
import type { Points, Trail } from './session.ts';

/** How a trail's values become colours: `low` takes the ramp's first, and `high` its last. */
export interface Scale {
  paint: Paint;
  palette: ChosenColours;
  low: number;
  high: number;
}

/** The colours of lateness. The middle one is grey, not white, so that a line of it shows on a light board. */
const coldToHot = [
  [22, 40, 130],
  [50, 110, 215],
  [112, 168, 228],
  [194, 186, 194],
  [242, 156, 96],
  [218, 75, 50],
  [135, 12, 45],
];
const wheel = [
  [232, 62, 98],
  [247, 148, 36],
  [190, 190, 30],
  [52, 175, 96],
  [16, 178, 190],
  [56, 128, 240],
  [134, 92, 235],
  [208, 72, 200],
  [232, 62, 98],
];

/**
 * Shades the time ramp in twelve bands, like a tree's rings. Far out, they show the shape that the frontier had at each
 * time.
 */
const band = (share: number): number => 0.24 - 0.5 * ((share * 11.999) % 1);

/** Gives a function that finds a ramp for a light board, or for a dark one. */
function themed(light: RampStyle, dark = light): typeof timeRamp {
  const [onLight, onDark] = [rampChooser(light), rampChooser(dark)];
  return (isDark, palette = null) => (isDark ? onDark : onLight)(palette);
}

const bandedTime = themed({ ...timeStyles[0], paleness: band }, { ...timeStyles[1], paleness: band });
const ownRamps: Record<Paint, typeof timeRamp> = {
  time: timeRamp,
  lateness: themed({ stops: coldToHot, from: 0, to: 1 }, { stops: coldToHot, from: 0.12, to: 0.88 }),
  // Most leaps lie near an axis, so those to one side of it are paler, and those to the other darker.
  direction: themed({ stops: wheel, from: 0, to: 1, paleness: (share) => 0.3 * Math.sin(8 * Math.PI * share) - 0.05 }),
};

/** A chosen palette is used for any paint as it is for time, where it is cut to show on the board. */
export function rampOf({ paint, palette }: Pick<Scale, 'paint' | 'palette'>, isDark: boolean, forCells = false): Ramp {
  if (forCells && paint === 'time') return bandedTime(isDark, palette);
  return palette ? timeRamp(isDark, palette) : ownRamps[paint](isDark);
}

export const shareOf = ({ low, high }: Scale, value: number): number => (value - low) / (high - low);

/** Whether the lines show every move up to `now`. If not, the raster does. */
export const hasLines = ({ linesUntil, raster }: Trail, now: number): boolean => now <= linesUntil || !raster.length;

/** The colour scale is fitted to about the square of this many values, since a frame is made many times a second. */
const samplesAcross = 48;

/** A sample of the values in the picture, up to the move `now`. */
function valuesInView(trail: Trail, { squares }: Viewport, now: number): number[] {
  const { points, raster, rasterGrid, pointTints, cellTints } = trail;
  const values: number[] = [];
  if (hasLines(trail, now)) {
    const stride = Math.ceil(points.moves.length / samplesAcross ** 2 / 8);
    for (let i = 0; (points.moves[i] as number) <= now; i += stride) {
      if (contains(squares, squareIn(points.squares, i))) values.push(pointTints[i] ?? (points.moves[i] as number));
    }
    if (values.length) return values;
  }
  const { low, high } = overlap(rasterGrid.cells, gridOver(squares, 2 ** rasterGrid.shift).cells);
  for (let i = 0; i < samplesAcross ** 2 && low[0] <= high[0] && low[1] <= high[1]; i++) {
    const shares = [(i % samplesAcross) / samplesAcross, i / samplesAcross ** 2];
    const cell = perAxis((axis) => Math.round(mix(low[axis], high[axis], shares[axis] as number)));
    const index = indexIn(rasterGrid.cells, cell);
    if ((raster[index] as number) <= now) values.push(cellTints[index] ?? (raster[index] as number));
  }
  return values;
}

/** Up to this move, a colour means the same time wherever the reader looks. */
const shortWalk = 40_000;

/**
 * Spreads the colours over what is in the picture. The ends are round, so a small pan seldom recolours it.
 * `bounds` are the walk's at the move `now`.
 */
export function scaleOf(
  trail: Trail | undefined,
  palette: ChosenColours,
  viewport: Viewport,
  now: number,
  bounds?: Rect,
): Scale {
  const paint = trail?.paint ?? 'time';
  // Colours span the moves made so far, so that even a young trail shows its direction.
  const whole = { paint, palette, low: paint === 'lateness' ? -1 : 0, high: paint === 'time' ? Math.max(now, 10) : 1 };
  const seesAll = bounds && contains(viewport.squares, bounds.low) && contains(viewport.squares, bounds.high);
  if (!trail || paint === 'direction' || (paint === 'time' && (now <= shortWalk || seesAll))) return whole;
  const values = new Float64Array(valuesInView(trail, viewport, now)).sort();
  if (!values.length) return whole;
  // A few strays must not take most of the colours.
  const strays = Math.floor(values.length / (paint === 'time' ? 400 : 100));
  const [least, most] = [values[strays] as number, values.at(-1 - strays) as number];
  const step = 10 ** Math.floor(Math.log10(Math.max((most - least) / 6, paint === 'time' ? 1 : 0.1)));
  const low = Math.floor(least / step) * step;
  const high = (Math.floor(most / step) + 1) * step;
  return { paint, palette, low, high: paint === 'time' ? clamp(now, low + 1, high) : high };
}

const signed = (value: number): string => `${value < 0 ? '−' : value ? '+' : ''}${formatCount(Math.abs(value))}`;

export function legendOf(scale: Scale): Legend {
  const { paint, low, high } = scale;
  const labels = {
    time: [`Move ${formatCount(low)}`, formatCount(high)],
    lateness: [`Wait ${signed(low)}`, signed(high)],
    direction: ['Leap →', '↑', '←', '↓', '→'],
  }[paint];
  return { ramp: rampOf(scale, false), darkRamp: rampOf(scale, true), labels };
}

const colourCount = 48;

/** Visits the points whose move is at most `now`. */
export function forEachPoint(
  { moves, squares }: Points,
  now: number,
  visit: (move: number, x: number, y: number, index: number) => void,
): void {
  for (let i = 0; i < moves.length && (moves[i] as number) <= now; i++) {
    visit(moves[i] as number, squares[2 * i] as number, squares[2 * i + 1] as number, i);
  }
}

export interface TrailOptions {
  scale: Scale;
  /** The points lack the walk's early moves. */
  isPartial: boolean;
  isExport: boolean;
}

export function paintTrail(
  draw: DrawContext,
  trail: Trail,
  now: number,
  { scale, isPartial, isExport }: TrailOptions,
): void {
  const { painter, viewport, palette } = draw;
  const { points, pointTints, cellTints } = trail;
  const isLined = hasLines(trail, now);
  if (isPartial || !isLined) {
    const colouring = {
      ramp: rampOf(scale, palette.isDark, true),
      bottom: scale.low,
      top: scale.high,
      shownUntil: Math.fround(now),
      tints: cellTints.length ? cellTints : undefined,
    };
    paintCells(draw, trail.rasterGrid, trail.raster, colouring, isLined ? clamp(2 / viewport.scale, 0.25, 1) : 1);
  }
  if (!isLined) return;

  const ramp = rampOf(scale, palette.isDark);
  const colours = batches(colourCount + 1);
  forEachPoint(points, now, (move, x, y, i) => {
    if (points.moves[i - 1] !== move - 1) return;
    const share = clamp(shareOf(scale, pointTints[i] ?? move), 0, 1);
    const ends = colours[Math.round(share * colourCount)] as number[];
    addSegment(ends, viewport, points.squares[2 * i - 2] as number, points.squares[2 * i - 1] as number, x, y);
  });
  const width = trailWidth(viewport, colours, isExport);
  for (const [index, ends] of colours.entries()) painter.lines(ends, ramp.colour(index / colourCount), width);
}

export function numberOn({ area, values }: Numbers, square: Square): string {
  const number = contains(area, square) ? (values[indexIn(area, square)] as number) : -1;
  return number < 0 ? '' : String(number);
}

/** Gives one font size for all the numbers in the picture, which the longest sets, or 0 if they do not fit. */
export function numberSize(draw: DrawContext, numbers: Numbers): number {
  let digits = 1;
  draw.viewport.forEachCell(numbers.area, (square) => {
    digits = Math.max(digits, numberOn(numbers, square).length);
  });
  return labelSize(draw, digits);
}

export function paintNumbers(draw: DrawContext, numbers: Numbers, size: number): void {
  draw.viewport.forEachCell(numbers.area, (square) =>
    label(draw, square, numberOn(numbers, square), size, draw.palette.muted),
  );
}

/** Visits each square in the picture that the piece has been on, with the trail's colour there and an ink to suit it. */
export function forEachVisited(
  { viewport, palette }: DrawContext,
  { points, pointTints }: Trail,
  now: number,
  scale: Scale,
  visit: (square: Square, fill: string, ink: string) => void,
): void {
  const ramp = rampOf(scale, palette.isDark);
  forEachPoint(points, now, (move, x, y, i) => {
    const share = shareOf(scale, pointTints[i] ?? move);
    if (viewport.shows([x, y])) visit([x, y], ramp.colour(share), ramp.ink(share));
  });
}
