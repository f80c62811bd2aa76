import type { Picture } from '../figure/model.ts';
import { canvasPainter } from '../view/canvas-painter.ts';
import type { Painter } from '../view/painter.ts';
import type { Palette } from '../view/palette.ts';

/** A picture that stands alone has no page behind it. */
export function paintOnBackground(picture: Picture, painter: Painter, palette: Palette): void {
  painter.boxes([0, 0, picture.viewport.width, picture.viewport.height], palette.background);
  picture.paint(painter, palette);
}

/** `resolution` is the image's pixels to each of the picture's. */
export async function imageOf(picture: Picture, palette: Palette, resolution: number, type: string): Promise<Blob> {
  const canvas = document.createElement('canvas');
  paintOnBackground(picture, canvasPainter(canvas, picture.viewport, resolution), palette);
  return fileOf(canvas, type);
}

export async function fileOf(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!blob) throw new Error('The picture is too large for this browser.');
  if (blob.type !== type.toLowerCase()) {
    throw new TypeError(`“${type}” is not an image type that this browser writes. Use image/png.`);
  }
  return blob;
}
