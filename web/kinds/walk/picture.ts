import { boundsAt } from '../../figure/playback.ts';
import type { Terms } from '../../run/status.ts';
import { contains, isSameSquare, type Square } from '../../settings/square.ts';
import { paintBlocked } from '../../view/board-layer.ts';
import { clamp, eased } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import {
  badge,
  badgeRadius,
  dot,
  label,
  labelSize,
  leapLine,
  nudgedIntoView,
  outline,
  paintPiece,
} from '../../view/shapes.ts';
import { textWidth } from '../../view/text-layout.ts';
import { whyClosed } from './decision-words.ts';
import { paintNumbering } from './numbering-layer.ts';
import { rampOf, type Scale, shareOf } from './paints.ts';
import { type Decision, isTaken, type Option, type PieceState } from './piece.ts';
import type { WalkProgress } from './run.ts';
import type { Trail } from './session.ts';
import { ending, opening, type Story, threadOf } from './story.ts';
import {
  forEachPoint,
  type Numbers,
  numberOn,
  numberSize,
  paintNumbers,
  paintTrail,
  paintVisited,
} from './trail-layer.ts';
import { labelTraps } from './trap-layer.ts';

/** The size at which no reason runs into its neighbour's, or 0 where they could not be read. */
function reasonSizeOf({ viewport: { scale } }: DrawContext, options: Option[]): number {
  const isBeside = ({ square: [x, y] }: Option) => options.some(({ square }) => isSameSquare(square, [x + 1, y]));
  const widest = Math.max(...options.map((option) => textWidth(whyClosed(option), { size: 10, weight: 600 })));
  const size = Math.min(clamp(scale / 6, 10, 15), options.some(isBeside) ? (9.4 * scale) / widest : Infinity);
  return scale >= 34 && size >= 9 ? size : 0;
}

/**
 * Close up, a trap stands out from the trail, and each square that closes it names the move that took it. A film
 * brings them in one by one, as `shown` goes from 0 to 1.
 */
function paintTrap(draw: DrawContext, { here, options: all }: Decision, size: number, shown: number): void {
  const options = all.slice(0, shown * all.length);
  const { painter, viewport, palette } = draw;
  const { x, y, span } = viewport.camera;
  const offCentre = Math.hypot(here.square[0] - x, here.square[1] - y) / span;
  // The veil lifts as the reader pans away, to look at something else.
  const veil = clamp(viewport.scale / 20 - 0.9, 0, 0.8) * clamp(2 - 8 * offCentre, 0, 1) * eased(shown, 0, 0.4);
  painter.boxes([0, 0, viewport.width, viewport.height], palette.background, veil);
  for (const option of options) leapLine(draw, here.square, option.square, palette.end, true);
  const reasonSize = reasonSizeOf(draw, all);
  for (const option of options) {
    const [file, rank] = option.square;
    badge(draw, option.square, String(option.number), size, palette.surface, palette.text, palette.end);
    const gap = clamp((badgeRadius(String(option.number), size) + reasonSize) / viewport.scale, 0.33, 0.53);
    const place: Square = [file, rank + (rank > here.square[1] ? gap : -gap)];
    if (reasonSize) label(draw, place, whyClosed(option), reasonSize, palette.text, 600);
  }
}

function paintDecision(draw: DrawContext, { move, here, options, next }: Decision, size: number): void {
  const { accent, muted, surface } = draw.palette;
  if (next) leapLine(draw, here.square, next.square, accent, true);
  // Free squares are hollow and visited ones filled, so the next is picked out by its square, not by its fill.
  if (next && !isTaken(next, move)) outline(draw, next.square, accent);
  for (const option of options.filter((one) => !isTaken(one, move))) {
    const ink = option.isRuledOut ? muted : accent;
    const [x, y] = option.square;
    // Its square is crossed out, behind the number.
    for (const slope of option.isRuledOut ? [0.42, -0.42] : [])
      leapLine(draw, [x - 0.42, y - slope], [x + 0.42, y + slope], muted);
    if (size) badge(draw, option.square, String(option.number), size, surface, ink, ink);
    else dot(draw, option.square, 0.3, 3, surface, ink);
  }
}

/** All that is drawn of a walk. */
export interface WalkDrawing {
  run: WalkProgress;
  piece: PieceState;
  story: Story;
  scale: Scale;
  numbers?: Numbers;
  trail?: Trail;
  traps?: Terms;
  isExport: boolean;
}

/** Draws on a board that is already there. */
export function paintWalk(
  draw: DrawContext,
  { run, story, scale, numbers, trail, traps, isExport, ...drawing }: WalkDrawing,
): void {
  const { layout, status } = run;
  const { move, here, at: piece, decision, isInTrap, isStopped } = drawing.piece;
  const { viewport, palette } = draw;
  if (!layout) return;
  const size = numbers ? numberSize(draw, numbers) : 0;
  const { opening: seconds = Infinity } = story;
  if (numbers && seconds < opening.over) {
    // The first numbers come slowly enough to be read.
    const drawn = Math.min(1, seconds / (opening.rule - 0.2)) ** 3;
    paintNumbering(draw, numbers, size, drawn, threadOf(story));
  } else if (numbers && size) paintNumbers(draw, numbers, size);
  paintBlocked(draw, layout.blocked, layout.board);
  if (!status || seconds < opening.rule) return;

  if (trail) paintTrail(draw, trail, move, { scale, isPartial: status.firstKept > 0, isExport });
  if (here && piece && piece !== here) {
    // Under another paint, the leap's colour is not known until it has landed.
    const newest = rampOf('time', palette.isDark).colour(shareOf(scale, move));
    leapLine(draw, here, piece, scale.paint === 'time' ? newest : palette.muted);
  }
  if (trail && numbers && size) paintVisited(draw, trail, move, scale, numbers, size);

  const mark = (square: Square, fill: string, ink: string, rim?: string) => {
    if (numbers && size) badge(draw, square, numberOn(numbers, square), size, fill, ink, rim);
    else dot(draw, nudgedIntoView(viewport, square, 6), 0.3, 5.5, fill, rim);
  };
  if (trail) {
    forEachPoint(trail.deadEnds, move, (_, x, y) => {
      if (contains(viewport.squares, [x, y])) mark([x, y], palette.end, palette.surface, palette.text);
    });
  }
  // Close up, every square has its number already.
  if (traps && !size) labelTraps(draw, traps, move);
  mark(boundsAt(status.milestones, 0).low, palette.start, palette.surface);

  const optionSize = decision && labelSize(draw, String(Math.max(...decision.options.map((one) => one.number))).length);
  const named = (story.ending ?? ending.named) / ending.named;
  if (decision && isInTrap && optionSize) paintTrap(draw, decision, optionSize, named);
  else if (decision && !isInTrap && viewport.scale > 7) paintDecision(draw, decision, optionSize ?? 0);
  if (piece) paintPiece(draw, piece, isInTrap ? palette.end : undefined, isStopped);
}

/** The board's numbers with no walk on them. */
export function paintBareBoard(draw: DrawContext, { layout }: WalkProgress, numbers: Numbers | undefined): void {
  if (numbers) paintNumbering(draw, numbers, numberSize(draw, numbers));
  if (layout) paintBlocked(draw, layout.blocked, layout.board);
}
