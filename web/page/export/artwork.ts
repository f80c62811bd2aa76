// A still picture, plain or as a poster, which can be drawn on any surface at any resolution.
import type { FigureHandle } from '../../figure/handle.ts';
import type { Palette } from '../../view/palette.ts';
import type { Size } from '../../view/viewport.ts';
import { type Design, shapes } from './design.ts';
import type { Measure } from './lines.ts';
import { fittedTo, type Surface, sheetOf } from './sheet.ts';
import { wordsOf, wordsOnly } from './words.ts';

export interface Artwork {
  size: Size;
  /** Fetches what it needs, and gives the function that draws it. With no `resolution`, it is as fine as the screen. */
  fetch(resolution: number | undefined, signal: AbortSignal): Promise<(surface: Surface) => void>;
}

/** The picture as it is on show, on its background. */
export function plainPicture(figure: FigureHandle, palette: Palette): Artwork {
  const { size } = figure.state;
  return {
    size,
    async fetch(resolution, signal) {
      const { picture } = await figure.still({ resolution, size }, signal);
      return (surface) => {
        surface.boxes([0, 0, ...size], palette.background);
        picture.paint(surface, palette);
      };
    },
  };
}

/** A design, with what the page knows of colours and type. */
export interface Styled {
  design: Design;
  palette: Palette;
  measure: Measure;
}

export function poster(figure: FigureHandle, { design, palette, measure }: Styled, state = figure.state): Artwork {
  const size = shapes[design.shape];
  return {
    size,
    async fetch(resolution, signal) {
      const { playhead } = state;
      // The words decide how much room the picture has.
      const words = wordsOf(await figure.still({ playhead, ...wordsOnly }, signal), design);
      const sheet = sheetOf(size, [words], measure);
      const changes = { ...fittedTo(sheet, state), playhead, resolution };
      const { picture } = await figure.still(changes, signal);
      return (surface) => sheet.paint(surface, palette, picture, words);
    },
  };
}
