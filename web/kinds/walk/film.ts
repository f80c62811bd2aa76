import type { Camera } from '../../settings/display.ts';
import type { Rect } from '../../settings/square.ts';
import { cameraOn } from '../../view/camera.ts';
import { around, grown, overlap, sizeOf } from '../../view/geometry.ts';
import { boundsAt, type Run, reachOf } from './run.ts';

/**
 * Moves a second. The film opens slowly enough to follow, gathers speed by a steady factor, and slows into its end.
 * The rates grow with the logarithm of the length, so that any long walk takes about 20 seconds.
 */
export function filmSpeed(move: number, length: number): number {
  const scale = Math.log(length + 2);
  return Math.min(1.1 + (scale / 13) * Math.max(0, move - 3), 1.3 + (scale / 5.5) * Math.max(0, length - move));
}

/** Frames the walk up to a move: on its whole board, unless that is so large that the walk would be lost on it. */
export function filmCamera({ settings, layout, status }: Run, board: Rect, move: number, aspect: number): Camera {
  // Looking a little ahead lets the camera ease out before the piece gets there.
  const bounds = status ? grown(boundsAt(status, move * 1.15 + 3), Math.min(reachOf(settings), 4)) : around([0, 0], 4);
  const framed = overlap(bounds, board);
  const side = layout && settings.board;
  if (typeof side === 'number' && side <= Math.max(64, 3 * Math.max(...sizeOf(framed)))) return cameraOn(board, aspect);
  // The margin keeps the piece's mark in the picture.
  const { x, y, span } = cameraOn(framed, aspect, 1.06);
  // Room to spare is given to the board, not to the void past its edge.
  const least = (axis: 0 | 1) => board.low[axis] - 0.5 + (span * 0.47) / (axis ? aspect : 1);
  return { x: Math.max(x, least(0)), y: Math.max(y, least(1)), span };
}
