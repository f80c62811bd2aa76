import type { FigureState, Picture } from '../../figure/model.ts';
import type { Painter } from '../../view/painter.ts';
import type { Palette } from '../../view/palette.ts';
import type { Font, Measure } from '../../view/text-layout.ts';
import type { Size } from '../../view/viewport.ts';
import { type Block, type Column, chipsBlock, legendBlock, stack, textBlock } from './blocks.ts';
import { type Shape, shapes } from './design.ts';
import type { PosterWords } from './words.ts';

export type Box = [left: number, top: number, width: number, height: number];

/** A painter that can hold a picture in a part of itself. */
export interface Surface extends Painter {
  /** Moves what `paint` draws into a box, and cuts it off at the box's edges. */
  within(box: Box, paint: () => void): void;
}

/** A picture with words around it, on a background. One serves every frame of a film, so nothing jumps. */
export interface Sheet {
  size: Size;
  /** Where the picture goes. */
  box: Box;
  paint(surface: Surface, palette: Palette, picture: Picture, words: PosterWords): void;
}

const margin = 32;

/** A square sheet is short of room, so its title shrinks before it wraps. A tall one has room to spare. */
const typography = {
  square: { titleSizes: [36, 33, 30, 27], detailSize: 18, titleLines: 2, detailLines: 4, gap: 16 },
  wide: { titleSizes: [38], detailSize: 19, titleLines: 3, detailLines: 6, gap: 22 },
  tall: { titleSizes: [44], detailSize: 22, titleLines: 3, detailLines: 5, gap: 30 },
};

const isBlank = ({ title, detail, legend, chips }: PosterWords): boolean =>
  !title && !detail && !legend && !chips.length;

/** Lays out a sheet with room for each of `wordings`. With no words, the picture fills it. */
export function sheetOf(shape: Shape, wordings: PosterWords[], measure: Measure): Sheet {
  const size = shapes[shape];
  const [width, height] = size;
  const { titleSizes, detailSize, titleLines, detailLines, gap } = typography[shape];
  const isWide = shape === 'wide';
  const side = Math.min(width, height) - 2 * margin;
  const column: Column = isWide
    ? { left: side + 2.25 * margin, width: width - side - 3.25 * margin, align: 'left', measure }
    : { left: margin, width: side, align: 'center', measure };
  const titleFonts = titleSizes.map((one): Font => ({ size: one, weight: 700 }));
  const fitsOneLine = (font: Font) => wordings.every(({ title }) => measure(title, font) <= column.width);
  const titleFont = (titleFonts.find(fitsOneLine) ?? titleFonts.at(-1)) as Font;

  const headOf = ({ title, detail }: PosterWords): Block =>
    stack(
      [
        textBlock(column, title, titleFont, 'text', titleLines),
        textBlock(column, detail, { size: detailSize, weight: 400 }, 'muted', detailLines),
      ],
      Math.round(gap / 3),
    );
  const keyOf = ({ legend, chips }: PosterWords): Block =>
    stack([...(legend ? [legendBlock(column, legend)] : []), chipsBlock(column, chips)], 0);
  const tallest = (blockOf: typeof headOf) => Math.max(0, ...wordings.map((words) => blockOf(words).height));
  const [head, key] = [tallest(headOf), tallest(keyOf)];
  const [above, below] = [head && head + gap, key && key + gap];

  // Most figures are about square, so on a tall sheet the picture and its words keep together in the middle.
  const pictureHeight = isWide ? side : Math.min(side, height - 1.5 * margin - above - below);
  const used = isWide ? above + below - gap * (head && key ? 1 : 0) : above + pictureHeight + below;
  const top = Math.round((height - used) / 2);
  const keyTop = top + above + (isWide ? 0 : pictureHeight + gap);
  const inset: Box = [margin, isWide ? margin : top + above, side, pictureHeight];
  const box: Box = wordings.every(isBlank) ? [0, 0, width, height] : inset;
  return {
    size,
    box,
    paint(surface, palette, picture, words) {
      surface.boxes([0, 0, width, height], palette.background);
      surface.within(box, () => picture.paint(surface, palette));
      headOf(words).paint(surface, palette, top);
      keyOf(words).paint(surface, palette, keyTop);
    },
  };
}

/** The changes that fit a figure to a sheet. The reader's camera widens, so that all that they see stays in. */
export function fittedTo({ box }: Sheet, { camera, size }: FigureState): Partial<FigureState> {
  return {
    size: [box[2], box[3]],
    margins: [0, 0],
    isUncropped: true,
    camera: camera && { ...camera, height: camera.height ?? (camera.span * size[1]) / size[0] },
  };
}
