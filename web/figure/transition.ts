// A transition is one call of `animateTo`: it takes the playhead and the camera to a destination in a set time. It
// gives way to anything else that moves the same part.

import type { Bookmark, Camera, View } from '../settings/bookmark.ts';
import { refuse } from '../settings/errors.ts';
import { loneDecimal } from '../settings/numbers.ts';
import { type Field, knownOptions, readOptions, type Schema } from '../settings/schema.ts';
import { mix } from '../view/geometry.ts';
import type { Destination, FigureReading, FigureState, Frame, KindTypes, Playhead, Transition } from './model.ts';

type Part = 'move' | 'view';

/** In moves a second: any faster, and a single move cannot be followed. */
export const readableSpeed = 5;

/** The `speed` setting as a playhead holds it. */
export const speedOf = ({ speed }: Bookmark): number => (speed === 'auto' ? 0 : speed);

export const atRest = (settings: Bookmark, position: number): Playhead => ({
  position,
  playing: false,
  speed: speedOf(settings),
});

type Options = Pick<Bookmark, 'move' | 'view'> & { seconds: number | undefined };

const mostSeconds = 3600;

const secondsField: Field<number | undefined, unknown> = {
  initial: () => undefined,
  read(text) {
    const seconds = loneDecimal(text.replace(/ *s$/, ''));
    return seconds >= 0 && seconds <= mostSeconds ? seconds : refuse('is not a number of seconds from 0 to 3,600');
  },
};

/** `move` and `view` are read as the kind's settings of those names are. Throws a `SettingError` at a wrong option. */
export function readDestination(schema: Schema<Pick<Bookmark, 'move' | 'view'>>, options: unknown = {}): Destination {
  const fields = { move: schema.move, view: schema.view, seconds: secondsField };
  const given = knownOptions(options, Object.keys(fields));
  const { move, view, seconds } = readOptions<Options>(fields, {
    ...given,
    move: given.move === Infinity ? null : given.move,
  });
  return {
    ...(given.move !== undefined && { move: move ?? Infinity }),
    ...(given.view !== undefined && { view }),
    seconds,
  };
}

/** Whether a transition is moving the playhead or the camera, which is then not the figure's own to move. */
export const isInTransition = ({ transition }: FigureState, part: Part): boolean =>
  transition?.destination[part] !== undefined;

/** Points the camera as setting `view` would. */
const aimed = <K extends KindTypes>(state: FigureState<K>, camera: View | null): FigureState<K> => ({
  ...state,
  camera,
  cameraFrom: 'settings',
  follow: state.settings.follow,
});

/** Ends any transition where it is. With `lands`, the playhead goes back to a whole position. */
function halted<K extends KindTypes>(state: FigureState<K>, haltsCamera: boolean, lands: boolean): FigureState<K> {
  const { transition, settings, playhead, glide } = state;
  if (!transition?.course) return { ...state, transition: undefined };
  const position = lands ? Math.floor(playhead.position) : playhead.position;
  return {
    ...state,
    transition: undefined,
    playhead: playhead.isDirected ? atRest(settings, position) : playhead,
    camera: haltsCamera && glide && isInTransition(state, 'view') ? glide : state.camera,
  };
}

/**
 * A transition takes on any part of an unfinished one that it does not name, so a run of them ends alike at any pace.
 */
export const startTransition = <K extends KindTypes>(state: FigureState<K>, to: Destination): FigureState<K> => ({
  ...halted(state, true, false),
  transition: { destination: { ...state.transition?.destination, ...to } },
});

/** Something else is about to move the playhead or the camera. If a transition does too, it ends where it is. */
export function interrupt<K extends KindTypes>(state: FigureState<K>, part: Part): FigureState<K> {
  if (!isInTransition(state, part)) return state;
  // A camera that was being handed back to the figure still is, unless it is the camera that is wanted.
  return halted(state, part === 'view' || !!state.transition?.destination.view, true);
}

/** Skips the rest of any transition. */
export function finishTransition<K extends KindTypes>(state: FigureState<K>): FigureState<K> {
  if (!state.transition) return state;
  const { move, view } = state.transition.destination;
  return {
    ...(view === undefined ? state : { ...aimed(state, view), glide: undefined }),
    playhead: move === undefined ? state.playhead : atRest(state.settings, move),
    transition: undefined,
  };
}

/** Gives the transition its course, once the engine has got to both ends of it. `camera` is the one on show. */
function setOut<K extends KindTypes>(state: FigureState<K>, frame: Frame<K>, camera: Camera): FigureState<K> {
  const { destination } = state.transition as Transition;
  const { move, view } = destination;
  const { position } = state.playhead;
  const length = frame.picture.animation?.length;
  const furthest = move === undefined ? 0 : Math.max(position, move);
  const isInReach = frame.phase === 'working' && furthest <= (length ?? -1);
  if (frame.phase !== 'answered' && !isInReach) return state;

  const [from, to] = [Math.min(position, length ?? 0), Math.min(move ?? position, length ?? 0)];
  const { speed } = state.settings;
  const distance = Math.abs(to - from);
  const natural = distance && speed !== 'auto' ? distance / speed : 1 + Math.log10(1 + distance);
  const seconds = distance || view !== undefined ? (destination.seconds ?? natural) : 0;
  return {
    ...(view === undefined ? state : aimed(state, view)),
    transition: { destination, course: { from, to, camera, seconds, elapsed: 0 } },
  };
}

/** The share of a course that is done, eased in and out. */
export function easedShare({ elapsed, seconds }: NonNullable<Transition['course']>): number {
  const share = elapsed / seconds;
  return share * share * (3 - 2 * share);
}

/** Lets some seconds of a transition pass, and moves the playhead with it. `camera` is the one on show. */
export function advanceTransition<K extends KindTypes>(
  before: FigureState<K>,
  { frame, errors }: FigureReading<K>,
  camera: Camera,
  seconds: number,
): FigureState<K> {
  if (errors.length) return finishTransition(before);
  const state = before.transition && !before.transition.course ? setOut(before, frame, camera) : before;
  const { transition } = state;
  if (!transition?.course) return state;
  const course = { ...transition.course, elapsed: transition.course.elapsed + seconds };
  if (course.elapsed >= course.seconds) return finishTransition(state);

  // The speed is the mean, so that a fast transition draws no single moves as it starts and stops.
  const speed = Math.abs(course.to - course.from) / course.seconds;
  // Hops that can be followed keep an even beat.
  const position = mix(
    course.from,
    course.to,
    speed < readableSpeed ? course.elapsed / course.seconds : easedShare(course),
  );
  const resting = isInTransition(state, 'move') ? atRest(state.settings, course.to) : state.playhead;
  return {
    ...state,
    transition: { ...transition, course },
    playhead: speed ? { position, playing: true, speed, isDirected: true } : resting,
  };
}
