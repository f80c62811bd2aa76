// Lays out a picture with its title, caption and legend, for a poster or for every frame of a film.

import { type Chip, captioned, type Legend, labelsOf } from '../../figure/caption.ts';
import { type FigureState, type Frame, type Picture, wordsInSight } from '../../figure/model.ts';
import type { Painter } from '../../view/painter.ts';
import type { Palette } from '../../view/palette.ts';
import { type Font, type Measure, wrapEvenly, wrapText } from '../../view/text-layout.ts';
import type { Box, Size } from '../../view/viewport.ts';

/**
 * The sizes of the poster's shapes. They are in CSS pixels, so that marks and words are about as large as on a screen.
 */
export const shapes = {
  square: [640, 640],
  wide: [1024, 576],
  tall: [576, 1024],
} satisfies Record<string, Size>;

export type Shape = keyof typeof shapes;

/** A sheet of paper is laid out as wide as the square shape if it is upright, and otherwise as the wide one. */
export function sizeOfShape(shape: Design['shape']): Size {
  if (typeof shape === 'string') return shapes[shape];
  const [width] = shape[0] > shape[1] ? shapes.wide : shapes.square;
  return [width, (width * shape[1]) / shape[0]];
}

/** What the reader has chosen for a poster or a film. */
export interface Design {
  /** A poster may instead have the shape of a sheet of paper, which is given as its width and height in any unit. */
  shape: Shape | Size;
  theme: 'light' | 'dark';
  /** The reader's own title, which may be empty. */
  title: string;
  hasCaption: boolean;
  hasLegend: boolean;
}

/** What is written around a picture. Any part may be empty. */
export interface PosterWords {
  title: string;
  detail: string;
  /** The detail holds an author's `caption`, which is given the lines that it needs. */
  isAuthored?: boolean;
  legend?: Legend;
  /** The caption's chips that explain a colour. */
  chips: Chip[];
}

/**
 * These changes to a figure's state make a cheap frame for when only its words are needed. The size is a normal one
 * because the words depend on it, but the resolution is very low.
 */
export const wordsOnly: Partial<FigureState> = { size: [512, 512], margins: [0, 0], resolution: 1 / 16 };

/**
 * Gives a frame's legend. Where colour stands for time, a poster needs one in place of the scrubber's coloured track.
 */
function legendOf({ caption, picture: { timeline } }: Frame, isDark: boolean): Legend | undefined {
  const ofTime = timeline?.ramp && timeline.count ? { ramp: timeline.ramp(isDark), moves: timeline.count } : undefined;
  return caption.legend ?? ofTime;
}

/** Gives the words for a frame. A title of the reader's own moves the headline down to the start of the caption. */
export function wordsOf(frame: Frame, { title, theme, hasCaption, hasLegend }: Design, caption = ''): PosterWords {
  // XML cannot hold control characters.
  const own = title.replace(/[\p{Cc}\ufffe\uffff]/gu, ' ').trim();
  const { authored, hasOwn } = wordsInSight(caption, frame);
  const { headline, detail = '', chips = [] } = captioned(frame.caption, authored, hasOwn);
  const whole = hasOwn ? `${headline}. ${detail}` : authored;
  return {
    title: own || (hasCaption ? headline : ''),
    detail: hasCaption ? (own ? whole : detail).trim() : '',
    isAuthored: !!authored,
    legend: hasLegend ? legendOf(frame, theme === 'dark') : undefined,
    chips: hasLegend ? chips.filter(({ colour }) => colour) : [],
  };
}

/** The strip of a poster in which its words are set. */
interface Column {
  left: number;
  width: number;
  align: 'left' | 'center';
  measure: Measure;
}

/** A part that stands above, below or beside the picture. Its height is known before it is painted. */
interface Block {
  height: number;
  paint(painter: Painter, palette: Palette, top: number): void;
}

const keyFont: Font = { size: 15, weight: 500 };
const keyRow = 26;

