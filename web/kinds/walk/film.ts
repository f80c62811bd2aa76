import { besideButtons, clearOfButtons, type Framing } from '../../figure/camera.ts';
import { boundsAt } from '../../figure/playback.ts';
import type { Camera } from '../../settings/bookmark.ts';
import type { Rect } from '../../settings/square.ts';
import { cameraOn } from '../../view/camera.ts';
import { around, clampToRect, eased, grown, mix, mixSquares, overlap, sizeOf } from '../../view/geometry.ts';
import { pieceRadius } from '../../view/shapes.ts';
import { closeCamera } from './actions.ts';
import type { WalkState } from './kind-types.ts';
import { reachOf, type WalkProgress, withRoomToGrow } from './run.ts';
import type { WalkStatus } from './session.ts';
import { ending, type Story } from './story.ts';

/** The smallest square, in pixels, that holds three digits. */
const numberedScale = 14.6;
const boundsAveraged = 12;

/** The zoom is even, and the centre keeps ahead of it, so that all round the closer camera stays in the picture. */
function between(from: Camera, to: Camera, share: number): Camera {
  const span = from.span * (to.span / from.span) ** share;
  const along = from.span === to.span ? share : 1 - ((to.span - span) / (to.span - from.span)) ** 3;
  return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), span };
}

/** A walk grows in jerks. The mean of its bounds over the moves to come does not, and eases out ahead of the piece. */
function boundsAhead({ milestones }: WalkStatus, time: number): Rect {
  let mean = around([0, 0], 0);
  for (let index = 0; index < boundsAveraged; index++) {
    const { low, high } = boundsAt(milestones, time + 1 + index * (1 + time / 20));
    mean = { low: mixSquares(mean.low, low, 1 / (index + 1)), high: mixSquares(mean.high, high, 1 / (index + 1)) };
  }
  return mean;
}

/** Frames an area: on its whole board, unless that is so large that the area would be lost on it. */
function framing(
  state: WalkState,
  { settings, layout, status }: WalkProgress,
  board: Rect,
  area: Rect,
  spare: number,
): Camera {
  const framed = overlap(grown(area, spare), board);
  const close = besideButtons(state, ([width, height]) => {
    const tight = cameraOn(framed, width / height);
    // Far out, the spare squares are too small to hold the piece's mark.
    const padding = Math.max(0, pieceRadius + 2 - (spare * width) / tight.span);
    const span = tight.span / (1 - (2 * padding) / Math.min(width, height));
    // Room to spare is given to the board, not to the void past its edge.
    const least = (axis: 0 | 1) => board.low[axis] - 0.5 + (((axis ? height : width) / 2 - padding) * span) / width;
    return { x: Math.max(tight.x, least(0)), y: Math.max(tight.y, least(1)), span };
  });
  const side = layout && settings.board;
  if (typeof side !== 'number') return close;
  const whole: Framing = ([width, height]) => cameraOn(board, width / height);
  const beside = besideButtons(state, whole);
  // On a small phone, making room for the buttons can be what costs the board its numbers.
  const hasNumbers = ({ span }: Camera) => state.size[0] / span >= numberedScale;
  const wide =
    hasNumbers(whole(state.size)) && !hasNumbers(beside) ? clearOfButtons(state, whole, [status?.at]) : beside;
  const filled = (3 * Math.max(...sizeOf(framed))) / side;
  if (side <= 64 || filled >= 1) return wide;
  // A film that will end on the whole board draws back to it, and does not cut.
  const endsWide = status && 3 * Math.max(...sizeOf(grown(boundsAt(status.milestones, Infinity), spare))) >= side;
  return state.playhead.playing && endsWide ? between(wide, close, eased(filled, 1, 0.3)) : close;
}

/** Nine squares by nine of the board, round the start. */
export function numbersCamera(state: WalkState, run: WalkProgress, board: Rect): Camera {
  const start = run.status?.milestones[0]?.bounds.low ?? [0, 0];
  return framing(state, run, board, around(clampToRect(start, board, 4), 0), 4);
}

/** Frames the walk up to a move. A film closes in on its trap, and pulls back. */
export function filmCamera(state: WalkState, run: WalkProgress, board: Rect, story: Story): Camera {
  const { status } = run;
  const reach = reachOf(run.settings);
  if (!status) return numbersCamera(state, run, board);
  const isMoving = state.playhead.playing || story.isTold;
  const bounds = isMoving ? boundsAhead(status, story.time) : boundsAt(status.milestones, state.playhead.position + 3);
  const wide = framing(state, run, board, withRoomToGrow(run, bounds, state.playhead.position), Math.min(reach, 4));
  const close = closeCamera(state, status.at);
  if (!story.seeksTrap || close.span >= wide.span) return wide;
  // This much room round the trap holds the piece, whichever way it comes.
  const room = close.span * (1 + (2 * reach * (status.moves - story.time)) / (2 * reach + 3));
  const closedIn = eased(Math.log(room), Math.log(wide.span), Math.log(close.span));
  return between(wide, close, closedIn * (1 - eased(story.ending ?? 0, ending.pullBack, ending.over)));
}
