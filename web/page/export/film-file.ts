import type { Figure } from '../../figure/figure.ts';
import type { Size } from '../../view/viewport.ts';
import { runScript } from '../scripts.ts';
import type { Styled } from './artwork.ts';
import { canvasSurface } from './canvas-surface.ts';
import { type Shape, shapes } from './design.ts';
import type { Encoders, FilmFormat } from './encoder.ts';
import { filmEnd, framesOf, planFilm } from './film.ts';
import { fittedTo, sheetOf } from './sheet.ts';
import { wordsOf } from './words.ts';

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
  { design, palette, measure }: Styled,
  format: FilmFormat,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  encoders ??= Reflect.get(await runScript('encoders.js'), 'encoders') as Encoders;
  const { rate } = formats[format];
  const resolution = resolutionOf(format, design.shape);
  const plan = await planFilm(figure, design, rate, signal);
  const frames = plan.playheads.length;
  const sheet = sheetOf(design.shape, plan.wordings, measure);
  const changes = { ...fittedTo(sheet, await filmEnd(figure, signal)), resolution };
  const [width, height] = pixelsOf(format, design.shape);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const encoder = await encoders[format](canvas, { rate, frames });
  try {
    let done = 0;
    for await (const [frame, count] of framesOf(figure, plan, changes, signal)) {
      sheet.paint(canvasSurface(canvas, sheet.size, resolution), palette, frame.picture, wordsOf(frame, design));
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
