/** A point or a direction in space. z runs up. */
export type Vector = [x: number, y: number, z: number];

/** The cells from `low` to `high`, both included. They are listed by z, then y, then x. */
export interface Box {
  low: Vector;
  high: Vector;
}

export const axes = [0, 1, 2] as const;

/** Builds a vector by calling `part` for each axis. */
export const vectorOf = (part: (axis: 0 | 1 | 2) => number): Vector => [part(0), part(1), part(2)];

/** Returns a + times × b. */
export const plus = (a: Vector, b: Vector, times = 1): Vector => vectorOf((axis) => a[axis] + times * b[axis]);
export const scaled = (a: Vector, factor: number): Vector => plus([0, 0, 0], a, factor);
export const between = (a: Vector, b: Vector, share: number): Vector => plus(a, plus(b, a, -1), share);
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const distance = (a: Vector, b: Vector): number => Math.hypot(...plus(a, b, -1));

export const cross = ([ax, ay, az]: Vector, [bx, by, bz]: Vector): Vector => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];

export const boxAround = (centre: Vector, radius: number): Box => ({
  low: vectorOf((axis) => centre[axis] - radius),
  high: vectorOf((axis) => centre[axis] + radius),
});

export const sidesOf = ({ low, high }: Box): Vector => vectorOf((axis) => high[axis] - low[axis] + 1);

/** A cell's index in the list of a box's cells, or -1 if it is outside the box. */
export function indexInBox(box: Box, cell: Vector): number {
  const [width, depth] = sidesOf(box);
  const [x, y, z] = plus(cell, box.low, -1);
  const isInside = axes.every((axis) => cell[axis] >= box.low[axis] && cell[axis] <= box.high[axis]);
  return isInside ? (z * depth + y) * width + x : -1;
}

/** Reads the cell at `index` of a list in which each takes `stride` numbers. */
export const cellIn = (list: ArrayLike<number>, index: number, stride = 3): Vector =>
  [0, 1, 2].map((axis) => list[stride * index + axis]) as Vector;

export const cellsIn = (list: ArrayLike<number>): Vector[] =>
  Array.from({ length: list.length / 3 }, (_, index) => cellIn(list, index));
