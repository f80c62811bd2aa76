import type { Camera } from '../settings/place.ts';
import { mix } from './geometry.ts';

/**
 * Part of the way from one flat camera to another, on the path of van Wijk and Nuij. The picture seems to move at one
 * speed, so between two far places the camera draws back, and does not race over the board.
 */
export function flightBetween(from: Camera, to: Camera, share: number): Camera {
  // A plain zoom is the limit of a short flight.
  const distance = Math.max(Math.hypot(to.x - from.x, to.y - from.y), from.span / 1e6);
  const growth = to.span ** 2 - from.span ** 2;
  const start = -Math.asinh((growth + 4 * distance ** 2) / (4 * distance * from.span));
  const end = -Math.asinh((growth - 4 * distance ** 2) / (4 * distance * to.span));
  const now = mix(start, end, share);
  const along = (from.span * Math.sinh(now - start)) / (2 * distance * Math.cosh(now));
  const span = (from.span * Math.cosh(start)) / Math.cosh(now);
  return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), span };
}
