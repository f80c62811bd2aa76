// Measures text, wraps it into lines, and places labels so that they do not overlap.
import type { Square } from '../settings/square.ts';
import { clamp } from './geometry.ts';
import { fontFamily } from './painter.ts';
import type { Box, Size } from './viewport.ts';

export interface Font {
  size: number;
  weight: number;
}

/** Gives the width of some text in pixels. */
export type Measure = (text: string, font: Font) => number;

/** Breaks text into at most `most` lines that fit. If some is left over, the last ends in an ellipsis. */
export function wrapText(text: string, widthOf: (line: string) => number, width: number, most: number): string[] {
  const fits = (line: string) => widthOf(line) <= width;
  const lines: string[] = [];
  // A word that is too long for a line, as in a script with no spaces, may break between any two letters.
  const pieces = (text.match(/\S+ ?/g) ?? []).flatMap((word) => (fits(word.trim()) ? [word] : [...word]));
  for (const piece of pieces) {
    const joined = lines.at(-1) + piece;
    if (lines.length && fits(joined.trim())) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  const kept = lines.slice(0, most).map((line) => line.trim());
  if (lines.length <= most) return kept;
  const letters = [...(kept.pop() as string)];
  while (letters.length && !fits(`${letters.join('')}…`)) letters.pop();
  return [...kept, `${letters.join('').trim()}…`];
}

/**
 * Wraps like `wrapText`, but into lines of about equal length, so that centred text leaves no word alone on its last
 * line.
 */
export const wrapEvenly: typeof wrapText = (text, widthOf, width, most) => {
  const lines = wrapText(text, widthOf, width, most);
  for (let narrower = widthOf(text) / lines.length; lines.length > 1 && narrower < width; narrower += width / 20) {
    const even = wrapText(text, widthOf, narrower, lines.length);
    if (even.join(' ') === text) return even;
  }
  return lines;
};

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** Measures text in the painters' font. Where there is no canvas, as in Node.js, it makes a generous guess. */
export const textWidth: Measure = (text, { size, weight }) => {
  ruler ??= typeof OffscreenCanvas === 'function' ? new OffscreenCanvas(1, 1).getContext('2d') : null;
  if (!ruler) return 0.65 * size * text.length;
  ruler.font = `${weight} ${size}px ${fontFamily}`;
  return ruler.measureText(text).width;
};

/** Asks for a label of `size` to be placed `clearance` pixels from the point `at`. */
export interface LabelRequest {
  at: Square;
  clearance: number;
  size: Size;
}

/** The directions in which a label may lie from its point, best first: above, below, beside, and then diagonally. */
const sides = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;
/** The extra distances, in pixels, that a label may move from its point to find room. */
const extraDistances = [0, 16, 36, 60, 90];
/** The least space between two labels, and between a label and the picture's edge. */
const gap = 3;

const overlapArea = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a[0] + a[2], b[0] + b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[1] + a[3], b[1] + b[3]) - Math.max(a[1], b[1]));

const coveredArea = (box: Box, others: Box[]): number =>
  others.reduce((sum, other) => sum + overlapArea(box, other), 0);

export const boxAround = ([x, y]: Square, radius: number): Box => [x - radius, y - radius, 2 * radius, 2 * radius];

/**
 * Places each label in turn inside `room`, as near its point as the earlier labels allow. A label also avoids
 * `obstacles`, but covers one of those rather than another label.
 */
export function placeLabels(requests: LabelRequest[], obstacles: Box[], room: Size): Box[] {
  const taken: Box[] = [];
  return requests.map(({ at: [x, y], clearance, size: [width, height] }) => {
    let best: Box = [gap, gap, width, height];
    let least = Infinity;
    for (const extra of extraDistances) {
      for (const [across, down] of sides) {
        // A cost is an area of overlap in square pixels, and each pixel of extra distance counts as four.
        const detour = 4 * extra;
        if (detour >= least) break;
        const distance = (clearance + extra) / Math.hypot(across, down);
        const left = clamp(x + across * distance + ((across - 1) * width) / 2, gap, room[0] - width - gap);
        const top = clamp(y + down * distance + ((down - 1) * height) / 2, gap, room[1] - height - gap);
        const box: Box = [left, top, width, height];
        const cost = detour + coveredArea(box, obstacles) + 100 * coveredArea(box, taken);
        if (cost < least) [best, least] = [box, cost];
      }
    }
    taken.push([best[0] - gap, best[1] - gap, width + 2 * gap, height + 2 * gap]);
    return best;
  });
}
