import { memo } from '../../../figure/answers.ts';
import { contains, type Grid, type Square } from '../../../settings/square.ts';
import { counted } from '../../../settings/text.ts';
import { paintCells } from '../../../view/board-layer.ts';
import { forEachSquare, indexIn, overlap } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { darkInk, distanceRamp } from '../../../view/ramp.ts';
import { badge, label, labelSize } from '../../../view/shapes.ts';
import type { Viewport } from '../../../view/viewport.ts';
import { paintRoute } from '../route-layer.ts';
import { endsRect } from '../schema.ts';
import type { DistanceField } from '../session.ts';
import type { ModeFrame, PathContext } from './mode.ts';

/** The distances from the start, over the picture. */
export interface HeatMap extends DistanceField {
  grid: Grid;
  /** The greatest distance on the board, or else in the picture. */
  greatest: number;
}

const greatestIn = memo(({ cells, furthest }: DistanceField) =>
  cells.reduce((most, distance) => Math.max(most, distance), furthest),
);

/** On the infinite board, squares beyond `depth` moves may be left blank. */
export function heatMapOf({ settings, answers }: PathContext, viewport: Viewport, depth: number): HeatMap | undefined {
  const [field, args] = settings.from ? answers.latest('field', [viewport.grid(endsRect(settings), 1.5), depth]) : [];
  return field && args && { ...field, grid: args[0], greatest: greatestIn(field) };
}

export const limitNote = ({ limit }: HeatMap): string | undefined =>
  limit && `Blank squares lie past ${limit === 'memory' ? 'the device’s memory' : 'the search’s budget'}.`;

export interface HeatStyle {
  /** The distance that gets the last colour. */
  top: number;
  /** The furthest squares to colour. */
  shownUntil: number;
  /** The distance whose squares stand out, if any. */
  frontier?: number;
}

export function heatLayer(
  heat: HeatMap | undefined,
  { top, shownUntil, frontier }: HeatStyle,
): Pick<ModeFrame, 'paintGround' | 'inkOn' | 'describe'> {
  function distanceTo(square: Square): number {
    const isKnown = heat && !heat.grid.shift && contains(heat.grid.cells, square);
    const distance = isKnown ? (heat.cells[indexIn(heat.grid.cells, square)] as number) : -1;
    return distance <= shownUntil ? distance : -1;
  }
  const inkOn = (square: Square) =>
    distanceTo(square) < 0 ? undefined : distanceRamp.ink(distanceTo(square) / (top || 1));

  return {
    inkOn,
    describe: (square) => (distanceTo(square) < 0 ? '' : `${counted(distanceTo(square), 'move')} away`),
    paintGround(draw) {
      if (!heat) return;
      paintCells(draw, heat.grid, heat.cells, { ramp: distanceRamp, top, shownUntil });
      const size = labelSize(draw, String(heat.greatest).length);
      if (!size) return;
      forEachSquare(overlap(heat.grid.cells, draw.viewport.squares), (square) => {
        const ink = inkOn(square);
        const distance = distanceTo(square);
        if (distance === frontier) badge(draw, square, String(distance), size, '#fff', darkInk, darkInk);
        else if (ink) label(draw, square, String(distance), size * 1.15, ink, 500);
      });
    },
  };
}

/** The heat map is pale in both themes, so what lies on it is dark in both. */
export function paintRouteOnHeat(draw: DrawContext, squares: ArrayLike<number>, first = 0): void {
  const palette = { ...draw.palette, surface: '#fff' };
  paintRoute({ ...draw, palette }, squares, { colour: darkInk, cased: true, first });
}
