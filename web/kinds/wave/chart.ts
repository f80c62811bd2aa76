// The small chart under two panes: how far each walker has spread, or its chance of being on a marked square.

import { counted } from '../../settings/text.ts';
import { mix } from '../../view/geometry.ts';
import type { Painter } from '../../view/painter.ts';
import type { Size } from '../../view/viewport.ts';
import type { WaveMoment } from './moment.ts';
import { nightPalette } from './picture.ts';
import type { Walker } from './question.ts';
import type { Measure, Snapshot } from './session.ts';
import { distance, percentage } from './words.ts';

export const walkerColours: Record<Walker, string> = { quantum: '#ffb07c', random: '#8fc7ff' };

export function paintChart(painter: Painter, [width, height]: Size, moment: WaveMoment, snapshot?: Snapshot): void {
  const { settings, history, walkers, state } = moment;
  painter.boxes([0, 0, width, height], nightPalette.background);
  if (!history || !snapshot) return;
  const isSearch = !!settings.marked.bytecode;
  const heightOf = ({ found, spread }: Measure) => (isSearch ? found : spread);
  const size = width > 520 ? 13 : 11.5;
  const [left, right, top, bottom] = [14, width - 52 - state.margins[0], 2.6 * size, height - 1.9 * size];
  const last = history.moves.at(-1) || 1;
  const highest = Math.max(...history.walkers.flat().map(heightOf)) || 1;
  const pointOf = (move: number, measure: Measure): [number, number] => [
    mix(left, right, Math.min(1, move / last)),
    mix(bottom, top, Math.min(1, heightOf(measure) / highest)),
  ];

  const title = isSearch
    ? 'Chance of being on a marked square'
    : settings.start === 'everywhere'
      ? 'Squares from the middle'
      : 'Squares from home';
  painter.text(title, left, 1.3 * size, size, nightPalette.text, 600, 'left');
  painter.lines([left, bottom, right, bottom], nightPalette.border, 1);
  painter.text('0', left, bottom + size, size - 1, nightPalette.muted, 400, 'left');
  painter.text(counted(last, 'move'), right, bottom + size, size - 1, nightPalette.muted, 400, 'right');

  const tips = snapshot.walkers.map((measure) => pointOf(snapshot.move, measure));
  for (const [index, walker] of walkers.entries()) {
    const points = (history.walkers[index] ?? []).map((measure, at) => pointOf(history.moves[at] as number, measure));
    const [x, y] = tips[index] as [number, number];
    const segments = (line: number[][]) => line.slice(1).flatMap((point, at) => [...(line[at] as number[]), ...point]);
    const colour = walkerColours[walker];
    painter.lines(segments(points), colour, 1.5, 0.25);
    painter.lines(segments([...points.filter(([past]) => past < x), [x, y]]), colour, 2.2);
    painter.disc(x, y, 3.5, colour, nightPalette.background, 1.5);

    // Two values that are close are written one above the other.
    const [, other = y] = tips[1 - index] ?? [];
    const overlap = Math.max(0, size + 2 - Math.abs(other - y));
    const isUpper = y < other || (y === other && !index);
    const value = heightOf(snapshot.walkers[index] as Measure);
    const text = isSearch ? percentage(value) : distance(value);
    painter.text(text, x + 8, Math.min(y, bottom - 4) - (isUpper ? overlap : 0), size, colour, 700, 'left');
  }
}
