// The walk's state, and what a frame reads of the engine's answers: its progress, its track and its trail.

import type { Answers } from '../../figure/answers.ts';
import { gridInExport } from '../../figure/camera.ts';
import type { Legend } from '../../figure/caption.ts';
import type { Display, FigureState } from '../../figure/model.ts';
import { boundsAt } from '../../figure/playback.ts';
import { progressOf, type RunProgress, type RunTypes } from '../../run/progress.ts';
import type { Terms } from '../../run/status.ts';
import { type Rect, type Square, squareIn } from '../../settings/square.ts';
import { areaOf, clamp, overlap, perAxis, sizeOf } from '../../view/geometry.ts';
import type { Lattice } from '../../view/lattice.ts';
import { gridOver, squaresOf, type Viewport } from '../../view/viewport.ts';
import type { WalkSettings } from './schema.ts';
import type { Terrain, Trail, Visit, WalkSession, WalkStatus } from './session.ts';

/**
 * Where a walk's film has got to. Its opening lives in the first half of the first move, while the piece rests, and its
 * ending in the last half of the last. So the playhead alone drives it, and each whole position is still that move.
 */
export interface Scene {
  /** The time on show, in moves. It may lie between two. */
  time: number;
  /** The film's speed here, in positions a second. */
  speed: number;
  /** The film is playing at its own pace, or is waiting in its opening, so the caption narrates it. */
  isNarrated?: boolean;
  /** The seconds since the opening began, while it lasts. */
  opening?: number;
  /** The film is on its way to a trap, which the camera will close in on. */
  seeksTrap?: boolean;
  /** The seconds since the piece was trapped, while the ending lasts. */
  ending?: number;
}

export interface WalkTypes {
  settings: WalkSettings;
  session: WalkSession;
  local: RunTypes['local'] & {
    /** The square whose card stays open. */
    pinned?: Square;
    /** The board shows only its numbers, and a tap chooses the start. */
    isPicking?: boolean;
    /** The reader typed the limit, so it outlasts a change of the rules even if it ends on a dead end. */
    isLimitChosen?: boolean;
    /** How many traps come before those that the page lists. */
    firstTrapListed?: number;
    /** How long the classic walk lasts, which the page challenges the reader to beat. */
    classicMoves?: number;
    /** While stepping back: the dead end to stop in, and the move at which to give up looking for it. */
    nextTrap?: { traps: number; limit: number };
  };
  facts: { status?: WalkStatus; scene?: Scene; legend?: Legend; traps?: Terms };
}

export type WalkState = FigureState<WalkTypes>;

/** The numbers of an area's squares, or -1 where a square has none. */
export interface Numbers {
  area: Rect;
  values: Float64Array;
}

/** With more moves than this in the picture, they are drawn as pixels and not as lines. */
const linesOnScreen = 40_000;
export const linesInExport = 250_000;
/**
 * The cells across the whole trail's raster. It is no finer than the engine's own overview, so it can be copied from
 * that.
 */
const overviewCells = 896;
const trackWindow = 4096;

/** A walk, as far as the engine has taken it. */
export interface WalkProgress extends RunProgress<WalkStatus> {
  settings: WalkSettings;
  answers: Answers<WalkSession>;
  /** The board and its blocked squares, or `null` if the start is off the board. */
  terrain?: Terrain | null;
}

export function walkProgressOf(state: WalkState, answers: Answers<WalkSession>): WalkProgress {
  const { settings } = state;
  const { nextTrap } = state.local;
  const terrain = answers.current('terrain', []);
  const progress = progressOf(state, { unit: 'moves', count: nextTrap?.limit ?? settings.limit }, (goal) =>
    terrain ? answers.job('run', [goal, nextTrap?.traps]) : { isDone: true },
  );
  // Once the engine has accepted the start there are numbers to draw, before any move is made.
  return { ...progress, phase: terrain && !progress.status ? 'working' : progress.phase, settings, answers, terrain };
}

/** The furthest that one move goes along an axis. */
export const longestLeap = ({ piece }: WalkSettings): number => Math.max(...piece.leaps.flat());

/** The furthest that one move goes across the picture, in cell widths. */
export const reachOf = ({ lean }: Lattice, { piece }: WalkSettings): number =>
  Math.max(...piece.leaps.map((leap) => Math.max(...leap) + lean * Math.min(...leap)));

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

/** Gives the visit to a square, and with `inReach` those to the squares one move from it, best first. */
export const visitsAround = (
  { status, answers }: WalkProgress,
  centre: Square,
  inReach: boolean,
  slot: string,
): Visit[] => (status && answers.current('visits', [centre, inReach], { slot, version: status.moves })) ?? [];

export function numbersIn({ terrain, answers }: WalkProgress, viewport: Viewport): Numbers | undefined {
  if (!terrain || viewport.scale < 12) return undefined;
  const [values, args] = answers.latest('numbers', [viewport.grid(terrain.board).cells]);
  return values && args && { area: args[0], values };
}

/**
 * In a part of a print, gives a trail whose raster is as fine as the file's pixels. The `whole` picture's trail still
 * decides the colours and whether there are lines, so that all the parts match.
 */
export function trailInPart(run: WalkProgress, display: Display, viewport: Viewport, whole: Trail): Trail {
  const { status, settings, answers } = run;
  // The engine has only a coarse picture of the moves that it has forgotten.
  if (!status || !display.part || !whole.raster.length || status.firstKept) return whole;
  const grid = gridInExport(display, viewport, boundsAt(status.milestones, status.moves), Infinity);
  const part = answers.current('trail', [grid, 0, settings.paint], { slot: 'part', version: status.moves });
  return part?.raster.length
    ? { ...whole, raster: part.raster, rasterGrid: part.rasterGrid, cellTints: part.cellTints }
    : whole;
}

/**
 * Gives the whole trail, or the part in view where the whole would be too coarse. Only an export has a `resolution`.
 */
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
  const lines = Math.round(linesOnScreen / clamp(longestLeap(run.settings) / 8, 1, 8));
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
