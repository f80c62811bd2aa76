// A figure's still picture, plain or as a poster, and its SVG file.

import { paintOnBackground } from '../../element/canvas.ts';
import type { Figure, StillSeries } from '../../figure/figure.ts';
import { canvasPainter, contextOf } from '../../view/canvas-painter.ts';
import { fontFamily, type Painter } from '../../view/painter.ts';
import { type Palette, PaletteProbe, paletteCss } from '../../view/palette.ts';
import { SvgPainter } from '../../view/svg-painter.ts';
import type { Measure } from '../../view/text-layout.ts';
import { type Box, type Size, Viewport } from '../../view/viewport.ts';
import {
  type Design,
  fittedTo,
  layOutPoster,
  type PosterLayout,
  type PosterWords,
  sizeOfShape,
  wordsOf,
  wordsOnly,
} from './poster-layout.ts';

/** Makes a viewport for a painter, which reads only its size. */
const viewportOfSize = (size: Size): Viewport => new Viewport({ x: 0, y: 0, span: 1 }, ...size);

/** Clears the canvas and sizes it to `ratio` pixels for each of `size`, or to the `crop` of those pixels. */
export const canvasSurface = (canvas: HTMLCanvasElement, size: Size, ratio: number, crop?: Box): Painter =>
  canvasPainter(canvas, viewportOfSize(size), ratio, { crop });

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

/** A picture that can be drawn on any surface at any resolution. One artwork serves one file, and shows one instant. */
export interface Artwork {
  size: Size;
  /**
   * Fetches the engine's answers, and gives a function that draws the picture, or at least a `part` of it. `resolution`
   * defaults to the screen's.
   */
  fetch(resolution: number | undefined, signal: AbortSignal, part?: Box): Promise<(surface: Painter) => void>;
}

/** The picture as it is on show, on its background. */
export function plainPicture(figure: Figure, palette: Palette): Artwork {
  const { size } = figure.state;
  const series: StillSeries = {};
  return {
    size,
    async fetch(resolution, signal, part) {
      const { picture } = await figure.still({ resolution, size, part }, signal, series);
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

/** A frame for this part has all of its words, and fetches next to none of its picture. */
const noPart: Box = [0, 0, 0, 0];

/** The picture with words around it. Its playhead and its camera are those of `state`. */
export function poster(figure: Figure, { design, palette, measure }: PosterStyle, state = figure.state): Artwork {
  const { playhead } = state;
  const series: StillSeries = {};
  let laidOut: Promise<[PosterLayout, PosterWords]> | undefined;

  /** The words decide how much room the picture has, and may in turn depend on what it shows. */
  async function layOut(resolution: number | undefined, signal: AbortSignal): Promise<[PosterLayout, PosterWords]> {
    const wordsAt = async (changes: Partial<typeof state>) =>
      wordsOf(
        await figure.still({ ...wordsOnly, ...changes, playhead }, signal, series),
        design,
        state.settings.caption,
      );
    const wordings = [await wordsAt({})];
    for (;;) {
      const layout = layOutPoster(design.shape, wordings, measure);
      const words = await wordsAt({ ...fittedTo(layout, state), resolution, part: noPart });
      wordings.push(words);
      const fitted = layOutPoster(design.shape, wordings, measure);
      if (String(fitted.box) === String(layout.box)) return [fitted, words];
    }
  }

  return {
    size: sizeOfShape(design.shape),
    async fetch(resolution, signal, posterPart) {
      laidOut ??= layOut(resolution, signal);
      const [layout, words] = await laidOut;
      const [left, top] = layout.box;
      const part: Box | undefined = posterPart && [
        posterPart[0] - left,
        posterPart[1] - top,
        posterPart[2],
        posterPart[3],
      ];
      const frame = await figure.still({ ...fittedTo(layout, state), playhead, resolution, part }, signal, series);
      return (surface) => layout.paint(surface, palette, frame.picture, words);
    },
  };
}

/** The resolution of the images that an SVG embeds where a picture is too dense for lines. */
const svgResolution = 3;

/** Makes an SVG file. `describe` gives its title, and is called once the figure has its answer. */
export async function svgOf(
  { size, fetch }: Artwork,
  describe: () => string,
  signal: AbortSignal,
  sheet?: Size,
): Promise<Blob> {
  const paint = await fetch(svgResolution, signal);
  const painter = new SvgPainter(viewportOfSize(size));
  paint(painter);
  return painter.toBlob(describe(), sheet);
}
