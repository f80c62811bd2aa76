import { canvasPainter } from '../view/canvas-painter.ts';
import type { Painter } from '../view/painter.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Shell } from './shell.ts';

/** Draws the figure as it stands, `fineness` times as finely as the screen, once the engine has sent all of it. */
export async function capture<P extends Painter>(
  shell: Shell,
  fineness: number,
  makePainter: (viewport: Viewport) => P,
): Promise<P> {
  const { figure, stage, watchers } = shell;
  shell.wake();
  for (;;) {
    const [error] = shell.errors;
    if (error) throw error;
    if (!shell.element.isConnected) throw new Error('The element must be in a document to give its picture.');
    if (figure.isAnswered || figure.isPrecious) {
      const viewport = stage.viewport(stage.goal());
      const painter = makePainter(viewport);
      const palette = stage.colours.read();
      painter.boxes([0, 0, viewport.width, viewport.height], palette.background);
      figure.paint({ painter, viewport, palette, fineness });
      if (!figure.isFetching) return painter;
    }
    await new Promise<void>((resolve) => {
      const once = () => {
        watchers.delete(once);
        resolve();
      };
      watchers.add(once);
    });
  }
}

/** `width` is in pixels; by default, twice the board's. */
export async function captureImage(shell: Shell, type: string, width?: number): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const ratio = width ? width / shell.stage.viewport().width : 2;
  await capture(shell, ratio, (viewport) => canvasPainter(canvas, viewport, width ? width / viewport.width : ratio));
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!blob) throw new Error('The picture is too large for this browser.');
  if (blob.type !== type.toLowerCase())
    throw new TypeError(`“${type}” is not an image type that this browser writes. Use image/png.`);
  return blob;
}
