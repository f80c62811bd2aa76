import { contextOf } from './canvas-context.ts';
import { fontFamily, forEachFour, iconSize, type Painter } from './painter.ts';
import { canvasOf } from './raster.ts';
import type { Viewport } from './viewport.ts';

/** Clears the canvas and sizes it to `ratio` pixels for each of the viewport's. A draft may use fewer. */
export function canvasPainter(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  ratio: number,
  draftRatio?: number,
): Painter {
  const width = Math.round(viewport.width * ratio);
  const height = Math.round(viewport.height * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(width / viewport.width, 0, 0, height / viewport.height, 0, 0);
  context.clearRect(0, 0, viewport.width, viewport.height);
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  const snap = (position: number) => Math.round(position * ratio) / ratio;
  let font = '';

  function begin(fill: string, stroke = fill, lineWidth = 1, opacity = 1): void {
    context.fillStyle = fill;
    context.strokeStyle = stroke;
    context.lineWidth = lineWidth;
    context.globalAlpha = opacity;
    context.beginPath();
  }

  return {
    detail: { ratio: draftRatio ?? ratio, isDraft: !!draftRatio },
    boxes(boxes, colour, opacity, exclusive) {
      begin(colour, colour, 1, opacity);
      forEachFour(boxes, (x, y, across, down) => {
        // Whole pixels keep large squares sharp, but would make small ones uneven.
        if (Math.min(across, down) < 12) context.rect(x, y, across, down);
        else context.rect(snap(x), snap(y), snap(x + across) - snap(x), snap(y + down) - snap(y));
      });
      context.fill(exclusive ? 'evenodd' : 'nonzero');
    },
    lines(ends, colour, lineWidth, opacity, dotted) {
      // Lines no wider than a pixel are drawn about ten times as fast.
      begin(colour, colour, lineWidth || 1 / ratio, opacity);
      context.lineCap = lineWidth > 2 ? 'round' : 'butt';
      context.setLineDash(dotted ? [0.1, 2.4 * lineWidth] : []);
      forEachFour(ends, (x1, y1, x2, y2) => {
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
      });
      context.stroke();
      context.setLineDash([]);
    },
    disc(x, y, radius, fill, rim, rimWidth) {
      begin(fill, rim, rimWidth);
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    },
    text(text, x, y, size, colour, weight, align = 'center') {
      begin(colour);
      // Setting a font is slow, and each new size is rasterised anew.
      const wanted = `${weight} ${Math.round(2 * size) / 2}px ${fontFamily}`;
      if (font !== wanted) context.font = font = wanted;
      context.textAlign = align;
      context.fillText(text, x, y + size / 16);
    },
    icon(path, x, y, size, fill, rim) {
      begin(fill, rim, 1.6);
      const shape = new Path2D(path);
      context.save();
      context.transform(size / iconSize, 0, 0, size / iconSize, x - size / 2, y - size / 2);
      context.stroke(shape);
      context.fill(shape);
      context.restore();
    },
    image(raster, box, opacity) {
      context.globalAlpha = opacity;
      context.imageSmoothingEnabled = box[2] * ratio < 3 * raster.width;
      context.drawImage(canvasOf(raster), ...box);
    },
  };
}
