// A figure's animation as a video or a GIF. No clock is read, so a slow machine makes the same film as a fast one.

import { cameraControllerOf } from '../../figure/camera.ts';
import type { Figure, StillSeries } from '../../figure/figure.ts';
import type { Animation, FigureState, Frame, Playhead } from '../../figure/model.ts';
import { advanced, stoppedAt } from '../../figure/playback.ts';
import type { Camera } from '../../settings/bookmark.ts';
import { isSameCamera } from '../../view/camera.ts';
import { mix } from '../../view/geometry.ts';
import type { Size } from '../../view/viewport.ts';
import { loadPart } from '../scripts.ts';
import { canvasSurface, type PosterStyle } from './artwork.ts';
import type { Encoders, FilmFormat } from './encoders.ts';
import { nextTask } from './files.ts';
import {
  type Design,
  fittedTo,
  layOutPoster,
  type PosterWords,
  sizeOfShape,
  wordsOf,
  wordsOnly,
} from './poster-layout.ts';

export const mostMinutes = 2;
/** How long the last picture stays, in seconds. */
const holdSeconds = 2;
const tooLong = `At this speed the film lasts over ${mostMinutes} minutes, which is the limit. Choose a faster speed.`;

/** Why the figure has no film to export just now, if it has none. */
export function obstacleTo({ frame, state: { playhead } }: Figure): string | undefined {
  const { animation } = frame.picture;
  if (frame.phase !== 'answered') return 'The film can be made once the figure has been worked out.';
  if (!animation?.length || !animation.speed) return 'Nothing moves in this figure, so it has no film.';
  return playhead.speed && animation.length / playhead.speed > 60 * mostMinutes ? tooLong : undefined;
}

/**
 * Gives the figure's state at the end of its film. As when Play is pressed, the camera is reset if a button chose it,
 * or if it came from the settings and would miss the piece's start.
 */
export async function filmEnd(figure: Figure, signal: AbortSignal): Promise<FigureState> {
  const { state } = figure;
  let { camera } = state;
  if (state.kind.isFilm && state.cameraFrom === 'button') camera = null;
  if (camera && state.cameraFrom === 'settings' && figure.kind.isFilm && !state.follow) {
    const { piece, viewport } = (await figure.still({ playhead: stoppedAt(state.playhead, 0) }, signal)).picture;
    if (piece && !viewport.shows(piece)) camera = null;
  }
  return { ...state, camera, playhead: stoppedAt(state.playhead, Infinity) };
}

export interface FilmPlan {
  /** The frames in each second. */
  rate: number;
  /** The playhead of each frame. */
  playheads: Playhead[];
  /** The text around the film's frames, so that the layout can leave room for it. */
  wordings: PosterWords[];
}

/**
 * Steps through the film without drawing it, to find its length. The speed varies along the film, and can be read only
 * from each frame in turn.
 */
