import type { Standing } from '../../engine/host/walk-session.ts';
import type { Rect } from '../../settings/square.ts';
import { clamp, mix, perAxis } from '../../view/geometry.ts';

/** Around the walk up to a move. It grows smoothly between the engine's milestones. */
export function boundsAt({ milestones }: Standing, move: number): Rect {
  let next = 5;
  while (next + 5 < milestones.length && (milestones[next] as number) < move) next += 5;
  const [before = 0, after = 0] = [milestones[next - 5], milestones[next]];
  const share = after > before ? clamp((move - before) / (after - before), 0, 1) : 1;
  const column = (index: number) =>
    mix(milestones[next - 5 + index] as number, milestones[next + index] as number, share);
  return { low: perAxis((axis) => column(1 + axis)), high: perAxis((axis) => column(3 + axis)) };
}

/**
 * Moves a second. The film opens slowly enough to follow, gathers speed by a steady factor, and slows into its end.
 * The rates grow with the logarithm of the length, so that any long walk takes about 20 seconds.
 */
export function filmSpeed(move: number, length: number): number {
  const scale = Math.log(length + 2);
  return Math.min(1.1 + (scale / 13) * Math.max(0, move - 3), 1.3 + (scale / 5.5) * (length - move));
}
