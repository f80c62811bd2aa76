// The parts that stand above, below or beside a picture. Each knows its height before it is drawn.
import { type Chip, type Legend, labelsOf } from '../../figure/caption.ts';
import type { Painter } from '../../view/painter.ts';
import type { Palette } from '../../view/palette.ts';
import { type Font, type Measure, wrapEvenly, wrapText } from '../../view/text-layout.ts';

/** Where words go across a sheet. */
export interface Column {
  left: number;
  width: number;
  align: 'left' | 'center';
  measure: Measure;
}

export interface Block {
  height: number;
  paint(painter: Painter, palette: Palette, top: number): void;
}

const keyFont: Font = { size: 15, weight: 500 };
const keyRow = 26;

const startOf = ({ left, width, align }: Column, used: number): number =>
  align === 'left' ? left : left + (width - used) / 2;

const heightOf = (blocks: Block[], gap: number): number =>
  Math.max(0, blocks.reduce((sum, { height }) => sum + (height && height + gap), 0) - gap);

/** One below another. Empty ones take no room. */
export const stack = (blocks: Block[], gap: number): Block => ({
  height: heightOf(blocks, gap),
  paint(painter, palette, top) {
    let y = top;
    for (const block of blocks.filter(({ height }) => height)) {
      block.paint(painter, palette, y);
      y += block.height + gap;
    }
  },
});

export function textBlock(column: Column, text: string, font: Font, ink: 'text' | 'muted', mostLines: number): Block {
  const wrap = column.align === 'left' ? wrapText : wrapEvenly;
  const lines = wrap(text, (line) => column.measure(line, font), column.width, mostLines);
  const leading = font.size + 7;
  return {
    height: lines.length * leading,
    paint(painter, palette, top) {
      for (const [index, line] of lines.entries()) {
        const y = top + (index + 0.5) * leading;
        painter.text(line, startOf(column, 0), y, font.size, palette[ink], font.weight, column.align);
      }
    },
  };
}

/** A bar of the ramp's colours, with its labels spread beneath it. */
export function legendBlock(column: Column, legend: Legend): Block {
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
export function chipsBlock(column: Column, chips: Chip[]): Block {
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
        // The rim shows a black player on a dark sheet.
        painter.disc(x + radius, y, radius, colour, palette.isDark ? palette.muted : colour, 1);
        painter.text(name, x + indent, y, keyFont.size, palette.text, keyFont.weight, 'left');
      }
    },
  };
}
