import { endsRect } from '../../kinds/path/schema.ts';
import type { DistanceField } from '../../kinds/path/session.ts';
import { contains, type Grid, type Square } from '../../settings/square.ts';
import { counted } from '../../settings/text.ts';
import { paintCells } from '../../view/cell-layer.ts';
import { forEachSquare, indexIn, overlap } from '../../view/geometry.ts';
import { badge, label, labelSize } from '../../view/marks.ts';
import type { Sheet } from '../../view/painter.ts';
import { darkInk, distanceRamp } from '../../view/ramp.ts';
import { paintRoute } from '../../view/route-layer.ts';
import type { Caption } from '../caption.ts';
import { RouteView } from './route-view.ts';

interface Heat extends DistanceField {
  grid: Grid;
  /** The greatest distance on the board, or else in the picture. */
  top: number;
}

/** `show="distances"`: a heat map from the start. */
export class DistancesView extends RouteView {
  protected heat?: Heat;

  /** How far to search on the infinite board. */
  protected get depth(): number {
    return 2 ** 31 - 1;
  }

  /** The furthest squares to colour. */
  protected get level(): number {
    return Infinity;
  }

  /** The distance whose squares stand out, if any. */
  protected get frontier(): number | undefined {
    return undefined;
  }

  protected get top(): number {
    return this.heat?.top ?? 0;
  }

  private distanceTo(square: Square): number {
    const { heat } = this;
    const isKnown = heat && !heat.grid.shift && contains(heat.grid.cells, square);
    const distance = isKnown ? (heat.cells[indexIn(heat.grid.cells, square)] as number) : -1;
    return distance <= this.level ? distance : -1;
  }

  override inkOn(square: Square): string | undefined {
    const distance = this.distanceTo(square);
    return distance < 0 ? undefined : distanceRamp.ink(distance / (this.top || 1));
  }

  override describe(square: Square): string {
    const distance = this.distanceTo(square);
    return distance < 0 ? '' : `${counted(distance, 'move')} away`;
  }

  override paintGround(sheet: Sheet): void {
    const { question, inquiry } = this.answer;
    if (!question.from) return;
    const [field, args] = inquiry.latest('field', [sheet.viewport.grid(endsRect(question), 1.5), this.depth]);
    if (!field || !args) return;
    if (field.cells !== this.heat?.cells) {
      const top = field.cells.reduce((most, distance) => Math.max(most, distance), field.furthest);
      this.heat = { ...field, grid: args[0], top };
      this.figure.changed();
    }
    const { top, level } = this;
    paintCells(sheet, args[0], field.cells, { ramp: distanceRamp, top, shownUntil: level });
    const size = labelSize(sheet, String(this.heat.top).length);
    if (!size) return;
    forEachSquare(overlap(args[0].cells, sheet.viewport.squares), (square) => {
      const ink = this.inkOn(square);
      const distance = this.distanceTo(square);
      if (distance === this.frontier) badge(sheet, square, String(distance), size, '#fff', darkInk, darkInk);
      else if (ink) label(sheet, square, String(distance), size * 1.15, ink, 500);
    });
  }

  /** The heat map is pale in both themes, so what lies on it is dark in both. */
  override paint(sheet: Sheet, first = 0): void {
    const palette = { ...sheet.palette, surface: '#fff' };
    paintRoute({ ...sheet, palette }, this.squares, { colour: darkInk, cased: true, first });
  }

  override caption(): Caption {
    const caption = super.caption();
    const { from, to } = this.answer.question;
    const { heat } = this;
    if (!from) return { ...caption, detail: 'Click a square to see how far the others are.' };
    if (!to) caption.headline = `Distances from ${this.answer.name(from)}`;
    if (!heat) return { ...caption, detail: 'Measuring the distances…' };
    const furthest = heat.furthest < 0 ? '' : `The furthest square is ${counted(heat.furthest, 'move')} away. `;
    const key = heat.spent
      ? 'Blank squares lie past the search’s budget.'
      : furthest
        ? ''
        : 'Colour shows the moves from the start.';
    const isOwn = !to || this.answer.isFound;
    return { ...caption, detail: isOwn ? (furthest + key).trim() : caption.detail, legend: heat.top };
  }
}
