import { fileOf } from '../../element/capture.ts';
import { SvgPainter } from '../../view/svg-painter.ts';
import type { Artwork } from './artwork.ts';
import { canvasSurface, viewportOfSize } from './canvas-surface.ts';

/** An SVG has no pixels; this is how fine its parts that are too dense for lines come out. */
const svgResolution = 3;

export async function pngOf({ size, fetch }: Artwork, width: number, signal: AbortSignal): Promise<Blob> {
  const resolution = width / size[0];
  const paint = await fetch(resolution, signal);
  const canvas = document.createElement('canvas');
  paint(canvasSurface(canvas, size, resolution));
  return fileOf(canvas, 'image/png');
}

/** `describe` is called once the figure has its answer. */
export async function svgOf({ size, fetch }: Artwork, describe: () => string, signal: AbortSignal): Promise<Blob> {
  const paint = await fetch(svgResolution, signal);
  const painter = new SvgPainter(viewportOfSize(size));
  paint(painter);
  return painter.toBlob(describe());
}
