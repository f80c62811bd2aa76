// A figure's still picture, plain or as a poster, and its PNG and SVG files.

import { fileOf, paintOnBackground } from '../../element/canvas.ts';
import type { Figure } from '../../figure/figure.ts';
import { canvasPainter, contextOf } from '../../view/canvas-painter.ts';
import { fontFamily, type Painter } from '../../view/painter.ts';
import { type Palette, PaletteProbe, paletteCss } from '../../view/palette.ts';
import { SvgPainter } from '../../view/svg-painter.ts';
import type { Measure } from '../../view/text-layout.ts';
import { type Size, Viewport } from '../../view/viewport.ts';
import { type Design, fittedTo, layOutPoster, shapes, wordsOf, wordsOnly } from './poster-layout.ts';

/** Makes a viewport for a painter, which reads only its size. */
const viewportOfSize = (size: Size): Viewport => new Viewport({ x: 0, y: 0, span: 1 }, ...size);

/** Clears the canvas and sizes it to `ratio` pixels for each of `size`. */
export const canvasSurface = (canvas: HTMLCanvasElement, size: Size, ratio: number): Painter =>
  canvasPainter(canvas, viewportOfSize(size), ratio);

export function textMeasure(): Measure {
  const context = contextOf(document.createElement('canvas'));
  return (text, { size, weight }) => {
    context.font = `${weight} ${size}px ${fontFamily}`;
    return context.measureText(text).width;
  };
}

/** The colours that a figure would have on this page under a theme, whichever is on show. */
export function themePalette(theme: Design['theme']): Palette {
  const host = document.body.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  const styles = new CSSStyleSheet();
  const probe = new PaletteProbe(() => {});
  styles.replaceSync(paletteCss('.probe'));
  root.adoptedStyleSheets = [styles];
  root.appendChild(probe.element).dataset.theme = theme;
  const { palette } = probe.read();
  host.remove();
  return palette;
}

/** A picture that can be drawn on any surface at any resolution. */
export interface Artwork {
  size: Size;
  /**
   * Fetches the engine's answers, and gives a function that draws the picture. `resolution` defaults to the screen's.
   */
  fetch(resolution: number | undefined, signal: AbortSignal): Promise<(surface: Painter) => void>;
}

/** The picture as it is on show, on its background. */
export function plainPicture(figure: Figure, palette: Palette): Artwork {
  const { size } = figure.state;
  return {
    size,
    async fetch(resolution, signal) {
      const { picture } = await figure.still({ resolution, size }, signal);
      return (surface) => paintOnBackground(picture, surface, palette);
    },
  };
}

/** A design, with the palette of its theme and a way to measure its text. */
export interface PosterStyle {
  design: Design;
  palette: Palette;
  measure: Measure;
}

/** The picture with words around it. Its playhead and its camera are those of `state`. */
export function poster(figure: Figure, { design, palette, measure }: PosterStyle, state = figure.state): Artwork {
  return {
    size: shapes[design.shape],
    async fetch(resolution, signal) {
      const { playhead } = state;
      const wordings = [
        wordsOf(await figure.still({ ...wordsOnly, playhead }, signal), design, figure.state.settings.caption),
      ];
      // The words decide how much room the picture has, and may in turn depend on what it shows.
      for (;;) {
        const layout = layOutPoster(design.shape, wordings, measure);
        const frame = await figure.still({ ...fittedTo(layout, state), playhead, resolution }, signal);
        const words = wordsOf(frame, design, figure.state.settings.caption);
        wordings.push(words);
        const fitted = layOutPoster(design.shape, wordings, measure);
        if (String(fitted.box) === String(layout.box))
          return (surface) => fitted.paint(surface, palette, frame.picture, words);
      }
    },
  };
}

/** The resolution of the images that an SVG embeds where a picture is too dense for lines. */
const svgResolution = 3;

export async function pngOf({ size, fetch }: Artwork, width: number, signal: AbortSignal): Promise<Blob> {
  const resolution = width / size[0];
  const paint = await fetch(resolution, signal);
  const canvas = document.createElement('canvas');
  paint(canvasSurface(canvas, size, resolution));
  return fileOf(canvas, 'image/png');
}

/** Makes an SVG file. `describe` gives its title, and is called once the figure has its answer. */
export async function svgOf({ size, fetch }: Artwork, describe: () => string, signal: AbortSignal): Promise<Blob> {
  const paint = await fetch(svgResolution, signal);
  const painter = new SvgPainter(viewportOfSize(size));
  paint(painter);
  return painter.toBlob(describe());
}
