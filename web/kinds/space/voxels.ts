// Cells in space, each stamped with who took it and when.
import type { Square } from '../../settings/square.ts';
import type { Projection } from './orbit.ts';
import { axes, type Box, indexInBox, plus, scaled, type Vector, vectorOf } from './vectors.ts';

/** A stamp is one more than a time, above this many bits of owner. 0 is a cell that is not there. */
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

/** The eighth of space that lies from `apex` in the direction of `signs`. */
export interface Notch {
  apex: Vector;
  signs: Vector;
}

/** The part of a volume that is on show. */
export interface Voxels {
  volume: Volume;
  /** The last stamp on show. */
  threshold: number;
  /** What is cut away. */
  notch: Notch;
}

/** Cells are centred on their coordinates, but block b runs from b to b + 1. */
export const inBlocks = ({ shift }: Volume, point: Vector): Vector =>
  vectorOf((axis) => (point[axis] + 0.5) / 2 ** shift);

/** The notch with its apex on the nearest corner of a block, so that no block is cut in two. */
export const apexInBlocks = ({ volume, notch }: Voxels): Vector =>
  inBlocks(volume, notch.apex).map(Math.round) as Vector;

/** The first cell on show at a position of the picture. */
export function cellSeenAt(voxels: Voxels, projection: Projection, position: Square): Vector | undefined {
  const { volume, threshold, notch } = voxels;
  const apex = apexInBlocks(voxels);
  const eye = inBlocks(volume, projection.eye);
  const ray = plus(inBlocks(volume, projection.pointAt(position)), eye, -1);
  const block = eye.map(Math.floor) as Vector;
  const stepsLeft = Math.hypot(...eye) + Math.hypot(...volume.blocks.high) + 2;
  for (let step = 0; step < 2 * stepsLeft; step++) {
    const stamp = volume.stamps[indexInBox(volume.blocks, block)];
    const isCut = axes.every((axis) => (block[axis] + 0.5 - apex[axis]) * notch.signs[axis] > 0);
    if (stamp && stamp <= threshold && !isCut) return scaled(block, 2 ** volume.shift);
    const exits = vectorOf((axis) => Math.abs((block[axis] + Number(ray[axis] > 0) - eye[axis]) / ray[axis]));
    const nearest = axes.reduce((best, axis) => (exits[axis] < exits[best] || Number.isNaN(exits[best]) ? axis : best));
    block[nearest] += Math.sign(ray[nearest]);
  }
  return undefined;
}
