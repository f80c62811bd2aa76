import type { Answers } from '../../figure/answers.ts';
import { boundsAt } from '../../figure/playback.ts';
import { progressOf, type RunProgress } from '../../run/progress.ts';
import { type Rect, type Square, squareIn } from '../../settings/square.ts';
import { areaOf, clamp, overlap, perAxis, sizeOf } from '../../view/geometry.ts';
import { gridOver, squaresOf, type Viewport } from '../../view/viewport.ts';
import type { WalkState } from './kind-types.ts';
import type { WalkSettings } from './schema.ts';
import type { Layout, Trail, Visit, WalkSession, WalkStatus } from './session.ts';
import type { Numbers } from './trail-layer.ts';

/** Beyond this many in the picture, moves are drawn as pixels. */
const linesOnScreen = 40_000;
export const linesInExport = 250_000;
/** No finer than the engine's own overview, from which it can then be copied. */
const overviewCells = 896;
const trackWindow = 4096;

/** A walk, as far as the engine has taken it. */
export interface WalkProgress extends RunProgress<WalkStatus> {
  settings: WalkSettings;
  answers: Answers<WalkSession>;
  /** This is `null` if the start is off the board. */
  layout?: Layout | null;
}

export function walkProgressOf(state: WalkState, answers: Answers<WalkSession>): WalkProgress {
  const { settings } = state;
  const { nextTrap } = state.local;
  const layout = answers.current('layout', []);
  const progress = progressOf(state, { unit: 'moves', count: nextTrap?.limit ?? settings.limit }, (goal) =>
    layout ? answers.job('run', [goal, nextTrap?.traps]) : { isDone: true },
  );
  // Once the engine has accepted the start there are numbers to draw, before any move is made.
  return { ...progress, phase: layout && !progress.status ? 'working' : progress.phase, settings, answers, layout };
}

/** The furthest that one move goes along an axis. */
export const reachOf = ({ piece }: WalkSettings): number => Math.max(...piece.leaps.flat());

/**
 * The area to frame, for the walk's `bounds` at `position`. While the engine is still adding to them they are doubled
 * now and then, so that the figure grows in a picture that keeps still, and is not redrawn at every frame.
 */
export function withRoomToGrow({ status, isRunning }: WalkProgress, bounds: Rect, position: number): Rect {
  if (!status || !isRunning || position < status.moves) return bounds;
  const start = boundsAt(status.milestones, 0).low;
  const ahead = (corner: Square) =>
    perAxis((axis) => {
      const offset = corner[axis] - start[axis];
      return start[axis] + Math.sign(offset) * 2 ** Math.ceil(Math.log2(Math.abs(offset)));
    });
  return { low: ahead(bounds.low), high: ahead(bounds.high) };
}

export function squareAfter({ status, answers }: WalkProgress, move: number): Square | undefined {
  if (!status || move < status.firstKept) return undefined;
  if (move >= status.moves) return status.at;
  // Two windows are fetched, so that playing never has to wait for the next.
  const first = Math.max(status.firstKept, move - (move % trackWindow));
  const [track, args] = answers.latest('track', [first, Math.min(2 * trackWindow, status.moves + 1 - first)]);
  const index = move - (args?.[0] ?? 0);
  return track && index >= 0 && 2 * index < track.length ? squareIn(track, index) : undefined;
}

/** A square, and with `inReach` those one move from it, best first. */
export const visitsAround = (
  { status, answers }: WalkProgress,
  centre: Square,
  inReach: boolean,
  slot: string,
): Visit[] => (status && answers.current('visits', [centre, inReach], { slot, version: status.moves })) ?? [];

export function numbersIn({ layout, answers }: WalkProgress, viewport: Viewport): Numbers | undefined {
  if (!layout || viewport.scale < 12) return undefined;
  const [values, args] = answers.latest('numbers', [viewport.grid(layout.board).cells]);
  return values && args && { area: args[0], values };
}

/** The whole trail, or a closer one where that would be too coarse. `resolution` is an export's. */
export function trailIn(run: WalkProgress, viewport: Viewport, now: number, resolution?: number): Trail | undefined {
  const { status, answers } = run;
  if (!status) return undefined;
  const { paint } = run.settings;
  const version = status.moves;
  const bounds = boundsAt(status.milestones, status.moves);
  if (resolution) {
    const grid = viewport.grid(bounds, 1 / Math.min(resolution, 1500 / viewport.width));
    return answers.current('trail', [grid, linesInExport, paint], { version });
  }
  // A long leap crosses more pixels, so fewer of them fit in a frame.
  const lines = Math.round(linesOnScreen / clamp(reachOf(run.settings) / 8, 1, 8));
  const wholeGrid = gridOver(bounds, Math.max(...sizeOf(bounds)) / overviewCells);
  const [whole] = answers.latest('trail', [wholeGrid, lines, paint], { slot: 'whole', version });
  const needsNoRaster = !whole?.raster.length || (now <= whole.linesUntil && !status.firstKept);
  const grid = viewport.grid(bounds);
  const inView = areaOf(overlap(viewport.squares, bounds));
  // A finer picture of most of a growing walk would be read from its first move again at each report.
  const isFineEnough = grid.shift >= wholeGrid.shift || run.isRunning;
  if (needsNoRaster || (isFineEnough && inView > areaOf(bounds) / 2)) return whole;
  const [near, args] = answers.latest('trail', [grid, lines, paint], { slot: 'near', version });
  return args && areaOf(overlap(viewport.squares, squaresOf(args[0]))) > inView * 0.7 ? near : whole;
}
