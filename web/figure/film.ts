import skipIcon from '#icon/outline/player-skip-forward';
import type { Rect } from '../settings/square.ts';
import { clamp, mixSquares } from '../view/geometry.ts';
import type { Action } from './caption.ts';

export const skip: Action = { id: 'skip', label: 'Skip', icon: skipIcon, run: (figure) => figure.seek(Infinity) };

/** In moves a second: any faster, and a single move cannot be followed. */
export const readableSpeed = 5;

/**
 * Moves a second. A film opens slowly enough to follow, and then gathers speed by a steady factor. That grows with the
 * logarithm of the length, so any long film takes about the same time.
 */
export const gatheringSpeed = (move: number, length: number): number =>
  1.1 + (Math.log(length + 2) / 13) * Math.max(0, move - 3);

/** As `gatheringSpeed`, but it slows into its end. It takes about 20 seconds. */
export const filmSpeed = (move: number, length: number): number =>
  Math.min(gatheringSpeed(move, length), 1.3 + (Math.log(length + 2) / 5.5) * Math.max(0, length - move));

/** The bounds of a figure as it stood after a move. */
export interface Milestone {
  move: number;
  bounds: Rect;
}

/** The bounds after any move, growing smoothly from milestone to milestone. There must be at least one. */
export function boundsAt(milestones: Milestone[], move: number): Rect {
  const reached = milestones.findIndex((milestone, index) => index > 0 && milestone.move >= move);
  // Past the last milestone the index is -1, which `at` reads as the last.
  const after = milestones.at(reached) as Milestone;
  const before = milestones.at(reached - 1) ?? after;
  const share = after.move > before.move ? clamp((move - before.move) / (after.move - before.move), 0, 1) : 1;
  const corner = (name: keyof Rect) => mixSquares(before.bounds[name], after.bounds[name], share);
  return { low: corner('low'), high: corner('high') };
}
