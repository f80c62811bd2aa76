import { extent, nice, range, ticks } from 'd3-array';
import { clamp, mix } from '../../../view/geometry.ts';
import type { WalkRow } from '../types.ts';
import { type Chart, crossAt, paintBoxes } from './chart.ts';
import { type Column, isFinished } from './summary.ts';

interface Axis {
  ticks: number[];
  /** Gives a value's place on the axis, from 0 at its low end to 1 at its high one. */
  shareOf(value: number): number;
}

const plain = new Intl.NumberFormat('en-US');
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

/** Labels an axis's ticks. Large values are abbreviated, unless that would make two labels the same. */
function labelsOf(values: number[]): string[] {
  const short = values.map((value) => (Math.abs(value) < 1e4 ? plain : compact).format(value));
  return new Set(short).size === values.length && values.some((value) => Math.abs(value) >= 1e5)
    ? values.map(compact.format)
    : values.map(plain.format);
}

function linearAxis(low: number, high: number, count: number): Axis {
  return {
    ticks: ticks(low, high, count).filter(Number.isInteger),
    shareOf: (value) => (high > low ? (value - low) / (high - low) : 0.5),
  };
}

/**
 * Makes the axis of values. It is logarithmic if a few large values would flatten the rest, and a 0 then lies on its
 * floor.
 */
function valueAxis(values: number[], count: number): Axis {
  const [, most = 1] = extent(values);
  const small = values.filter((value) => value < most / 20);
  if (most < 1000 || small.length < values.length / 2) return linearAxis(...nice(0, most || 1, count), count);
  const low = Math.floor(Math.log10(extent(values)[0] || 1));
  const high = Math.ceil(Math.log10(most));
  return {
    ticks: range(low, high + 1, Math.ceil((high - low) / count)).map((power) => 10 ** power),
    shareOf: (value) => (Math.log10(value || 1) - low) / (high - low),
  };
}

const textSize = 11.5;
const widthOf = (labels: string[]): number => 0.6 * textSize * Math.max(0, ...labels.map(({ length }) => length));
/** The height of the strip above the scale for unfinished rows, which have no final value to plot. */
const limitStrip = 24;

/** Plots a column against k. The axis of k covers all of `each`, so that it holds still while rows arrive. */
export const plotOf =
  (each: number[], rows: WalkRow[], column: Column): Chart =>
  (painter, [width, height], palette) => {
    const hasLimits = !rows.every(isFinished);
    // Walks that step back seldom finish, and their totals so far are then all that there is to compare.
    const isOnScale = column === 'last' || rows.some(isFinished) ? isFinished : () => true;
    const values = rows.filter(isOnScale).map((row) => row[column]);
    const [top, bottom] = [10 + (hasLimits ? limitStrip : 0), height - 24];
    const up = valueAxis(values, Math.max(3, Math.round((bottom - top) / 44)));
    const upLabels = values.length ? labelsOf(up.ticks) : [];
    const [left, right] = [widthOf(hasLimits ? ['limit', ...upLabels] : upLabels) + 16, width - 20];
    const [lowK = 0, highK = 0] = extent(each);
    const room = (right - left) / (widthOf(labelsOf([lowK, highK])) + 32);
    const across = linearAxis(lowK, highK, Math.max(1, Math.floor(room)));
    const xOf = (k: number) => mix(left, right, across.shareOf(k));
    const yOf = (value: number) => mix(bottom, top, up.shareOf(value));
    const limitY = top - limitStrip;

    for (const [index, label] of upLabels.entries()) {
      const y = Math.round(yOf(up.ticks[index] as number));
      painter.boxes([left - 6, y, right - left + 12, 1], palette.border, index ? 0.55 : 1);
      painter.text(label, left - 12, y, textSize, palette.muted, 400, 'right');
    }
    for (const [index, label] of labelsOf(across.ticks).entries()) {
      const x = clamp(xOf(across.ticks[index] as number), 0, width - widthOf([label]) / 2);
      painter.text(label, x, bottom + 14, textSize, palette.muted, 400);
    }
    if (values.length < rows.length) painter.text('limit', left - 12, limitY, textSize, palette.end, 600, 'right');
    else if (hasLimits)
      painter.text('× Unfinished: totals at the limit', left, limitY, textSize, palette.end, 600, 'left');

    const size = clamp(Math.sqrt(((right - left) * (bottom - top)) / each.length) / 3, 1.5, 7);
    const places = new Float32Array(2 * rows.length);
    const isInked = new Uint8Array(Math.ceil(width) * Math.ceil(height));
    const dots: number[] = [];
    const crosses: number[] = [];
    for (const [index, row] of rows.entries()) {
      const [x, y] = [xOf(row.k), isOnScale(row) ? yOf(row[column]) : limitY];
      places[2 * index] = x;
      places[2 * index + 1] = y;
      // A pixel is drawn once, so the work follows the plot's size and not the table's.
      const pixel = Math.floor(y) * Math.ceil(width) + Math.floor(x);
      if (isInked[pixel]) continue;
      isInked[pixel] = 1;
      if (!isFinished(row)) crosses.push(...crossAt(x, y, 3.5));
      else if (size > 4) painter.disc(x, y, size / 2, palette.accent, palette.accent, 0.5);
      else dots.push(x - size / 2, y - size / 2, size, size);
    }
    paintBoxes(painter, dots, palette.accent);
    painter.lines(crosses, palette.end, 1.5);
    return { places, size };
  };
