// Paints a Go board: its wood, the lines that cross in the middle of each square, its star points, and its stones.
import type { Rect, Square } from '../settings/square.ts';
import { fillBoard } from './cell-layer.ts';
import { clamp, eased, grown, overlap } from './geometry.ts';
import type { DrawContext } from './painter.ts';
import { defaultPalette } from './palette.ts';

/** The wood on a light page, and on a dark one. Both are pale enough for black stones, and dark enough for white. */
export const woods = { light: '#e6c17e', dark: '#c39a58' };
const [grainColour, lineColour] = ['#8a5a1c', '#3a2810'];

/** The colour of the second player's stones, as 0xRRGGBB. */
export const whiteStone = 0xf4f2ec;

/** A stone narrower than this many pixels is too small to draw. */
export const smallestStone = 7;

/** A board with more lines than this has the star points of an endless one. */
const mostLines = 25;
/** The star points of a large board are as far apart as those of 19 lines. */
const starGap = 6;

/** The lines that have star points, along an axis of a board from `low` to `high`. Not all outside `near` are listed. */
function starLines(low: number, high: number, near: Square): number[] {
  const count = high - low + 1;
  if (count > mostLines) {
    // The pattern starts from the fourth line if the board begins at 0, and otherwise from the middle.
    const origin = low ? 0 : 3;
    const first = origin + starGap * Math.ceil((Math.max(near[0], low + 2) - origin) / starGap);
    const length = Math.floor((Math.min(near[1], high - 2) - first) / starGap) + 1;
    return Array.from({ length }, (_, index) => first + index * starGap);
  }
  const inset = count < 13 ? 2 : 3;
  const corners = count < 7 ? [] : [low + inset, high - inset];
  return count % 2 && count > 3 ? [...corners, (low + high) / 2] : corners;
}

/** The star points of a board. Those outside `area` may be left out. */
export function starPoints({ low, high }: Rect, area: Rect): Square[] {
  const linesOn = (axis: 0 | 1) => starLines(low[axis], high[axis], [area.low[axis], area.high[axis]]);
  const isMiddle = (axis: 0 | 1, at: number) => 2 * at === low[axis] + high[axis];
  const hasSideStars = Math.max(high[0] - low[0], high[1] - low[1]) + 1 >= 15;
  return linesOn(0)
    .flatMap((x) => linesOn(1).map((y): Square => [x, y]))
    .filter(([x, y]) => hasSideStars || isMiddle(0, x) === isMiddle(1, y));
}

/** A number from 0 to 1 that looks random, but is always the same for one streak of the grain. */
function noise(streak: number): number {
  const mixed = Math.imul(streak ^ (streak >>> 7), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Paints straight grain as broad bands and fine streaks. Each sort fades before it is narrow enough to shimmer. */
function paintGrain({ painter, viewport }: DrawContext, area: Rect): void {
  const [left, top, width, height] = viewport.box(area);
  for (const [perSquare, depth] of [
    [0.4, 0.05],
    [2, 0.045],
    [7, 0.07],
  ] as const) {
    const pitch = viewport.scale / perSquare;
    const opacity = depth * eased(pitch, 1.5, 4);
    const streaks: number[] = [];
    for (let at = Math.floor((area.low[0] - 0.5) * perSquare); opacity && at < (area.high[0] + 0.5) * perSquare; at++) {
      const from = viewport.x((at + noise(2 * at) / 2) / perSquare);
      const to = Math.min(left + width, from + pitch * (0.1 + noise(2 * at + 1) / 2));
      if (to > Math.max(left, from)) streaks.push(Math.max(left, from), top, to - Math.max(left, from), height);
    }
    painter.boxes(streaks, grainColour, opacity);
  }
}

function paintLines({ painter, viewport }: DrawContext, board: Rect, area: Rect): void {
  const { scale } = viewport;
  const opacity = 0.85 * eased(scale, 3, 16);
  if (!opacity) return;
  const [left, bottom] = viewport.pixelOf(area.low);
  const [right, top] = viewport.pixelOf(area.high);
  const width = clamp(scale / 32, 0.8, 2.5);
  const [inner, outer]: [number[], number[]] = [[], []];
  const listOf = (axis: 0 | 1, at: number) => (at === board.low[axis] || at === board.high[axis] ? outer : inner);
  for (let x = area.low[0]; x <= area.high[0]; x++) listOf(0, x).push(viewport.x(x), top, viewport.x(x), bottom);
  for (let y = area.low[1]; y <= area.high[1]; y++) listOf(1, y).push(left, viewport.y(y), right, viewport.y(y));
  painter.lines(inner, lineColour, width, opacity);
  painter.lines(outer, lineColour, 1.8 * width, opacity);
  const radius = Math.max(0.1 * scale, 2.2) * eased(scale, 5, 12);
  for (const star of radius ? starPoints(board, area) : []) {
    if (viewport.shows(star)) painter.disc(...viewport.pixelOf(star), radius, lineColour, lineColour, 0.01);
  }
}

/** Paints the board, and returns a context whose palette is legible on its wood. */
export function paintGoBoard(draw: DrawContext, board: Rect): DrawContext {
  const { viewport, palette } = draw;
  const wood = palette.isDark ? woods.dark : woods.light;
  const area = overlap(board, grown(viewport.squares, 1));
  fillBoard(draw, board, wood);
  paintGrain(draw, area);
  paintLines(draw, board, area);
  const inks = palette.isDark ? defaultPalette(false) : palette;
  return { ...draw, hasStones: true, palette: { ...inks, background: wood, muted: lineColour } };
}

/** Paints a stone on a crossing. `size` is a share of its full width. */
export function paintStone({ painter, viewport }: DrawContext, at: Square, colour: string, size = 1): void {
  const [x, y] = viewport.pixelOf(at);
  const radius = 0.47 * size * viewport.scale;
  const tint = (shift: number, share: number, fill: string) =>
    painter.disc(x + shift * radius, y + shift * radius, share * radius, fill, fill, 0.01);
  const isShaded = radius > 6;
  if (isShaded) tint(0.09, 1, 'rgba(40,20,0,0.3)');
  painter.disc(x, y, radius, colour, 'rgba(40,20,0,0.35)', 0.6);
  // A painter has no gradients, so the light on a stone is a few faint discs, each inside the last.
  for (const share of isShaded ? [0.78, 0.58, 0.4, 0.24] : [])
    tint(0.5 * (share - 1), share, 'rgba(255,255,255,0.065)');
}
