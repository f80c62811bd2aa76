// Moves labels that would overlap just far enough apart to be read. Positions are pixels from the picture's middle.

import type { Square } from '../../../settings/square.ts';
import { clamp } from '../../../view/geometry.ts';
import type { Size } from '../../../view/viewport.ts';

export interface LabelBox {
  centre: Square;
  /** Half of the width, and half of the height. */
  half: Size;
}

const gap = 2;
/** Parting two labels may push either onto a third, so the work is repeated up to this many times. */
const mostRounds = 80;

/** Parts two boxes the shorter way, and says whether they overlapped. The first makes `share` of the move. */
function part(first: LabelBox, second: LabelBox, share: number): boolean {
  const depthAlong = (axis: 0 | 1) =>
    first.half[axis] + second.half[axis] + gap - Math.abs(first.centre[axis] - second.centre[axis]);
  const axis = depthAlong(0) < depthAlong(1) ? 0 : 1;
  const depth = depthAlong(axis);
  if (depth < gap / 4) return false;
  const push = first.centre[axis] < second.centre[axis] ? -depth : depth;
  first.centre[axis] += push * share;
  second.centre[axis] -= push * (1 - share);
  return true;
}

/** Gives the boxes clear of each other and of `obstacle`. A box whose centre is in the picture stays wholly in it. */
export function spreadApart(wanted: LabelBox[], obstacle: LabelBox, size: Size): LabelBox[] {
  const boxes = wanted.map(({ centre, half }): LabelBox => ({ centre: [...centre], half }));
  const inPicture = boxes.filter(({ centre: [x, y] }) => Math.abs(x) < size[0] / 2 && Math.abs(y) < size[1] / 2);
  for (let round = 0, hasMoved = true; hasMoved && round < mostRounds; round++) {
    hasMoved = false;
    for (const [index, box] of inPicture.entries()) {
      for (const axis of [0, 1] as const) {
        const room = size[axis] / 2 - box.half[axis] - gap;
        box.centre[axis] = clamp(box.centre[axis], -room, room);
      }
      if (part(box, obstacle, 1)) hasMoved = true;
      for (const other of inPicture.slice(0, index)) if (part(box, other, 0.5)) hasMoved = true;
    }
  }
  return boxes;
}
