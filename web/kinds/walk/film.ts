// The walk's film: its opening, its pace and its ending, and the camera that frames them.

import { besideButtons, clearOfButtons, type Framing, latticeOf } from '../../figure/camera.ts';
import type { Playhead } from '../../figure/model.ts';
import { boundsAt, filmSpeed } from '../../figure/playback.ts';
import type { RunProgress } from '../../run/progress.ts';
import type { Camera } from '../../settings/bookmark.ts';
import type { Rect } from '../../settings/square.ts';
import { cameraAt, cameraOn, cameraOver, centreOf } from '../../view/camera.ts';
import { around, clampToRect, eased, grown, mix, mixSquares, overlap, sizeOf } from '../../view/geometry.ts';
import { extentOf } from '../../view/lattice.ts';
import { pieceRadius } from '../../view/shapes.ts';
import { closeCamera } from './actions.ts';
import { reachOf, type Scene, type WalkProgress, type WalkState, withRoomToGrow } from './model.ts';
import type { WalkStatus } from './session.ts';

/** The opening's cues, in seconds: the spiral is drawn, then the piece appears and the rule is said. */
export const opening = { rule: 2.8, over: 5.2 };
/** The ending's cues, in seconds: the squares that close the trap are named, and then the camera pulls back. */
export const ending = { named: 1.2, pullBack: 3, over: 4.6 };

/** The playhead's position at which the rule has been said, and the piece has not yet moved. */
export const rulePosition = (0.5 * (opening.rule + 0.5)) / opening.over;

/** The fewest moves of a film that has an ending. A shorter walk is over before a camera could close in. */
const shortestEnding = 12;

/** How strongly the line that joins the squares in numerical order shows, from 0 to 1. It fades as the opening ends. */
export const threadOf = ({ opening: seconds = Infinity }: Scene): number =>
  1 - eased(seconds, opening.over - 1, opening.over);

/**
 * Gives the moves a second. It is brisker in the middle than `filmSpeed`, which leaves time for the opening and the
 * ending.
 */
function hoppingSpeed(move: number, length: number): number {
  const pace = Math.log(length + 2);
  return Math.min(1.2 + (pace / 7) * Math.max(0, move - 4), 1.3 + (pace / 5) * Math.max(0, length - move - 2));
}

export function sceneOf({ position, playing, speed }: Playhead, { status, isRunning }: RunProgress<WalkStatus>): Scene {
  const length = status?.moves ?? 0;
  const time = Math.min(position, length);
  const isInOpening = position < 0.5 && (playing || position === rulePosition) && (length > 0 || !status);
  if (speed || !(playing || isInOpening)) return { time, speed: filmSpeed(time, length) };
  if (isInOpening)
    return { time: 0, speed: 0.5 / opening.over, isNarrated: true, opening: 2 * position * opening.over };
  const seeksTrap = !!status?.stuck && !isRunning && length >= shortestEnding;
  const scene = { time, speed: hoppingSpeed(time, length), isNarrated: true, seeksTrap };
  const last = 2 * (time - length + 1);
  if (!seeksTrap || last < 0) return scene;
  if (last < 1) return { ...scene, time: length - 1 + last, speed: scene.speed / 2 };
  return { ...scene, time: length, speed: 0.5 / ending.over, ending: (last - 1) * ending.over };
}

/** The smallest square, in pixels, that holds three digits. */
const numberedScale = 14.6;
const boundsAveraged = 12;

/**
 * Mixes two cameras. The zoom is even, and the centre keeps ahead of it, so that the closer camera's view stays in the
 * picture.
 */
function between(from: Camera, to: Camera, share: number): Camera {
  const span = from.span * (to.span / from.span) ** share;
  const along = from.span === to.span ? share : 1 - ((to.span - span) / (to.span - from.span)) ** 3;
  return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), span };
}

/**
 * The mean of a walk's bounds over the moves to come. The bounds grow in jerks, but their mean eases out ahead of the
 * piece.
 */
function boundsAhead({ milestones }: WalkStatus, time: number): Rect {
  let mean = around([0, 0], 0);
  for (let index = 0; index < boundsAveraged; index++) {
    const { low, high } = boundsAt(milestones, time + 1 + index * (1 + time / 20));
    mean = { low: mixSquares(mean.low, low, 1 / (index + 1)), high: mixSquares(mean.high, high, 1 / (index + 1)) };
  }
  return mean;
}

/** Frames an area with `spare` squares round it. A finite board is shown whole, unless the area would be lost on it. */
function framing(
  state: WalkState,
  { settings, terrain, status }: WalkProgress,
  board: Rect,
  area: Rect,
  spare: number,
): Camera {
  const lattice = latticeOf(state);
  const framed = overlap(grown(area, spare), board);
  // On hexagons, a start far from the middle may lie in a corner of the area, which its extent leaves out.
  const start = status ? [boundsAt(status.milestones, 0).low] : [];
  const extent = extentOf(lattice, framed, start);
  const edge = extentOf(lattice, board).low;
  const close = besideButtons(state, ([width, height]) => {
    const tight = cameraOver(lattice, extent, width / height);
    // Far out, the spare squares are too small to hold the piece's mark.
    const padding = Math.max(0, pieceRadius + 2 - (spare * width) / tight.span);
    const span = tight.span / (1 - (2 * padding) / Math.min(width, height));
    // Room to spare is given to the board, not to the void past its edge.
    const least = (axis: 0 | 1) => edge[axis] + (((axis ? height : width) / 2 - padding) * span) / width;
    const [x, y] = centreOf(lattice, tight);
    return cameraAt(lattice, [Math.max(x, least(0)), Math.max(y, least(1))], span);
  });
  if (!terrain || settings.board === 'infinite') return close;
  const [side] = sizeOf(board);
  const whole: Framing = ([width, height]) => cameraOn(board, width / height, 1, lattice);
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

/** Frames nine squares by nine of the board, round the start. */
export function numbersCamera(state: WalkState, run: WalkProgress, board: Rect): Camera {
  const start = run.status?.milestones[0]?.bounds.low ?? [0, 0];
  return framing(state, run, board, around(clampToRect(start, board, 4), 0), 4);
}

/** Frames the walk up to a move. A film closes in on its trap, and pulls back. */
export function filmCamera(state: WalkState, run: WalkProgress, board: Rect, scene: Scene): Camera {
  const { status } = run;
  const reach = reachOf(latticeOf(state), run.settings);
  if (!status) return numbersCamera(state, run, board);
  const isMoving = state.playhead.playing || scene.isNarrated;
  const bounds = isMoving ? boundsAhead(status, scene.time) : boundsAt(status.milestones, state.playhead.position + 3);
  const wide = framing(state, run, board, withRoomToGrow(run, bounds, state.playhead.position), Math.min(reach, 4));
  const close = closeCamera(state, status.at);
  if (!scene.seeksTrap || close.span >= wide.span) return wide;
  // This much room round the trap holds the piece, whichever way it comes.
  const room = close.span * (1 + (2 * reach * (status.moves - scene.time)) / (2 * reach + 3));
  const closedIn = eased(Math.log(room), Math.log(wide.span), Math.log(close.span));
  return between(wide, close, closedIn * (1 - eased(scene.ending ?? 0, ending.pullBack, ending.over)));
}
