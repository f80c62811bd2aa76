import { isFlat, look, steer } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import { brush, dismiss, moveCursor, tap } from '../figure/input.ts';
import type { Square } from '../settings/square.ts';
import { perAxis } from '../view/geometry.ts';

export const keyboardHelp = (figure: Figure): string =>
  `Arrow keys ${isFlat(figure) ? 'move, Enter chooses a square' : 'turn it, Enter chooses the cell in the middle'}, plus and minus zoom, 0 fits.`;

const arrows: Record<string, Square> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const zooms: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };

/** The page cannot see that a key went to a control inside a shadow root, and would take it for a shortcut. */
export function keepControlKeys(root: ShadowRoot): void {
  root.addEventListener('keydown', (event) => {
    const used = event.target instanceof HTMLButtonElement ? /^( |Enter)$/ : /^(Arrow|Page|Home|End| )/;
    if (used.test((event as KeyboardEvent).key)) event.stopPropagation();
  });
}

/** Does by key all that a pointer does. Shift takes ten squares at a time. */
export function handleKey(event: KeyboardEvent, figure: Figure): void {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = arrows[key];
  const zoom = zooms[key];
  if (arrow && !isFlat(figure)) {
    const pixels = Math.min(...figure.state.size) / (event.shiftKey ? 4 : 16);
    figure.update(steer, figure.frame.picture, { drag: [arrow[0] * pixels, -arrow[1] * pixels] });
  } else if (arrow) {
    figure.update(
      moveCursor,
      figure,
      perAxis((axis) => arrow[axis] * (event.shiftKey ? 10 : 1)),
    );
  } else if (key === 'Enter' || key === ' ') {
    figure.update(moveCursor, figure);
    const square = figure.state.cursor ?? figure.frame.input.origin;
    if (figure.frame.input.brush) figure.gesture(brush, [square], true);
    else figure.gesture(tap, square);
  } else if (zoom) {
    figure.update(steer, figure.frame.picture, { zoom });
  } else if (key === '0') {
    figure.update(look, null);
  } else {
    if (key === 'Escape') figure.update(dismiss, figure);
    return;
  }
  event.preventDefault();
  // Many blogs and slide decks turn the page on an arrow or a space.
  event.stopPropagation();
}
