// What the session of a game in a solid says. Players count from 1, and cell numbers from the question's `base`.

import type * as space from '#bindings/space';
import type { GameTotals } from '../shared/session.ts';
import type { Cell } from './types.ts';

export interface SpaceStatus extends GameTotals {
  /** For each shell reached, the first move that lands in it or beyond. */
  arrivals: Float64Array;
  /** The solid's faces as x, y, z, ...: normals, scaled so that shell s reaches to height s over each. */
  faces: Float64Array;
  /** In a leaping game, by player: where it began, and where it stands. */
  starts: Cell[];
  ends: Cell[];
}

/** A `cell` with its `number`, and the `player` and `move` that took it: 0 and `Infinity` if none did. */
export type Visit = space.CellVisit;

/** A player's cell, and those that it can reach or attack from there, from the lowest. */
export interface Reach {
  from: Visit;
  options: Visit[];
}

/** Reads the cell at `index` of a list in which each takes `stride` numbers. */
export const cellIn = (list: ArrayLike<number>, index: number, stride = 3): Cell =>
  [0, 1, 2].map((axis) => list[stride * index + axis]) as Cell;

export const cellsIn = (list: ArrayLike<number>): Cell[] =>
  Array.from({ length: list.length / 3 }, (_, index) => cellIn(list, index));
