// The picture or GIF that stands for a figure where its script does not run. It is a square poster, so it has the figure's words.

import type { Figure } from '../figure/figure.ts';
import { type Link, writeLink } from '../settings/link.ts';
import { type PosterStyle, poster, textMeasure, themePalette } from './export/artwork.ts';
import type { Saveable } from './export/files.ts';
import { filmEnd, filmFile, obstacleTo } from './export/film.ts';
import { pngOf } from './export/png.ts';
import { wordsOnly } from './export/poster-layout.ts';

export type PictureFormat = 'png' | 'gif';

/** This is sharp in a post's column on a fine screen, and wide enough for all of Medium's layouts. */
const pngWidth = 1200;

/** Names a figure's picture, but for its extension. A digest of the link keeps the pictures of one site apart. */
export function pictureStem(link: Link): string {
  const digest = [...writeLink(link)].reduce((sum, sign) => (Math.imul(sum, 31) + sign.charCodeAt(0)) >>> 0, 0);
  return `knightwalk-${link.kind}-${digest.toString(36)}`;
}

/** `values` are the snippet's settings. They give the theme, and say whether the figure is a film that plays. */
export function pictureWriter(figure: Figure, { values }: Link, format: PictureFormat): Saveable['write'] {
  return async (signal, onProgress) => {
    const theme = values.theme === 'dark' ? 'dark' : 'light';
    const style: PosterStyle = {
      design: { shape: 'square', theme, title: '', hasCaption: true, hasLegend: true },
      palette: themePalette(theme),
      measure: textMeasure(),
    };
    // A preview that has not been scrolled to has done no work yet.
    await figure.still(wordsOnly, signal);
    if (format === 'png') {
      const state = values.autoplay ? await filmEnd(figure, signal) : figure.state;
      return pngOf(poster(figure, style, state), { width: pngWidth }, signal, onProgress);
    }
    const obstacle = obstacleTo(figure);
    if (obstacle) throw new Error(obstacle);
    return filmFile(figure, style, 'gif', signal, onProgress);
  };
}
