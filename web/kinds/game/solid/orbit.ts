// The camera that orbits a solid: its projection, and the functions that move it.
import type { Camera } from '../../../settings/bookmark.ts';
import type { Square } from '../../../settings/square.ts';
import { glideShare, type Steering } from '../../../view/camera.ts';
import { clamp, mix } from '../../../view/geometry.ts';
import type { Size } from '../../../view/viewport.ts';
import { between, cross, distance, dot, plus, scaled, type Vector } from './vectors.ts';

/**
 * A camera that looks at the target x, y, z. Its `span` is a share of the solid's width, so that one camera suits a
 * solid that grows. Angles are in degrees, and with both at 0 it looks from +x.
 */
export interface Orbit extends Camera {
  z: number;
  yaw: number;
  pitch: number;
}

export const targetOf = ({ x, y, z }: Orbit): Vector => [x, y, z];
export const aimedAt = (orbit: Orbit, [x, y, z]: Vector): Orbit => ({ ...orbit, x, y, z });

/**
 * The distance from the eye to the target, in radii of the solid. It is near enough to give depth, and too far to
 * distort.
 */
const eyeRadii = 3.8;
/** In perspective from that distance, a ball's outline is 4% wider than its diameter. */
const room = 1.04;
/** A drag across the picture's shorter side turns the camera this far. */
const degreesPerPicture = 220;

/**
 * Projects points in space onto a picture of a given size. Positions in the picture are in CSS pixels from its middle,
 * with y up.
 */
export class Projection {
  readonly eye: Vector;
  readonly right: Vector;
  readonly up: Vector;
  readonly forward: Vector;
  /** The width in pixels of a cell at the target. */
  readonly scale: number;
  /** The distance from the eye to the target. */
  readonly depth: number;

  /**
   * `radius` is the solid's. With a `nearness` of 0, zooming in narrows the view and the eye stays outside the solid.
   * With 1, the eye moves in instead.
   */
  constructor(
    readonly orbit: Orbit,
    readonly size: Size,
    readonly radius: number,
    nearness = 0,
  ) {
    const [yaw, pitch] = [(orbit.yaw * Math.PI) / 180, (orbit.pitch * Math.PI) / 180];
    this.forward = [-Math.cos(yaw) * Math.cos(pitch), -Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch)];
    this.right = [-Math.sin(yaw), Math.cos(yaw), 0];
    this.up = cross(this.right, this.forward);
    this.scale = Math.min(...size) / (2 * radius * room * orbit.span);
    this.depth = eyeRadii * radius * Math.max(orbit.span, orbit.span ** nearness);
    this.eye = plus(targetOf(orbit), this.forward, -this.depth);
  }

  /**
   * Returns a point's position in the picture, and the size of things there relative to those at the target. That size
   * is 0 or less behind the eye.
   */
  project(point: Vector): [x: number, y: number, size: number] {
    const offset = plus(point, this.eye, -1);
    const size = this.depth / dot(offset, this.forward);
    return [dot(offset, this.right) * size * this.scale, dot(offset, this.up) * size * this.scale, size];
  }

  /** The point in space that a position of the picture shows, at the target's depth. */
  pointAt([x, y]: Square): Vector {
    return plus(plus(targetOf(this.orbit), this.right, x / this.scale), this.up, y / this.scale);
  }
}

/** Limits how far the target lies from the solid's centre, so that zooming out centres the solid again. */
export function clampOrbit(orbit: Orbit, radius: number): Orbit {
  const slack = 1.5 * radius * Math.max(0, 1 - orbit.span);
  const offset = Math.hypot(...targetOf(orbit));
  return offset > slack ? aimedAt(orbit, scaled(targetOf(orbit), slack / offset)) : orbit;
}

/** Applies a drag, which turns the camera, and a zoom, which leaves the point under the pointer in place. */
export function steerOrbit(projection: Projection, spans: [least: number, most: number], steering: Steering): Orbit {
  const { orbit, size } = projection;
  const { zoom = 1, drag = [0, 0], about = [size[0] / 2, size[1] / 2] } = steering;
  const span = clamp(orbit.span / zoom, ...spans);
  const degrees = degreesPerPicture / Math.min(...size);
  const anchor = projection.pointAt([about[0] - size[0] / 2, size[1] / 2 - about[1]]);
  return aimedAt(
    { ...orbit, span, yaw: orbit.yaw - drag[0] * degrees, pitch: clamp(orbit.pitch + drag[1] * degrees, -90, 90) },
    between(anchor, targetOf(orbit), span / orbit.span),
  );
}

/** The camera at `share` of the way between two others, turning the shorter way round. */
export function orbitBetween(from: Orbit, to: Orbit, share: number): Orbit {
  const turn = to.yaw - from.yaw - 360 * Math.round((to.yaw - from.yaw) / 360);
  const span = from.span * (to.span / from.span) ** share;
  // The target keeps pace with the zoom, so that the goal stays in the picture.
  const along = Math.abs(to.span - from.span) > span / 100 ? (span - from.span) / (to.span - from.span) : share;
  return aimedAt(
    { ...to, span, yaw: from.yaw + turn * share, pitch: mix(from.pitch, to.pitch, share) },
    between(targetOf(from), targetOf(to), along),
  );
}

/**
 * Eases a camera towards `goal` for `seconds`. It returns `goal` itself on arrival, so that a caller can test with
 * `===`.
 */
export function orbitTowards(from: Orbit, goal: Orbit, seconds: number): Orbit {
  const near = orbitBetween(from, goal, glideShare(seconds));
  const gaps = [
    near.yaw - orbitBetween(near, goal, 1).yaw,
    near.pitch - goal.pitch,
    100 * (near.span / goal.span - 1),
    10 * distance(targetOf(near), targetOf(goal)),
  ];
  return gaps.some((gap) => Math.abs(gap) > 0.15) ? near : goal;
}
