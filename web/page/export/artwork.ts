// A still picture, plain or as a poster, which can be drawn on any surface at any resolution.
import { paintOnBackground } from '../../element/capture.ts';
import type { Figure } from '../../figure/figure.ts';
import type { Palette } from '../../view/palette.ts';
import type { Measure } from '../../view/text-layout.ts';
import type { Size } from '../../view/viewport.ts';
import { type Design, shapes } from './design.ts';
import { fittedTo, type Surface, sheetOf } from './sheet.ts';
import { wordsOf, wordsOnly } from './words.ts';

export interface Artwork {
  size: Size;
  /** Fetches what it needs, and gives the function that draws it. With no `resolution`, it is as fine as the screen. */
  fetch(resolution: number | undefined, signal: AbortSignal): Promise<(surface: Surface) => void>;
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

/** A design, with what the page knows of colours and type. */
export interface Styled {
  design: Design;
  palette: Palette;
  measure: Measure;
}

/** `state` gives the playhead and the camera. */
export function poster(figure: Figure, { design, palette, measure }: Styled, state = figure.state): Artwork {
  return {
    size: shapes[design.shape],
    async fetch(resolution, signal) {
      const { playhead } = state;
      const wordings = [wordsOf(await figure.still({ ...wordsOnly, playhead }, signal), design)];
      // The words decide how much room the picture has, and may in turn depend on what it shows.
      for (;;) {
        const sheet = sheetOf(design.shape, wordings, measure);
        const frame = await figure.still({ ...fittedTo(sheet, state), playhead, resolution }, signal);
        const words = wordsOf(frame, design);
        wordings.push(words);
        const fitted = sheetOf(design.shape, wordings, measure);
        if (String(fitted.box) === String(sheet.box))
          return (surface) => fitted.paint(surface, palette, frame.picture, words);
      }
    },
  };
}
