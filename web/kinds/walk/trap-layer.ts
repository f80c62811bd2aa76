import type { Terms } from '../../run/status.ts';
import { contains, squareIn } from '../../settings/square.ts';
import type { DrawContext } from '../../view/painter.ts';
import { boxAround, type LabelRequest, placeLabels, textWidth } from '../../view/text-layout.ts';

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
    if (!contains(viewport.squares, square) || moves[index - 1] === (moves[index] as number) - 1) continue;
    const text = String(numbers[index]);
    const at: LabelRequest['at'] = [viewport.x(square[0]), viewport.y(square[1])];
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
