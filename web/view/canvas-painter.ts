// The `Painter` that draws on a 2D canvas, with its cache of images and the resolution of its drafts.
import { fontFamily, forEachFour, iconSize, type Painter, type Raster } from './painter.ts';
import type { Box, Viewport } from './viewport.ts';

/** Thrown when the browser gives a canvas no context, which can happen on a page that holds many canvases. */
export class CanvasRefused extends Error {
  constructor() {
    super('The browser has no canvas to spare, so the picture is missing.');
  }
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new CanvasRefused();
  return context;
}

interface CachedImage {
  canvas: HTMLCanvasElement;
  image?: ImageData;
  /** The inputs of the raster that the canvas shows. They are absent once the browser has wiped the canvas. */
  inputs?: unknown[];
  isDraft?: boolean;
}

/** The latest image of each `Raster.source`. */
const imageCache = new WeakMap<object, CachedImage>();

/** A canvas that shows the raster. It is drawn again only if the raster's inputs have changed since the last call. */
export function canvasOf(raster: Raster): HTMLCanvasElement {
  const { width, height, source, inputs, isDraft } = raster;
  const before = imageCache.get(source);
  const canvas = before?.canvas ?? document.createElement('canvas');
  const isSameSize = canvas.width === width && canvas.height === height;
  const isGoodEnough = isDraft || (isSameSize && !before?.isDraft);
  if (isGoodEnough && before?.inputs?.every((input, index) => input === inputs[index])) return canvas;
  if (!isSameSize) Object.assign(canvas, { width, height });
  canvas.oncontextrestored = () => imageCache.set(source, { canvas });
  const context = contextOf(canvas);
  let image = isSameSize ? before?.image : undefined;
  if ('draw' in raster) {
    context.clearRect(0, 0, width, height);
    raster.draw(context);
  } else {
    image ??= new ImageData(width, height);
    raster.fill(new Uint32Array(image.data.buffer));
    context.putImageData(image, 0, 0);
  }
  imageCache.set(source, { canvas, image, inputs, isDraft });
  return canvas;
}

/**
 * Clears the canvas, sizes it to `ratio` pixels for each CSS pixel, and returns its painter. `draftRatio` makes the
 * picture a draft, whose slow images are drawn at that lower ratio. With `crop`, the canvas holds only those of the
 * picture's pixels.
 */
export function canvasPainter(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  ratio: number,
  { draftRatio, crop }: { draftRatio?: number; crop?: Box } = {},
): Painter {
  const whole: Box = [0, 0, Math.round(viewport.width * ratio), Math.round(viewport.height * ratio)];
  const [cropLeft, cropTop, width, height] = crop ?? whole;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  // A print is not stretched to its rounded size, so that what is snapped to pixels lands on them.
  if (crop) context.setTransform(ratio, 0, 0, ratio, -cropLeft, -cropTop);
  else context.setTransform(width / viewport.width, 0, 0, height / viewport.height, 0, 0);
  context.clearRect(0, 0, viewport.width + 1, viewport.height + 1);
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  const snap = (position: number) => Math.round(position * ratio) / ratio;
  let font = '';
  /** How far down the picture the box of `within` begins. */
  let originY = 0;

  function begin(fill: string, stroke = fill, lineWidth = 1, opacity = 1): void {
    context.fillStyle = fill;
    context.strokeStyle = stroke;
    context.lineWidth = lineWidth;
    context.globalAlpha = opacity;
    context.beginPath();
  }

  return {
    detail: { ratio: draftRatio ?? ratio, isDraft: !!draftRatio, isPart: !!crop },
    boxes(boxes, colour, opacity, exclusive) {
      begin(colour, colour, 1, opacity);
      forEachFour(boxes, (x, y, across, down) => {
        // Whole pixels keep large squares sharp, but would make small ones uneven.
        if (Math.min(across, down) < 12) context.rect(x, y, across, down);
        else context.rect(snap(x), snap(y), snap(x + across) - snap(x), snap(y + down) - snap(y));
      });
      context.fill(exclusive ? 'evenodd' : 'nonzero');
    },
    polygons(polygons, colour, opacity, exclusive) {
      begin(colour, colour, 1, opacity);
      for (const corners of polygons) {
        context.moveTo(corners[0] as number, corners[1] as number);
        for (let i = 2; i < corners.length; i += 2) context.lineTo(corners[i] as number, corners[i + 1] as number);
      }
      context.fill(exclusive ? 'evenodd' : 'nonzero');
    },
    lines(ends, colour, lineWidth, opacity, dotted) {
      // Lines no wider than a pixel are drawn about ten times as fast.
      begin(colour, colour, lineWidth || 1 / ratio, opacity);
      context.lineCap = lineWidth > 2 ? 'round' : 'butt';
      context.setLineDash(dotted ? [0.1, 2.4 * lineWidth] : []);
      // A canvas is slow to find out that a line misses it, and most of a print's lines miss each band.
      const top = cropTop / ratio - originY - lineWidth - 1;
      const bottom = top + height / ratio + 2 * lineWidth + 2;
      forEachFour(ends, (x1, y1, x2, y2) => {
        if (crop && (Math.max(y1, y2) < top || Math.min(y1, y2) > bottom)) return;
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
    within(box, paint) {
      // On whole pixels, a board's squares stay sharp.
      const [left, top, across, down] = box.map(snap) as typeof box;
      context.save();
      context.translate(left, top);
      context.beginPath();
      context.rect(0, 0, across, down);
      context.clip();
      originY += top;
      paint();
      originY -= top;
      context.restore();
      font = '';
    },
    image(raster, box, opacity, slant = 0) {
      context.globalAlpha = opacity;
      context.imageSmoothingEnabled = box[2] * ratio < 3 * raster.width;
      const image = canvasOf(raster);
      context.save();
      context.transform(1, 0, -slant, 1, slant * box[1], 0);
      context.drawImage(image, ...box);
      context.restore();
    },
  };
}

/** The pixels that a draft may have for each CSS pixel. Each ratio gives about half the pixels of the one before. */
const ratios = [1.5, 1, 0.7, 0.5];
/** A frame within `quickMs` of the last makes the next draft finer, and one after `slowMs` makes it coarser. */
const [quickMs, slowMs] = [20, 60];
/** A longer wait between frames means that the picture was at rest, and not that it was slow to draw. */
const restMs = 600;
/** A draft is replaced by the finished picture once it has been still for this long. */
export const draftMs = 200;

/** Makes a moving picture coarser while frames come slowly, and finer again while they come quickly. */
export class DraftResolution {
  private level = 0;
  private lastAt = -Infinity;

  /** Notes that a frame is being drawn at time `now`, and returns its ratio, which is at most `finest`. */
  ratioAt(now: number, finest: number): number {
    const waited = now - this.lastAt;
    this.lastAt = now;
    if (waited < quickMs) this.level = Math.max(0, this.level - 1);
    else if (waited > slowMs && waited < restMs) this.level = Math.min(ratios.length - 1, this.level + 1);
    return Math.min(finest, ratios[this.level] as number);
  }
}
