// An artwork as a PNG of any size. It is drawn a band at a time, and each band in parts that fit any browser's canvas.

import { CanvasRefused } from '../../view/canvas-painter.ts';
import type { Box, Size } from '../../view/viewport.ts';
import { type Artwork, canvasSurface } from './artwork.ts';
import { nextTask } from './files.ts';
import { PngWriter } from './png-writer.ts';

/** The most pixels along a side of a PNG. */
export const longestSide = 32_768;

const mostInBand = 2 ** 22;
const longestPart = 4096;
/** This many pixels can be compressed without a stall. */
const compressedAtOnce = 2 ** 18;

/** How large a PNG is to be. */
export interface Print {
  width: number;
  /** With this, the file says how large it is on paper. */
  pixelsPerMetre?: number;
}

export const pixelsAt = (size: Size, width: number): Size => [
  width,
  Math.max(1, Math.round((width * size[1]) / size[0])),
];

export async function pngOf(
  { size, fetch }: Artwork,
  print: Print,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const [width, height] = pixelsAt(size, print.width);
  const resolution = width / size[0];
  const file = new PngWriter([width, height], print.pixelsPerMetre);
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new CanvasRefused();
  const bandRows = Math.min(longestPart, Math.floor(mostInBand / width));
  const rowsAtOnce = Math.ceil(compressedAtOnce / width);

  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const images: ImageData[] = [];
    for (let left = 0; left < width; left += longestPart) {
      const crop: Box = [left, top, Math.min(longestPart, width - left), rows];
      const paint = await fetch(resolution, signal, crop.map((pixels) => pixels / resolution) as Box);
      paint(canvasSurface(canvas, size, resolution, crop));
      images.push(context.getImageData(0, 0, crop[2], rows));
      await nextTask();
    }
    for (let row = 0; row < rows; row += rowsAtOnce) {
      signal.throwIfAborted();
      file.addRows(images, row, Math.min(rowsAtOnce, rows - row));
      await nextTask();
    }
    onProgress((top + rows) / height);
  }
  return file.finish();
}