const startOf = ({ left, width, align }: Column, used: number): number =>
  align === 'left' ? left : left + (width - used) / 2;

const heightOf = (blocks: Block[], gap: number): number =>
  Math.max(0, blocks.reduce((sum, { height }) => sum + (height && height + gap), 0) - gap);

/** Sets blocks one below another. An empty block takes no room. */
const stack = (blocks: Block[], gap: number): Block => ({
  height: heightOf(blocks, gap),
  paint(painter, palette, top) {
    let y = top;
    for (const block of blocks.filter(({ height }) => height)) {
      block.paint(painter, palette, y);
      y += block.height + gap;
    }
  },
});

/** Matches a text whose first letter is of a script that runs from right to left. */
const rightToLeft = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

function textBlock(column: Column, text: string, font: Font, ink: 'text' | 'muted', mostLines: number): Block {
  const wrap = column.align === 'left' ? wrapText : wrapEvenly;
  const lines = wrap(text, (line) => column.measure(line, font), column.width, mostLines);
  // A painter has no direction of its own, so Unicode's embedding marks give each line one.
  const directed = (line: string) => (rightToLeft.test(text) ? `\u202b${line}\u202c` : line);
  const leading = font.size + 7;
  return {
    height: lines.length * leading,
    paint(painter, palette, top) {
      for (const [index, line] of lines.entries()) {
        const y = top + (index + 0.5) * leading;
        painter.text(directed(line), startOf(column, 0), y, font.size, palette[ink], font.weight, column.align);
      }
    },
  };
}

/** A bar of the ramp's colours, with its labels spread beneath it. */
function legendBlock(column: Column, legend: Legend): Block {
  const labels = labelsOf(legend);
  const [width, height] = [280, 9];
  const left = startOf(column, width);
  return {
    height: height + keyRow,
    paint(painter, { muted, isDark }, top) {
      const ramp = (isDark && legend.darkRamp) || legend.ramp;
      const fill = (pixels: Uint32Array) => pixels.set(ramp.pixels);
      painter.image(
        { width: ramp.pixels.length, height: 1, source: ramp, inputs: [], fill },
        [left, top, width, height],
        1,
      );
      for (const [index, label] of labels.entries()) {
        const share = index / (labels.length - 1);
        const align = share === 0 ? 'left' : share === 1 ? 'right' : 'center';
        painter.text(
          label,
          left + share * width,
          top + height + keyRow / 2,
          keyFont.size,
          muted,
          keyFont.weight,
          align,
        );
      }
    },
  };
}

/** A table of colours and their names, with as few rows as fit. Long names are cut, to leave room for the picture. */
function chipsBlock(column: Column, chips: Chip[]): Block {
  const [radius, indent, gap, mostRows] = [6.5, 20, 18, 6];
  const room = column.width + gap;
  const widthOf = (text: string) => indent + column.measure(text, keyFont) + gap;
  const widest = Math.max(1, ...chips.map(({ text }) => widthOf(text)));
  const rows = Math.min(mostRows, Math.ceil(chips.length / Math.max(1, Math.floor(room / widest))));
  const across = Math.ceil(chips.length / rows);
  const cell = Math.min(widest, room / across);
  return {
    height: rows * keyRow,
    paint(painter, palette, top) {
      for (const [index, { text, colour = palette.muted }] of chips.entries()) {
        const x = startOf(column, across * cell - gap) + (index % across) * cell;
        const y = top + (Math.floor(index / across) + 0.5) * keyRow;
        const [name = ''] = wrapText(text, widthOf, cell, 1);
        // The rim shows a black player on a dark poster.
        painter.disc(x + radius, y, radius, colour, palette.isDark ? palette.muted : colour, 1);
        painter.text(name, x + indent, y, keyFont.size, palette.text, keyFont.weight, 'left');
      }
    },
  };
}

