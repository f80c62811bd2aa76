import { contains, type Square } from '../../settings/square.ts';
import { paintBlocked, paintBoard } from '../../view/board-layer.ts';
import { clamp } from '../../view/geometry.ts';
import { badge, dot, label, labelSize, link, paintPiece } from '../../view/marks.ts';
import type { Sheet } from '../../view/painter.ts';
import { timeRamp } from '../../view/ramp.ts';
import {
  forEachPoint,
  numberOn,
  numberSize,
  paintNumbers,
  paintTrail,
  paintVisited,
  timeShare,
} from '../../view/trail-layer.ts';
import { isTaken, type Moment, type Position } from './moment.ts';
import type { WalkRun } from './run.ts';
import { takenBy } from './words.ts';

/** Close up, a trap stands out from the trail, and each square that closes it names the move that took it. */
function paintTrap(sheet: Sheet, { here, options }: Position, size: number): void {
  const { painter, viewport, palette } = sheet;
  const { x, y, span } = viewport.camera;
  const offCentre = Math.hypot(here.square[0] - x, here.square[1] - y) / span;
  // The veil lifts as the reader pans away, to look at something else.
  const veil = clamp(viewport.scale / 40 - 0.6, 0, 0.78) * clamp(2 - 8 * offCentre, 0, 1);
  painter.boxes([0, 0, viewport.width, viewport.height], palette.background, veil);
  for (const option of options) link(sheet, here.square, option.square, palette.end, true);
  for (const option of options) {
    const [file, rank] = option.square;
    badge(sheet, option.square, String(option.number), size, palette.surface, palette.text, palette.end);
    if (viewport.scale < 40) continue;
    label(
      sheet,
      [file, rank + (rank > here.square[1] ? 0.53 : -0.53)],
      takenBy(option),
      clamp(viewport.scale / 6, 10, 15),
      palette.text,
      600,
    );
  }
}

function paintChoice(sheet: Sheet, { move, here, options, next }: Position, size: number): void {
  const { accent, surface } = sheet.palette;
  if (next) link(sheet, here.square, next.square, accent, true);
  for (const option of options.filter((one) => !isTaken(one, move))) {
    const [fill, ink] = option === next ? [accent, surface] : [surface, accent];
    if (size) badge(sheet, option.square, String(option.number), size, fill, ink, ink);
    else dot(sheet, option.square, 0.3, 3, fill, ink);
  }
}

export function paintWalk(
  sheet: Sheet,
  run: WalkRun,
  { move, here, piece, position, isStuck, isStopped }: Moment,
): void {
  const { layout, standing } = run;
  const { viewport, palette } = sheet;
  if (!layout) return;
  sheet.occupied = piece;
  paintBoard(sheet, layout.board, 0.45);
  const numbers = run.numbers(sheet);
  const size = numbers ? numberSize(sheet, numbers) : 0;
  if (numbers && size) paintNumbers(sheet, numbers, size);
  if (!standing) return;

  const scene = run.scene(sheet, move);
  if (scene) paintTrail(sheet, scene, move, standing.firstKept > 0);
  paintBlocked(sheet, layout.blocked, layout.board);
  if (here && piece && piece !== here) link(sheet, here, piece, timeRamp(palette.isDark).colour(timeShare(move, move)));
  if (scene && numbers && size) paintVisited(sheet, scene, move, numbers, size);

  const mark = (square: Square, fill: string, ink: string, rim?: string) => {
    if (numbers && size) badge(sheet, square, numberOn(numbers, square), size, fill, ink, rim);
    else dot(sheet, square, 0.3, 5.5, fill, rim);
  };
  if (scene) {
    forEachPoint(scene.deadEnds, move, (_, x, y) => {
      if (contains(viewport.squares, [x, y])) mark([x, y], palette.end, palette.surface, palette.text);
    });
  }
  mark(run.boundsAt(0).low, palette.start, palette.surface);

  const optionSize =
    position && labelSize(sheet, String(Math.max(...position.options.map((one) => one.number))).length);
  if (position && isStuck && optionSize) paintTrap(sheet, position, optionSize);
  else if (position && !isStuck && viewport.scale > 7) paintChoice(sheet, position, optionSize ?? 0);
  if (piece) paintPiece(sheet, piece, isStuck ? palette.end : undefined, isStopped);
}
