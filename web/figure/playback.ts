// Playing, pausing and seeking in a figure's animation, and the pace of a film.

import skipIcon from '#icon/outline/player-skip-forward';
import type { Rect } from '../settings/square.ts';
import { clamp, mixSquares } from '../view/geometry.ts';
import { look, reframe } from './camera.ts';
import type { Animation, FigureReading, FigureState, Frame, KindTypes, Playhead } from './model.ts';
import { interrupt, isInTransition } from './transition.ts';

export const stoppedAt = (playhead: Playhead, position: number): Playhead => ({
  ...playhead,
  position: Math.max(0, position),
  playing: false,
});

/** While an animation `isGrowing`, its length is only as far as the engine has got, and the playhead waits there. */
export function advanced(playhead: Playhead, seconds: number, animation: Animation, isGrowing = false): Playhead {
  const { length, speed } = animation;
  const position = playhead.position + seconds * (playhead.speed || speed);
  if (position < length) return { ...playhead, position };
  return isGrowing ? { ...playhead, position: Math.max(playhead.position, length) } : stoppedAt(playhead, Infinity);
}

/** The whole position on show. Until the length is known, that is the one asked for, or 0 for the end. */
export function positionOnShow({ state, frame }: FigureReading): number {
  const { position } = state.playhead;
  const { animation } = frame.picture;
  return (
    animation?.onShow ?? Math.floor(Math.min(position, animation?.length ?? (position === Infinity ? 0 : position)))
  );
}

export function seek<K extends KindTypes>(before: FigureState<K>, position: number): FigureState<K> {
  const state = interrupt(before, 'move');
  return { ...state, playhead: stoppedAt(state.playhead, position) };
}

/** Plays on, or from the start if the playhead is at the end. A film gives up a close-up that a button chose. */
export function play<K extends KindTypes>(before: FigureState<K>, figure?: FigureReading<K>): FigureState<K> {
  const state = interrupt(before, 'move');
  const { playhead } = state;
  const isAtEnd = playhead.position >= (figure?.frame.picture.animation?.length ?? Infinity);
  return {
    ...(state.kind.isFilm && state.cameraFrom === 'button' ? look(state, null) : state),
    playhead: { ...playhead, position: isAtEnd ? 0 : playhead.position, playing: true, isStarting: true },
  };
}

export const pause = <K extends KindTypes>(state: FigureState<K>, { frame }: FigureReading<K>): FigureState<K> =>
  seek(state, frame.picture.animation?.onShow ?? Math.floor(state.playhead.position));

/** Plays what the reader did not ask to see move, or skips to its end if they prefer reduced motion. */
export const animate = <K extends KindTypes>(state: FigureState<K>): FigureState<K> =>
  state.prefersStillness ? seek(state, Infinity) : play(state);

export const skip = {
  id: 'skip',
  label: 'Skip',
  icon: skipIcon,
  run: <K extends KindTypes>(state: FigureState<K>) => seek(state, Infinity),
};

/** Whether the playhead moves by itself. */
export const isPlaying = (state: FigureState, { picture }: Frame): boolean =>
  state.playhead.playing && !!picture.animation?.speed && !isInTransition(state, 'move');

/** Lets an animation play for some seconds. */
export function advancePlayhead<K extends KindTypes>(
  state: FigureState<K>,
  frame: Frame<K>,
  seconds: number,
): FigureState<K> {
  const { animation, piece, viewport } = frame.picture;
  if (!animation || !isPlaying(state, frame)) return state;
  const { isStarting, ...playhead } = advanced(state.playhead, seconds, animation, frame.phase === 'working');
  if (!isStarting || !piece) return { ...state, playhead: { ...playhead, isStarting } };
  // A link to a close-up of a film's end would play it on an empty board, so the film takes the camera back.
  const isAsLinked = state.kind.isFilm && state.camera && state.cameraFrom === 'settings' && !state.follow;
  return { ...(isAsLinked && !viewport.shows(piece) ? reframe(state) : state), playhead };
}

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
