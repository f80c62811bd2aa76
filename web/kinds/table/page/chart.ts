import type { Painter } from '../../../view/painter.ts';
import type { Palette } from '../../../view/palette.ts';
import type { Size } from '../../../view/viewport.ts';

/** Where a chart has put its rows, in CSS pixels. */
export interface Spots {
  /** Each row's x and y in turn. */
  places: Float32Array;
  /** How wide a row's mark is. */
  size: number;
}

/** Draws a table's rows. It changes nothing. */
export type Chart = (painter: Painter, size: Size, palette: Palette) => Spots;

/** A canvas fills many short paths much faster than one long one. */
const numbersAtOnce = 4 * 256;

export function paintBoxes(painter: Painter, boxes: number[], colour: string): void {
  for (let first = 0; first < boxes.length; first += numbersAtOnce) {
    painter.boxes(boxes.slice(first, first + numbersAtOnce), colour);
  }
}

/** The two strokes of the × that marks an unfinished row. */
export const crossAt = (x: number, y: number, arm: number): number[] =>
  [-arm, arm].flatMap((slant) => [x - arm, y - slant, x + arm, y + slant]);

/** The index of the row nearest to a point, if one is near enough to be meant. */
export function rowNear({ places, size }: Spots, x: number, y: number): number | undefined {
  let nearest: number | undefined;
  let least = Math.max(12, 0.71 * size) ** 2;
  for (let index = 0; 2 * index < places.length; index++) {
    const distance = ((places[2 * index] as number) - x) ** 2 + ((places[2 * index + 1] as number) - y) ** 2;
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}
