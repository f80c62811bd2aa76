// A camera that goes round a thing in space.
import type { Camera } from '../../settings/bookmark.ts';
import type { Square } from '../../settings/square.ts';
import { glideShare, type Steering } from '../../view/camera.ts';
import { clamp, mix } from '../../view/geometry.ts';
import type { Size } from '../../view/viewport.ts';
import { between, cross, distance, dot, plus, scaled, type Vector } from './vectors.ts';

/**
 * It looks at x, y, z. Its `span` is a share of the whole thing, so that one camera suits a thing that grows. Angles are
 * in degrees, and at 0 and 0 it looks from +x.
 */
export interface Orbit extends Camera {
  z: number;
  yaw: number;
  pitch: number;
}

export const targetOf = ({ x, y, z }: Orbit): Vector => [x, y, z];
export const aimedAt = (orbit: Orbit, [x, y, z]: Vector): Orbit => ({ ...orbit, x, y, z });

/** From the eye to what it looks at, in radii of the whole. Near enough to give depth, and too far to distort. */
const eyeRadii = 3.8;
/** A ball seen from there looks 4% larger than at its middle. */
const room = 1.04;
const degreesPerPicture = 220;

/** Where points fall on a picture of a given size. Positions on it are in CSS pixels from its middle, with y up. */
export class Projection {
  readonly eye: Vector;
  readonly right: Vector;
  readonly up: Vector;
  readonly forward: Vector;
  /** Pixels to a cell, at the point looked at. */
  readonly scale: number;
  /** From the eye to that point. */
  readonly depth: number;

  /** `radius` is that of the whole. The eye stays outside it, except as far as `nearness`, from 0 to 1, lets it in. */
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

  /** Also gives how many times as large things look there as at the point looked at: 0 or less behind the eye. */
  project(point: Vector): [x: number, y: number, size: number] {
    const offset = plus(point, this.eye, -1);
    const size = this.depth / dot(offset, this.forward);
    return [dot(offset, this.right) * size * this.scale, dot(offset, this.up) * size * this.scale, size];
  }

  /** The point that a position shows, as far away as the point looked at. */
  pointAt([x, y]: Square): Vector {
    return plus(plus(targetOf(this.orbit), this.right, x / this.scale), this.up, y / this.scale);
  }
}

/** Drawing back brings the camera to the middle of the whole again. */
export function clampOrbit(orbit: Orbit, radius: number): Orbit {
  const slack = 1.5 * radius * Math.max(0, 1 - orbit.span);
  const offset = Math.hypot(...targetOf(orbit));
  return offset > slack ? aimedAt(orbit, scaled(targetOf(orbit), slack / offset)) : orbit;
}

/** A drag turns the camera, and a zoom leaves the point that it is about in place. */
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

/** Part of the way from one camera to another, by the shorter way round. */
export function orbitBetween(from: Orbit, to: Orbit, share: number): Orbit {
  const turn = to.yaw - from.yaw - 360 * Math.round((to.yaw - from.yaw) / 360);
  const span = from.span * (to.span / from.span) ** share;
  // The point looked at keeps pace with the zoom, so that the goal stays in the picture.
  const along = Math.abs(to.span - from.span) > span / 100 ? (span - from.span) / (to.span - from.span) : share;
  return aimedAt(
    { ...to, span, yaw: from.yaw + turn * share, pitch: mix(from.pitch, to.pitch, share) },
    between(targetOf(from), targetOf(to), along),
  );
}

/** Where a glide has got to after some seconds: `goal` itself once it has arrived. */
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
