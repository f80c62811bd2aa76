import { canvasOf } from './canvas-painter.ts';
import { fontFamily, forEachFour, iconSize, type Painter, type Raster } from './painter.ts';
import type { Box, Size, Viewport } from './viewport.ts';

/** Escapes text for HTML and SVG. Braces are escaped too, because JSX and Jekyll would read them as code. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);

type Attributes = Record<string, string | number | undefined>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${escapeMarkup(content)}</${name}>` : '/>'}\n`;
}

/** The `Painter` that writes an SVG file, with one element on each line. */
export class SvgPainter implements Painter {
  private readonly parts: string[] = [];

  /** `imageUrl` encodes a raster as a data URL. The default needs a canvas, which Node.js lacks. */
  constructor(
    private readonly viewport: Viewport,
    private readonly imageUrl = (raster: Raster) => canvasOf(raster).toDataURL(),
  ) {}

  boxes(boxes: number[], fill: string, opacity?: number, exclusive?: boolean): void {
    let d = '';
    forEachFour(boxes, (x, y, width, height) => {
      d += `M${rounded(x)} ${rounded(y)}h${rounded(width)}v${rounded(height)}h${-rounded(width)}z`;
    });
    if (d) this.parts.push(tag('path', { d, fill, opacity, 'fill-rule': exclusive ? 'evenodd' : undefined }));
  }

  polygons(polygons: number[][], fill: string, opacity?: number, exclusive?: boolean): void {
    const d = polygons.map((corners) => (corners.length ? `M${corners.map(rounded).join(' ')}z` : '')).join('');
    if (d) this.parts.push(tag('path', { d, fill, opacity, 'fill-rule': exclusive ? 'evenodd' : undefined }));
  }

  lines(ends: number[], stroke: string, width: number, opacity?: number, dotted?: boolean): void {
    let d = '';
    let pen = '';
    forEachFour(ends, (x1, y1, x2, y2) => {
      const from = `${rounded(x1)} ${rounded(y1)}`;
      if (from !== pen) d += `M${from}`;
      pen = `${rounded(x2)} ${rounded(y2)}`;
      d += `L${pen}`;
    });
    const dashes = dotted ? `0.1 ${rounded(2.4 * width)}` : undefined;
    const style = { fill: 'none', stroke, 'stroke-width': width || 0.5, opacity, 'stroke-dasharray': dashes };
    if (d) this.parts.push(tag('path', { d, ...style }));
  }

  disc(cx: number, cy: number, r: number, fill: string, stroke: string, rimWidth: number): void {
    this.parts.push(tag('circle', { cx, cy, r, fill, stroke, 'stroke-width': rimWidth }));
  }

  text(text: string, x: number, y: number, size: number, fill: string, weight: number, align?: CanvasTextAlign): void {
    const anchor = align === 'left' ? 'start' : align === 'right' ? 'end' : 'middle';
    // The baseline is shifted by hand, because few drawing programs support `dominant-baseline`.
    const place = { x, y: y + 0.36 * size, 'text-anchor': anchor };
    if (text) this.parts.push(tag('text', { ...place, fill, 'font-size': size, 'font-weight': weight }, text));
  }

  icon(d: string, x: number, y: number, size: number, fill: string, stroke: string): void {
    const scale = Number((size / iconSize).toFixed(4));
    const transform = `translate(${rounded(x - size / 2)} ${rounded(y - size / 2)}) scale(${scale})`;
    this.parts.push(tag('path', { d, transform, stroke, 'stroke-width': 1.6 }), tag('path', { d, transform, fill }));
  }

  image(raster: Raster, [x, y, width, height]: Box, opacity: number, slant = 0): void {
    // Small pixels that lean never line up with the screen's, so they would make moiré unless they were smoothed.
    const style = slant && width < 3 * raster.width ? undefined : 'image-rendering:pixelated';
    const transform = slant ? `matrix(1 0 ${-slant.toFixed(6)} 1 ${rounded(slant * y)} 0)` : undefined;
    const look = { opacity, preserveAspectRatio: 'none', style, transform };
    // Browsers read both forms of `href`, but some drawing programs read only this older one.
    const source = { 'xmlns:xlink': 'http://www.w3.org/1999/xlink', 'xlink:href': this.imageUrl(raster) };
    this.parts.push(tag('image', { x, y, width, height, ...look, ...source }));
  }

  within([x, y, width, height]: Box, paint: () => void): void {
    this.parts.push(tag('svg', { x, y, width, height }).replace('/>', '>'));
    paint();
    this.parts.push('</svg>\n');
  }

  /** With a `sheet` in millimetres, the file has that size on paper. */
  toBlob(title: string, sheet?: Size): Blob {
    const { width, height } = this.viewport;
    const root = tag('svg', {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
      width: sheet ? `${rounded(sheet[0])}mm` : width,
      height: sheet ? `${rounded(sheet[1])}mm` : height,
      'font-family': fontFamily,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    });
    return new Blob([root.replace('/>', '>'), tag('title', {}, title), ...this.parts, '</svg>\n'], {
      type: 'image/svg+xml',
    });
  }
}