export async function planFilm(
  figure: Figure,
  design: Design,
  rate: number,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<FilmPlan> {
  const plan: FilmPlan = { rate, playheads: [], wordings: [] };
  let playhead: Playhead = { position: 0, playing: true, speed: figure.state.playhead.speed };
  // At a high speed of the reader's choosing, frames are costly and their words differ only in counts, so a sample will
  // do.
  const stride = playhead.speed >= 100 * rate ? rate : 1;
  let animation: Animation | undefined;
  for (;;) {
    if (plan.playheads.length % stride === 0 || !playhead.playing) {
      const frame = await figure.still({ ...wordsOnly, playhead }, signal);
      animation = frame.picture.animation;
      plan.wordings.push(wordsOf(frame, design, figure.state.settings.caption));
      await nextTask();
    }
    if (!playhead.playing || !animation) break;
    if (plan.playheads.push(playhead) > 60 * mostMinutes * rate) throw new Error(tooLong);
    onProgress?.(playhead.position / animation.length);
    playhead = advanced(playhead, 1 / rate, animation);
  }
  plan.playheads.push(...Array<Playhead>(holdSeconds * rate).fill(playhead));
  return plan;
}

/** The largest GIF that the social network X accepts, and the most frames that it advises. */
export const gifLimits = { bytes: 15e6, frames: 350 };

/** Gives the same film at the highest rate, down to `leastRate`, at which a GIF of it keeps to the limit on frames. */
export function thinnedForGif(plan: FilmPlan, leastRate: number): FilmPlan {
  const { playheads } = plan;
  const seconds = playheads.length / plan.rate;
  // A GIF counts time in whole hundredths of a second.
  const rate = Math.max(leastRate, 100 / Math.ceil((100 * seconds) / gifLimits.frames));
  if (rate >= plan.rate) return plan;
  const playheadAt = (_: unknown, index: number): Playhead => {
    const place = (index * plan.rate) / rate;
    const before = playheads[Math.floor(place)] as Playhead;
    const after = playheads[Math.ceil(place)];
    return after?.playing ? { ...before, position: mix(before.position, after.position, place % 1) } : before;
  };
  return { ...plan, rate, playheads: Array.from({ length: Math.floor(seconds * rate) }, playheadAt) };
}

/** Calls `encode` with a scale of 1, and then with smaller ones until its file has at most `mostBytes`. */
export async function shrunkTo(mostBytes: number, encode: (scale: number) => Promise<Blob>): Promise<Blob> {
  for (let scale = 1; ; ) {
    const file = await encode(scale);
    if (file.size <= mostBytes) return file;
    // A file's size goes roughly with its area. Aiming a fifth under the limit makes a third attempt rare.
    scale *= Math.sqrt((0.8 * mostBytes) / file.size);
  }
}

/** Gives each picture of the film, with the number of frames for which it stays. */
export async function* framesOf(
  figure: Figure,
  { rate, playheads }: FilmPlan,
  changes: Partial<FigureState>,
  signal: AbortSignal,
): AsyncGenerator<[frame: Frame, count: number]> {
  const state = { ...figure.state, ...changes };
  // Frames in a row often need the same answers, such as a highlight, which are then fetched once.
  const series: StillSeries = {};
  let glide: Camera | undefined;
  for (const [index, playhead] of playheads.entries()) {
    const frame = await figure.still({ ...changes, playhead, glide }, signal, series);
    const controller = cameraControllerOf({ ...state, playhead }, frame.picture);
    const isAtRest = !playhead.playing && (!glide || isSameCamera(glide, controller.camera));
    yield [frame, isAtRest ? playheads.length - index : 1];
    if (isAtRest) return;
    // The camera eases as it does on screen, unless it follows the piece, which it would lose by lagging behind.
    glide = state.follow ? undefined : controller.glide(glide ?? controller.camera, 1 / rate);
    await nextTask();
  }
}

/**
 * A GIF counts time in hundredths of a second, so its rate divides 100. Its picture is small, because GIF compresses
 * poorly.
 */
const formats: Record<FilmFormat, { rate: number; shortSide: number }> = {
  video: { rate: 30, shortSide: 1080 },
  gif: { rate: 20, shortSide: 450 },
};

const resolutionOf = (format: FilmFormat, shape: Design['shape']): number =>
  formats[format].shortSide / Math.min(...sizeOfShape(shape));

export const pixelsOf = (format: FilmFormat, shape: Design['shape'], scale = 1): Size =>
  sizeOfShape(shape).map((length) => Math.round(length * (scale * resolutionOf(format, shape)))) as Size;

/** The share of the progress bar that planning takes. */
const planningShare = 0.2;
/** A GIF at a speed of the reader's choosing keeps at least this many frames a second, however long it is. */
const leastChosenRate = 10;

let encoders: Encoders | undefined;

/** Makes a figure's film. At the figure's own speed, a GIF keeps to `gifLimits`. */
export async function filmFile(
  figure: Figure,
  { design, palette, measure }: PosterStyle,
  format: FilmFormat,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  encoders ??= await loadPart<Encoders>('encoders.js');
  const makeEncoder = encoders[format];
  const hasOwnSpeed = !figure.state.playhead.speed;
  const full = await planFilm(figure, design, formats[format].rate, signal, (share) =>
    onProgress(planningShare * share),
  );
  const plan = format === 'gif' ? thinnedForGif(full, hasOwnSpeed ? 0 : leastChosenRate) : full;
  const frames = plan.playheads.length;
  const layout = layOutPoster(design.shape, plan.wordings, measure);
  const changes = fittedTo(layout, await filmEnd(figure, signal));

  return shrunkTo(format === 'gif' && hasOwnSpeed ? gifLimits.bytes : Infinity, async (scale) => {
    const resolution = scale * resolutionOf(format, design.shape);
    const [width, height] = pixelsOf(format, design.shape, scale);
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const encoder = await makeEncoder(canvas, { rate: plan.rate, frames });
    try {
      let done = 0;
      for await (const [frame, count] of framesOf(figure, plan, { ...changes, resolution }, signal)) {
        layout.paint(
          canvasSurface(canvas, layout.size, resolution),
          palette,
          frame.picture,
          wordsOf(frame, design, figure.state.settings.caption),
        );
        await encoder.add(count);
        done += count;
        onProgress(mix(planningShare, 1, done / frames));
      }
      return await encoder.finish();
    } catch (error) {
      await encoder.cancel();
      throw error;
    }
  });
}
