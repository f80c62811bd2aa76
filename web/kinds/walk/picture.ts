// Paints a walk, layer by layer: the numbering, the trail, the traps and the piece's choice.

import { boundsAt } from '../../figure/playback.ts';
import type { HighlightLayer } from '../../run/highlight.ts';
import type { Terms } from '../../run/status.ts';
import { isSameSquare, type Square, squareIn } from '../../settings/square.ts';
import { paintBlocked } from '../../view/board-layer.ts';
import { clamp, eased, mixSquares } from '../../view/geometry.ts';
import { paintStone, smallestStone } from '../../view/go-board.ts';
import { distanceBetween, shifted } from '../../view/lattice.ts';
import type { DrawContext } from '../../view/painter.ts';
import {
  addSegment,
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
import { boxAround, type LabelRequest, placeLabels, textWidth } from '../../view/text-layout.ts';
import { type Candidate, type Decision, isTaken, type PieceState, whyClosed } from './decision.ts';
import { ending, opening, threadOf } from './film.ts';
import type { Numbers, Scene, WalkProgress } from './model.ts';
import type { Trail } from './session.ts';
import {
  forEachPoint,
  forEachVisited,
  numberOn,
  numberSize,
  paintNumbers,
  paintTrail,
  rampOf,
  type Scale,
  shareOf,
} from './trail.ts';

/**
 * Paints the numbers in the picture, with a thread from each to the next. They are written in order, up to the share
 * `drawn` of them. `strength` fades the thread.
 */
export function paintNumbering(draw: DrawContext, numbers: Numbers, size: number, drawn = 1, strength = 1): void {
  const { painter, viewport, palette } = draw;
  const squares: [number, Square][] = [];
  const collect = (square: Square) => {
    const number = numberOn(numbers, square);
    if (number) squares.push([Number(number), square]);
  };
  viewport.forEachCell(numbers.area, collect, 1);
  squares.sort(([a], [b]) => a - b);
  const reached = drawn * (squares.length - 1);
  const thread: number[] = [];
  for (const [index, [number, from]] of squares.entries()) {
    const [next, to = from] = squares[index + 1] ?? [];
    // Some numberings jump back to begin each row.
    if (index >= reached || next !== number + 1 || distanceBetween(viewport.lattice, from, to) > 1.5) continue;
    addSegment(thread, viewport, ...from, ...mixSquares(from, to, Math.min(1, reached - index)));
  }
  painter.lines(
    thread,
    palette.accent,
    Math.min(viewport.scale / 2, 1.9 * size || 6),
    (palette.isDark ? 0.26 : 0.2) * strength,
  );
  const ink = strength > 0.5 ? palette.text : palette.muted;
  for (const [number, square] of size ? squares.slice(0, reached + 1) : []) {
    // The lines of a Go board would cross a number out.
    if (draw.hasStones) badge(draw, square, `${number}`, size, palette.background, ink, palette.background);
    else label(draw, square, `${number}`, size, ink);
  }
}

const font = { size: 12, weight: 600 };
/** Each label may have this many square pixels of the picture, so that labels never hide the walk. */
const roomEach = 22_000;
const dotRadius = 7;

/** Writes the numbers of the earliest traps in view beside their dots. Steps back in a row have one dot. */
export function labelTraps(
  { painter, viewport, palette }: DrawContext,
  { moves, numbers, squares }: Terms,
  now: number,
): void {
  const most = (viewport.width * viewport.height) / roomEach;
  const labels: (LabelRequest & { text: string })[] = [];
  for (let index = 0; (moves[index] ?? Infinity) <= now && labels.length < most; index++) {
    const square = squareIn(squares, index);
    if (!viewport.shows(square) || moves[index - 1] === (moves[index] as number) - 1) continue;
    const text = String(numbers[index]);
    const at = viewport.pixelOf(square);
    labels.push({ text, at, clearance: dotRadius + 1, size: [textWidth(text, font) + 8, font.size + 5] });
  }
  const dots = labels.map(({ at }) => boxAround(at, dotRadius));
  const boxes = placeLabels(labels, dots, [viewport.width, viewport.height]);
  const centres = boxes.map(([left, top, width, height]) => [left + width / 2, top + height / 2] as const);
  painter.lines(
    labels.flatMap(({ at }, index) => [...at, ...(centres[index] ?? at)]),
    palette.end,
    1.5,
  );
  painter.boxes(boxes.flat(), palette.end);
  for (const [index, centre] of centres.entries()) {
    painter.text(labels[index]?.text ?? '', ...centre, font.size, palette.surface, font.weight);
  }
}

/** Gives the font size at which no square's reason runs into its neighbour's, or 0 if they could not be read. */
function reasonSizeOf({ viewport: { scale } }: DrawContext, candidates: Candidate[]): number {
  const isBeside = ({ square: [x, y] }: Candidate) => candidates.some(({ square }) => isSameSquare(square, [x + 1, y]));
  const widest = Math.max(...candidates.map((candidate) => textWidth(whyClosed(candidate), { size: 10, weight: 600 })));
  const size = Math.min(clamp(scale / 6, 10, 15), candidates.some(isBeside) ? (9.4 * scale) / widest : Infinity);
  return scale >= 34 && size >= 9 ? size : 0;
}

/** The numbers round a trap are written this large if they have room, however small their squares are. */
const trapNumberSize = 12;

/** Gives the font size of the numbers round a trap. It is at least `size`, which fits a square. */
function trapSizeOf({ viewport: { scale } }: DrawContext, candidates: Candidate[], size: number): number {
  const gaps = candidates.flatMap(({ square: [x, y] }) =>
    candidates.flatMap(({ square }) => (square[1] === y && square[0] > x ? square[0] - x : [])),
  );
  const widest = Math.max(...candidates.map(({ number }) => textWidth(String(number), { size: 1, weight: 700 })));
  return Math.max(size, Math.min(trapNumberSize, scale - 3, (Math.min(...gaps) * scale - 7) / widest));
}

/** Writes text on a plate that hides the lines behind it, and keeps both inside the picture's sides. */
function plate(
  { painter, viewport, palette }: DrawContext,
  at: Square,
  text: string,
  size: number,
  rim?: string,
): void {
  const half = textWidth(text, { size, weight: 700 }) / 2;
  const [middle, y] = viewport.pixelOf(at);
  const x = middle < 0 || middle > viewport.width ? middle : clamp(middle, half + 3, viewport.width - half - 3);
  const reach = Math.max(0.1, half - size / 2 + 1);
  if (rim) painter.lines([x - reach, y, x + reach, y], rim, size + 6);
  painter.lines([x - reach, y, x + reach, y], palette.surface, size + 3);
  painter.text(text, x, y, size, palette.text, 700);
}

/**
 * Paints a trap: the trail is veiled, and close up each square in reach names the move that took it. A film brings them
 * in one by one, as `shown` goes from 0 to 1.
 */
function paintTrap(draw: DrawContext, { here, candidates: all }: Decision, size: number, shown: number): void {
  const candidates = all.slice(0, shown * all.length);
  const { painter, viewport, palette } = draw;
  const { x, y, span } = viewport.camera;
  const offCentre = distanceBetween(viewport.lattice, here.square, [x, y]) / span;
  // The veil lifts as the reader pans away, to look at something else.
  const veil = clamp(viewport.scale / 20 - 0.9, 0, 0.8) * clamp(2 - 8 * offCentre, 0, 1) * eased(shown, 0, 0.4);
  painter.boxes([0, 0, viewport.width, viewport.height], palette.background, veil);
  // What is left of the veil covers just the leaps, so that the trap stands out of a whole walk too. It would cut stones.
  const leaps: number[] = [];
  for (const { square } of candidates) addSegment(leaps, viewport, ...here.square, ...square);
  if (veil < 0.8 && !draw.hasStones)
    painter.lines(leaps, palette.background, Math.max(36, 1.5 * viewport.scale), (0.8 - veil) / (1 - veil));
  for (const candidate of candidates) leapLine(draw, here.square, candidate.square, palette.end, true);
  const reasonSize = reasonSizeOf(draw, all);
  const largerSize = trapSizeOf(draw, all, size);
  for (const { square, number } of candidates) {
    if (largerSize > size && !reasonSize) plate(draw, square, String(number), largerSize, palette.end);
    else badge(draw, square, String(number), size, palette.surface, palette.text, palette.end);
  }
  for (const candidate of reasonSize ? candidates : []) {
    const side = candidate.square[1] > here.square[1] ? 1 : -1;
    const gap = clamp((badgeRadius(String(candidate.number), size) + reasonSize) / viewport.scale, 0.33, 0.56);
    plate(draw, shifted(viewport.lattice, candidate.square, 0, side * gap), whyClosed(candidate), reasonSize);
  }
}

function paintDecision(draw: DrawContext, { move, here, candidates, next }: Decision, size: number): void {
  const { accent, muted, surface } = draw.palette;
  if (next) leapLine(draw, here.square, next.square, accent, true);
  // Free squares are hollow and visited ones filled, so the next is picked out by its square, not by its fill.
  if (next && !isTaken(next, move)) outline(draw, next.square, accent);
  for (const candidate of candidates.filter((one) => !isTaken(one, move))) {
    const ink = candidate.isRuledOut ? muted : accent;
    const end = (right: number, up: number) => shifted(draw.viewport.lattice, candidate.square, right, up);
    // A square that is ruled out is crossed out, behind its number.
    for (const slope of candidate.isRuledOut ? [0.42, -0.42] : [])
      leapLine(draw, end(-0.42, -slope), end(0.42, slope), muted);
    if (size) badge(draw, candidate.square, String(candidate.number), size, surface, ink, ink);
    else dot(draw, candidate.square, 0.3, 3, surface, ink);
  }
}

/** All that is drawn of a walk. */
export interface WalkDrawing {
  run: WalkProgress;
  piece: PieceState;
  scene: Scene;
  scale: Scale;
  numbers?: Numbers;
  trail?: Trail;
  traps?: Terms;
  highlight: HighlightLayer;
  isExport: boolean;
}

/** Paints the walk over a board that has already been painted. */
export function paintWalk(
  draw: DrawContext,
  { run, scene, scale, numbers, trail, traps, highlight, isExport, ...drawing }: WalkDrawing,
): void {
  const { terrain, status } = run;
  const { move, here, at: piece, decision, isInTrap, isStopped } = drawing.piece;
  const { viewport, palette } = draw;
  if (!terrain) return;
  // Far out, the trail would hide a highlight, unless it is drawn as stones.
  const hasStones = draw.hasStones && viewport.scale >= smallestStone;
  const isHighlightOnTop = !highlight.isClose && !hasStones && !!status && (scene.opening ?? Infinity) >= opening.rule;
  if (!isHighlightOnTop) highlight.paint(draw);
  const size = numbers ? numberSize(draw, numbers) : 0;
  const { opening: seconds = Infinity } = scene;
  if (numbers && seconds < opening.over) {
    // The first numbers come slowly enough to be read.
    const drawn = Math.min(1, seconds / (opening.rule - 0.2)) ** 3;
    paintNumbering(draw, numbers, size, drawn, threadOf(scene));
  } else if (numbers && size && !draw.hasStones) paintNumbers(draw, numbers, size);
  paintBlocked(draw, terrain.blocked, terrain.board);
  if (!status || seconds < opening.rule) return;

  if (trail) paintTrail(draw, trail, move, { scale, isPartial: status.firstKept > 0, isExport });
  if (here && piece && piece !== here) {
    // Under another paint, the leap's colour is not known until it has landed.
    const newest = rampOf(scale, palette.isDark).colour(shareOf(scale, move));
    leapLine(draw, here, piece, scale.paint === 'time' ? newest : palette.muted);
  }
  if (isHighlightOnTop) highlight.paint(draw);
  const mark = (square: Square, fill: string, ink: string, rim?: string) => {
    if (hasStones) {
      paintStone(draw, square, fill);
      if (numbers && size) label(draw, square, numberOn(numbers, square), size, ink, 600);
    } else if (numbers && size) badge(draw, square, numberOn(numbers, square), size, fill, ink, rim);
    else dot(draw, nudgedIntoView(viewport, square, 6), 0.3, 5.5, fill, rim);
  };
  if (trail && (size || hasStones)) forEachVisited(draw, trail, move, scale, mark);
  if (trail) {
    forEachPoint(trail.deadEnds, move, (_, x, y) => {
      if (viewport.shows([x, y])) mark([x, y], palette.end, palette.surface, palette.text);
    });
  }
  // Close up, every square has its number already.
  if (traps && !size) labelTraps(draw, traps, move);
  mark(boundsAt(status.milestones, 0).low, palette.start, palette.surface);

  const candidateSize =
    decision && labelSize(draw, String(Math.max(...decision.candidates.map((one) => one.number))).length);
  const named = (scene.ending ?? ending.named) / ending.named;
  if (decision && isInTrap && candidateSize) paintTrap(draw, decision, candidateSize, named);
  else if (decision && !isInTrap && viewport.scale > 7) paintDecision(draw, decision, candidateSize ?? 0);
  if (piece) paintPiece(draw, piece, isInTrap ? palette.end : undefined, isStopped);
}

/** Paints the board's numbers with no walk on them. */
export function paintBareBoard(draw: DrawContext, { terrain }: WalkProgress, numbers: Numbers | undefined): void {
  if (numbers) paintNumbering(draw, numbers, numberSize(draw, numbers));
  if (terrain) paintBlocked(draw, terrain.blocked, terrain.board);
}
