import type { Rect, Square } from '../settings/square.ts';
import { clamp, perAxis } from './geometry.ts';
import type { PointerTarget } from './gestures.ts';
import type { Stage } from './stage.ts';

export interface KeyTarget extends PointerTarget {
  board(): Rect;
  /** Where the cursor first appears. */
  origin(): Square;
  dismiss(): void;
}

export const keyboardHelp = 'Arrow keys move, Enter chooses a square, plus and minus zoom, 0 fits.';

const arrows: Record<string, Square> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const zooms: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };

export function moveCursor(stage: Stage, target: KeyTarget, step: Square = [0, 0]): Square {
  const from = stage.cursor ?? target.origin();
  const { low, high } = target.board();
  stage.cursor = perAxis((axis) => clamp(from[axis] + step[axis], low[axis], high[axis]));
  target.hover(stage.cursor);
  return stage.cursor;
}

/** The page cannot see that a key went to a control inside a shadow root, and would take it for a shortcut. */
export function keepControlKeys(root: ShadowRoot): void {
  root.addEventListener('keydown', (event) => {
    const used = event.target instanceof HTMLButtonElement ? /^( |Enter)$/ : /^(Arrow|Page|Home|End| )/;
    if (used.test((event as KeyboardEvent).key)) event.stopPropagation();
  });
}

/** Does by key all that a pointer does. Shift takes ten squares at a time. */
export function handleKey(event: KeyboardEvent, stage: Stage, target: KeyTarget): void {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = arrows[key];
  const zoom = zooms[key];
  if (arrow) {
    const step = perAxis((axis) => arrow[axis] * (event.shiftKey ? 10 : 1));
    stage.reveal(moveCursor(stage, target, step));
  } else if (key === 'Enter' || key === ' ') {
    const square = moveCursor(stage, target);
    if (target.isPainting()) target.paintOn([square], true);
    else target.tap(square);
  } else if (zoom) {
    stage.steer(zoom);
  } else if (key === '0') {
    stage.moveTo(null);
  } else {
    if (key === 'Escape') target.dismiss();
    return;
  }
  event.preventDefault();
  // Many blogs and slide decks turn the page on an arrow or a space.
  event.stopPropagation();
}