/** The places of a picture and its words. One layout serves every frame of a film, so that nothing jumps. */
export interface PosterLayout {
  size: Size;
  /** Where the picture goes. */
  box: Box;
  paint(surface: Painter, palette: Palette, picture: Picture, words: PosterWords): void;
}

const margin = 32;
/** A picture with its words beside it is at most this wide, so that they keep a column of their own. */
const widestBeside = 610;

/** A square poster is short of room, so its title shrinks before it wraps. A tall one has room to spare. */
const typography = {
  square: { titleSizes: [36, 33, 30, 27], detailSize: 18, titleLines: 2, detailLines: 4, gap: 16 },
  wide: { titleSizes: [38], detailSize: 19, titleLines: 3, detailLines: 6, gap: 22 },
  tall: { titleSizes: [44], detailSize: 22, titleLines: 3, detailLines: 5, gap: 30 },
  paper: { titleSizes: [40, 36, 32], detailSize: 18, titleLines: 2, detailLines: 4, gap: 20 },
};

/** The longest `caption` fits in this many lines, in any shape. */
const authoredLines = 14;

const isBlank = ({ title, detail, legend, chips }: PosterWords): boolean =>
  !title && !detail && !legend && !chips.length;

/** Lays out a poster with room for each of `wordings`. With no words, the picture fills it. */
export function layOutPoster(shape: Design['shape'], wordings: PosterWords[], measure: Measure): PosterLayout {
  const size = sizeOfShape(shape);
  const [width, height] = size;
  const isWide = width > height;
  const style = typeof shape === 'string' ? shape : isWide ? 'wide' : 'paper';
  const { titleSizes, detailSize, titleLines, detailLines, gap } = typography[style];
  const side = Math.min(Math.min(width, height) - 2 * margin, isWide ? widestBeside : Infinity);
  const column: Column = isWide
    ? { left: side + 2.25 * margin, width: width - side - 3.25 * margin, align: 'left', measure }
    : { left: margin, width: side, align: 'center', measure };
  const titleFonts = titleSizes.map((one): Font => ({ size: one, weight: 700 }));
  const fitsOneLine = (font: Font) => wordings.every(({ title }) => measure(title, font) <= column.width);
  const titleFont = (titleFonts.find(fitsOneLine) ?? titleFonts.at(-1)) as Font;

  const headOf = ({ title, detail, isAuthored }: PosterWords): Block =>
    stack(
      [
        textBlock(column, title, titleFont, 'text', titleLines),
        textBlock(column, detail, { size: detailSize, weight: 400 }, 'muted', isAuthored ? authoredLines : detailLines),
      ],
      Math.round(gap / 3),
    );
  const keyOf = ({ legend, chips }: PosterWords): Block =>
    stack([...(legend ? [legendBlock(column, legend)] : []), chipsBlock(column, chips)], 0);
  const tallest = (blockOf: typeof headOf) => Math.max(0, ...wordings.map((words) => blockOf(words).height));
  const [head, key] = [tallest(headOf), tallest(keyOf)];
  const [above, below] = [head && head + gap, key && key + gap];

  // Most figures are about square, so on a tall poster the picture and its words keep together in the middle.
  const pictureHeight = isWide ? side : Math.min(side, height - 1.5 * margin - above - below);
  const used = isWide ? above + below - gap * (head && key ? 1 : 0) : above + pictureHeight + below;
  const top = Math.round((height - used) / 2);
  const keyTop = top + above + (isWide ? 0 : pictureHeight + gap);
  const inset: Box = [margin, isWide ? Math.round((height - side) / 2) : top + above, side, pictureHeight];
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

/** The changes that fit a figure to a layout. The reader's camera widens, so that all that they see stays in. */
export function fittedTo({ box }: PosterLayout, { camera, size }: FigureState): Partial<FigureState> {
  return {
    size: [box[2], box[3]],
    margins: [0, 0],
    slack: undefined,
    isUncropped: true,
    camera: camera && { ...camera, height: camera.height ?? (camera.span * size[1]) / size[0] },
  };
}
