// A figure's animation as a video or a GIF. No clock is read, so a slow machine makes the same film as a fast one.

import { cameraControllerOf } from '../../figure/camera.ts';
import type { Figure } from '../../figure/figure.ts';
import type { FigureState, Frame, Playhead } from '../../figure/model.ts';
import { advanced, stoppedAt } from '../../figure/playback.ts';
import type { Camera } from '../../settings/bookmark.ts';
import { contains } from '../../settings/square.ts';
import { isSameCamera } from '../../view/camera.ts';
import type { Size } from '../../view/viewport.ts';
import { runScript } from '../scripts.ts';
import { canvasSurface, type PosterStyle } from './artwork.ts';
import type { Encoders, FilmFormat } from './encoders.ts';
import { nextTask } from './files.ts';
import {
  type Design,
  fittedTo,
  layOutPoster,
  type PosterWords,
  type Shape,
  shapes,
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

/** The figure at its film's end. A close-up that would miss the start is dropped, as it is by Play. */
export async function filmEnd(figure: Figure, signal: AbortSignal): Promise<FigureState> {
  const { state } = figure;
  let { camera } = state;
  if (state.kind.isFilm && state.cameraFrom === 'button') camera = null;
  if (camera && state.cameraFrom === 'settings' && figure.kind.isFilm && !state.follow) {
    const { piece, viewport } = (await figure.still({ playhead: stoppedAt(state.playhead, 0) }, signal)).picture;
    if (piece && !contains(viewport.squares, piece)) camera = null;
  }
  return { ...state, camera, playhead: stoppedAt(state.playhead, Infinity) };
}

export interface FilmPlan {
  /** The frames in each second. */
  rate: number;
  /** The playhead of each frame. */
  playheads: Playhead[];
  /** The words of every frame, so that room can be made for it. */
  wordings: PosterWords[];
}

/** Runs through the film with no pictures, since only its frames know its speed, and so its length. */
export async function planFilm(figure: Figure, design: Design, rate: number, signal: AbortSignal): Promise<FilmPlan> {
  const plan: FilmPlan = { rate, playheads: [], wordings: [] };
  let playhead: Playhead = { position: 0, playing: true, speed: figure.state.playhead.speed };
  for (;;) {
    const frame = await figure.still({ ...wordsOnly, playhead }, signal);
    const { animation } = frame.picture;
    plan.wordings.push(wordsOf(frame, design));
    if (!playhead.playing || !animation) break;
    if (plan.playheads.push(playhead) > 60 * mostMinutes * rate) throw new Error(tooLong);
    playhead = advanced(playhead, 1 / rate, animation);
    await nextTask();
  }
  plan.playheads.push(...Array<Playhead>(holdSeconds * rate).fill(playhead));
  return plan;
}

/** Gives each picture of the film, with the number of frames for which it stays. */
export async function* framesOf(
  figure: Figure,
  { rate, playheads }: FilmPlan,
  changes: Partial<FigureState>,
  signal: AbortSignal,
): AsyncGenerator<[frame: Frame, count: number]> {
  const state = { ...figure.state, ...changes };
  let glide: Camera | undefined;
  for (const [index, playhead] of playheads.entries()) {
    const frame = await figure.still({ ...changes, playhead, glide }, signal);
    const controller = cameraControllerOf({ ...state, playhead }, frame.picture);
    const isAtRest = !playhead.playing && (!glide || isSameCamera(glide, controller.camera));
    yield [frame, isAtRest ? playheads.length - index : 1];
    if (isAtRest) return;
    // The camera eases as it does on screen, unless it follows the piece, which it would lose by lagging behind.
    glide = state.follow ? undefined : controller.glide(glide ?? controller.camera, 1 / rate);
    await nextTask();
  }
}

/** A GIF counts time in hundredths of a second, so its rate divides 100. It is small because it hardly compresses. */
const formats: Record<FilmFormat, { rate: number; shortSide: number }> = {
  video: { rate: 30, shortSide: 1080 },
  gif: { rate: 20, shortSide: 450 },
};

const resolutionOf = (format: FilmFormat, shape: Shape): number =>
  formats[format].shortSide / Math.min(...shapes[shape]);

export const pixelsOf = (format: FilmFormat, shape: Shape): Size =>
  shapes[shape].map((length) => Math.round(length * resolutionOf(format, shape))) as Size;

let encoders: Encoders | undefined;

export async function filmFile(
  figure: Figure,
  { design, palette, measure }: PosterStyle,
  format: FilmFormat,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  encoders ??= Reflect.get(await runScript('encoders.js'), 'encoders') as Encoders;
  const { rate } = formats[format];
  const resolution = resolutionOf(format, design.shape);
  const plan = await planFilm(figure, design, rate, signal);
  const frames = plan.playheads.length;
  const layout = layOutPoster(design.shape, plan.wordings, measure);
  const changes = { ...fittedTo(layout, await filmEnd(figure, signal)), resolution };
  const [width, height] = pixelsOf(format, design.shape);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const encoder = await encoders[format](canvas, { rate, frames });
  try {
    let done = 0;
    for await (const [frame, count] of framesOf(figure, plan, changes, signal)) {
      layout.paint(canvasSurface(canvas, layout.size, resolution), palette, frame.picture, wordsOf(frame, design));
      await encoder.add(count);
      done += count;
      onProgress(done / frames);
    }
    return await encoder.finish();
  } catch (error) {
    await encoder.cancel();
    throw error;
  }
}
