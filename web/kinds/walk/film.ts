import { boundsAt } from '../../figure/film.ts';
import { besideButtons, clearOfButtons, type Framing } from '../../figure/framing.ts';
import type { FigureState } from '../../figure/state.ts';
import type { Camera } from '../../settings/place.ts';
import type { Rect } from '../../settings/square.ts';
import { cameraOn } from '../../view/camera.ts';
import { around, grown, overlap, sizeOf } from '../../view/geometry.ts';
import { pieceRadius } from '../../view/marks.ts';
import { type Run, reachOf } from './run.ts';

/** The smallest square, in pixels, that holds three digits. */
const numberedScale = 14.6;

/** Frames the walk up to a move: on its whole board, unless that is so large that the walk would be lost on it. */
export function filmCamera(state: FigureState, { settings, layout, status }: Run, board: Rect): Camera {
  const spare = Math.min(reachOf(settings), 4);
  // Looking a little ahead lets the camera ease out before the piece gets there.
  const ahead = state.playhead.position * (state.playhead.playing ? 1.15 : 1) + 3;
  const bounds = status ? grown(boundsAt(status.milestones, ahead), spare) : around([0, 0], 4);
  const framed = overlap(bounds, board);
  const side = layout && settings.board;
  if (typeof side === 'number' && side <= Math.max(64, 3 * Math.max(...sizeOf(framed)))) {
    const whole: Framing = ([width, height]) => cameraOn(board, width / height);
    const beside = besideButtons(state, whole);
    // On a small phone, making room for the buttons can be what costs the board its numbers.
    const hasNumbers = ({ span }: Camera) => state.size[0] / span >= numberedScale;
    return hasNumbers(whole(state.size)) && !hasNumbers(beside) ? clearOfButtons(state, whole, [status?.at]) : beside;
  }
  return besideButtons(state, ([width, height]) => {
    const tight = cameraOn(framed, width / height);
    // Far out, the spare squares are too small to hold the piece's mark.
    const padding = Math.max(0, pieceRadius + 2 - (spare * width) / tight.span);
    const span = tight.span / (1 - (2 * padding) / Math.min(width, height));
    // Room to spare is given to the board, not to the void past its edge.
    const least = (axis: 0 | 1) => board.low[axis] - 0.5 + (((axis ? height : width) / 2 - padding) * span) / width;
    return { x: Math.max(tight.x, least(0)), y: Math.max(tight.y, least(1)), span };
  });
}
