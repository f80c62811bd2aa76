import type { Size } from '../../view/viewport.ts';

/** In the units that a figure is drawn in, so that marks and words are about as large as on a screen. */
export const shapes = {
  square: [640, 640],
  wide: [1024, 576],
  tall: [576, 1024],
} satisfies Record<string, Size>;

export type Shape = keyof typeof shapes;

/** What the reader has chosen for a poster or a film. */
export interface Design {
  shape: Shape;
  theme: 'light' | 'dark';
  /** Their own words, or nothing. */
  title: string;
  hasCaption: boolean;
  hasLegend: boolean;
}
