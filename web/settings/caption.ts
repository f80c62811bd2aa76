// The `caption` setting: an author's own words for a figure.
import { cleanLabel } from './marks.ts';
import type { Setting } from './schema.ts';

export interface Captioned {
  /** Empty for the figure's own words, and `none` for no words at all. */
  caption: string;
}

export const captionField: Setting<string, unknown> = {
  role: 'picture',
  keepsMove: true,
  isVerbatim: true,
  maxLength: 500,
  initial: () => '',
  read: (text) => cleanLabel(text).replace(/^none$/i, 'none'),
};
