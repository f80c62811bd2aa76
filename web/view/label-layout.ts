import type { Square } from '../settings/square.ts';
import { clamp } from './geometry.ts';
import type { Size } from './viewport.ts';

/** In pixels. */
export type Box = [left: number, top: number, width: number, height: number];

/** A label that is to stand `clearance` pixels from a point. */
export interface Wish {
  at: Square;
  clearance: number;
  size: Size;
}

/** Best first: above, below, beside, and then the corners. */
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
/** How much further out a label may go to find room. */
const reaches = [0, 16, 36, 60, 90];
/** Between two labels, and at the picture's edge. */
const gap = 3;

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a[0] + a[2], b[0] + b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[1] + a[3], b[1] + b[3]) - Math.max(a[1], b[1]));

const covered = (box: Box, others: Box[]): number => others.reduce((sum, other) => sum + shared(box, other), 0);

export const boxAround = ([x, y]: Square, radius: number): Box => [x - radius, y - radius, 2 * radius, 2 * radius];

/**
 * Puts each label in turn inside `room`, as near its point as it can be while off the earlier ones. It also keeps off
 * `obstacles`, but would rather cover one of those than a label.
 */
export function placeLabels(wishes: Wish[], obstacles: Box[], room: Size): Box[] {
  const taken: Box[] = [];
  return wishes.map(({ at: [x, y], clearance, size: [width, height] }) => {
    let best: Box = [gap, gap, width, height];
    let least = Infinity;
    for (const reach of reaches) {
      for (const [across, down] of sides) {
        // In square pixels of what is covered.
        const detour = 4 * reach;
        if (detour >= least) break;
        const distance = (clearance + reach) / Math.hypot(across, down);
        const left = clamp(x + across * distance + ((across - 1) * width) / 2, gap, room[0] - width - gap);
        const top = clamp(y + down * distance + ((down - 1) * height) / 2, gap, room[1] - height - gap);
        const box: Box = [left, top, width, height];
        const cost = detour + covered(box, obstacles) + 100 * covered(box, taken);
        if (cost < least) [best, least] = [box, cost];
      }
    }
    taken.push([best[0] - gap, best[1] - gap, width + 2 * gap, height + 2 * gap]);
    return best;
  });
}
