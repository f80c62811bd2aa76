// A game in a solid as the renderer reads it: a volume of stamps, each of which says who took a cell and when.
import type { Square } from '../../../settings/square.ts';
import type { Projection } from './orbit.ts';
import { axes, type Box, indexInBox, plus, scaled, sidesOf, type Vector, vectorOf } from './vectors.ts';

/**
 * A stamp holds the owner in this many low bits, and the time plus one above them. Stamps therefore grow with time, and
 * 0 is free to mean an empty cell.
 */
export const ownerBits = 5;

export const stampOf = (time: number, owner: number): number => (time + 1) * 2 ** ownerBits + owner;
export const timeOf = (stamp: number): number => (stamp >>> ownerBits) - 1;
export const ownerOf = (stamp: number): number => stamp % 2 ** ownerBits;

/** A box of blocks, each 2^shift cells wide, with a stamp for each. */
export interface Volume {
  blocks: Box;
  shift: number;
  stamps: Uint32Array;
}

/** A brick is a cube of this many blocks to a side. */
export const brickSide = 8;

/** A coarse copy of a volume, with which a ray crosses empty space a brick at a time. */
export interface Bricks {
  sides: Vector;
  /** One less than each brick's least stamp, which wraps round to the greatest number if the brick is empty. */
  earliest: Uint32Array;
  /** A box of blocks that holds every stamp. */
  taken: Box;
}

export function bricksOf({ blocks, stamps }: Volume): Bricks {
  const [width, depth, height] = sidesOf(blocks);
  const sides = sidesOf(blocks).map((side) => Math.ceil(side / brickSide)) as Vector;
  const earliest = new Uint32Array(sides[0] * sides[1] * sides[2]).fill(2 ** 32 - 1);
  const [low, high]: [Vector, Vector] = [
    [width, depth, height],
    [0, 0, 0],
  ];
  for (let row = 0; row < depth * height; row++) {
    const [y, z] = [row % depth, Math.floor(row / depth)];
    const firstBrick = (Math.floor(z / brickSide) * sides[1] + Math.floor(y / brickSide)) * sides[0];
    let [first, last] = [width, -1];
    for (let x = 0, index = row * width; x < width; x++, index++) {
      const stamp = stamps[index] as number;
      if (!stamp) continue;
      const brick = firstBrick + Math.floor(x / brickSide);
      if (stamp <= (earliest[brick] as number)) earliest[brick] = stamp - 1;
      if (last < 0) first = x;
      last = x;
    }
    if (last < 0) continue;
    for (const axis of axes) {
      low[axis] = Math.min(low[axis], [first, y, z][axis] as number);
      high[axis] = Math.max(high[axis], [last, y, z][axis] as number);
    }
  }
  return { sides, earliest, taken: { low: plus(blocks.low, low), high: plus(blocks.low, high) } };
}

/** The octant that is cut out of a solid to show its inside. It lies from `apex` in the direction of `signs`. */
export interface Notch {
  apex: Vector;
  signs: Vector;
}

/** The part of a volume that is on show. */
export interface Voxels {
  volume: Volume;
  /** Cells with a greater stamp than this have not been taken yet, and are hidden. */
  threshold: number;
  /** The one owner whose cells are solid, while the others can be seen through. With 0, all are solid. */
  solo: number;
  notch: Notch;
}

/** Converts a point from cells to blocks. A cell is centred on its coordinates, but block b runs from b to b + 1. */
export const inBlocks = ({ shift }: Volume, point: Vector): Vector =>
  vectorOf((axis) => (point[axis] + 0.5) / 2 ** shift);

/** The notch's apex, moved to the nearest corner of a block so that no block is cut in two. */
export const apexInBlocks = ({ volume, notch }: Voxels): Vector =>
  inBlocks(volume, notch.apex).map(Math.round) as Vector;

/** Follows the ray through a position of the picture, and returns the first visible cell that it meets. */
export function cellSeenAt(voxels: Voxels, projection: Projection, position: Square): Vector | undefined {
  const { volume, threshold, solo, notch } = voxels;
  const apex = apexInBlocks(voxels);
  const eye = inBlocks(volume, projection.eye);
  const ray = plus(inBlocks(volume, projection.pointAt(position)), eye, -1);
  const block = eye.map(Math.floor) as Vector;
  const stepsLeft = Math.hypot(...eye) + Math.hypot(...volume.blocks.high) + 2;
  for (let step = 0; step < 2 * stepsLeft; step++) {
    const stamp = volume.stamps[indexInBox(volume.blocks, block)];
    const isCut = axes.every((axis) => (block[axis] + 0.5 - apex[axis]) * notch.signs[axis] > 0);
    if (stamp && stamp <= threshold && !isCut && (!solo || ownerOf(stamp) === solo))
      return scaled(block, 2 ** volume.shift);
    const exits = vectorOf((axis) => Math.abs((block[axis] + Number(ray[axis] > 0) - eye[axis]) / ray[axis]));
    const nearest = axes.reduce((best, axis) => (exits[axis] < exits[best] || Number.isNaN(exits[best]) ? axis : best));
    block[nearest] += Math.sign(ray[nearest]);
  }
  return undefined;
}
