// A solid as it is drawn, at the size of shell 1.

import { cellsIn } from './answers.ts';
import { cross, distance, dot, plus, scaled, type Vector } from './vectors.ts';

export interface Shape {
  faces: Vector[];
  /** Each with the two faces that meet there. */
  edges: { ends: [Vector, Vector]; faces: Vector[] }[];
  /** From the centre to a corner. */
  radius: number;
  /** The largest coordinate. */
  half: number;
}

const tolerance = 1e-6;
const isOn = (face: Vector, point: Vector): boolean => Math.abs(dot(face, point) - 1) < tolerance;

function cornersOf(faces: Vector[]): Vector[] {
  const corners: Vector[] = [];
  for (const [first, a] of faces.entries()) {
    for (const b of faces.slice(first + 1)) {
      for (const c of faces.slice(first + 1)) {
        const sum = plus(plus(cross(a, b), cross(b, c)), cross(c, a));
        const point = scaled(sum, 1 / dot(a, cross(b, c)));
        const isCorner =
          [a, b, c].every((face) => isOn(face, point)) && faces.every((face) => dot(face, point) < 1 + tolerance);
        if (isCorner && corners.every((corner) => distance(corner, point) > tolerance)) corners.push(point);
      }
    }
  }
  return corners;
}

const shapes = new Map<number, Shape>();

/** Takes the engine's faces. No two solids have as many. */
export function shapeOf(normals: Float64Array): Shape {
  const known = shapes.get(normals.length);
  if (known) return known;
  const faces = cellsIn(normals);
  const corners = cornersOf(faces);
  const edges = corners
    .flatMap((from, index) => corners.slice(index + 1).map((to): [Vector, Vector] => [from, to]))
    .map((ends) => ({ ends, faces: faces.filter((face) => ends.every((end) => isOn(face, end))) }))
    .filter((edge) => edge.faces.length === 2);
  const shape = { faces, edges, radius: Math.hypot(...(corners[0] as Vector)), half: Math.max(...corners.flat()) };
  shapes.set(normals.length, shape);
  return shape;
}
