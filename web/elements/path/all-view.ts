import { endsRect } from '../../kinds/path/schema.ts';
import { paintCells } from '../../view/cell-layer.ts';
import type { Sheet } from '../../view/painter.ts';
import { timeRamp } from '../../view/ramp.ts';
import { paintRoute, paintWeb } from '../../view/route-layer.ts';
import type { Caption } from '../caption.ts';
import { RouteView } from './route-view.ts';
import { roundedCount, routeChips } from './words.ts';

const mostMoves = 20_000;

/** `show="all"`: every move on a shortest route, and the routes one by one. */
export class AllRoutesView extends RouteView {
  private isTooLarge = false;
  private isShaded = false;

  protected override get squares(): ArrayLike<number> {
    return this.answer.turned ?? this.answer.squares;
  }

  override paintGround(sheet: Sheet): void {
    const { answer } = this;
    if (!answer.isFound || !answer.route?.moves) return;
    const grid = sheet.viewport.grid(endsRect(answer.question));
    const [web, args] = answer.inquiry.latest('web', [grid, mostMoves]);
    if (this.isTooLarge !== (web === null) || this.isShaded !== !!web?.cellShares) this.figure.changed();
    this.isTooLarge = web === null;
    this.isShaded = !!web?.cellShares;
    if (!web || !args) return;
    if (!web.cellShares) paintWeb(sheet, web);
    else
      paintCells(
        sheet,
        args[0],
        web.cellShares,
        { ramp: timeRamp(sheet.palette.isDark), top: 0.1, shownUntil: 2 },
        0.7,
      );
  }

  override paint(sheet: Sheet): void {
    if (this.squares.length) paintRoute(sheet, this.squares, { colour: sheet.palette.text, cased: true });
    else super.paint(sheet);
  }

  private turn(backwards: boolean): void {
    const { answer } = this;
    const { count } = answer;
    answer.turns += backwards ? -1n : 1n;
    const index = count ? ((answer.turns % count) + count) % count : answer.turns;
    answer.inquiry.session.ask('routeAt', [index], (squares) => {
      answer.turned = squares ?? undefined;
      this.figure.seek(Infinity);
    });
  }

  override caption(): Caption {
    const caption = super.caption();
    const { count, turns, isFound } = this.answer;
    if (!isFound) return caption;
    const place = count && (((turns % count) + count) % count) + 1n;
    const which = place ? `Path ${roundedCount(place)} of ${roundedCount(count)}.` : caption.detail;
    const key = this.isShaded ? 'Colour shows how many paths use a square.' : 'Thicker lines lie on more paths.';
    const disabled = count === 1n || this.isTooLarge;
    return {
      ...caption,
      detail: `${which} ${this.isTooLarge ? 'Drawing them all would pass the budget.' : key}`,
      chips: routeChips(this.answer, this.squares),
      actions: [
        { label: 'Previous', disabled, run: () => this.turn(true) },
        { label: 'Next', disabled, run: () => this.turn(false) },
      ],
    };
  }
}
