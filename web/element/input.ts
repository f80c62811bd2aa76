// The keys that work on a figure's board, and the keys and gestures that the element keeps from its host page.

import { isFlat, look, steer } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import { brush, dismiss, moveCursor, tap } from '../figure/input.ts';
import type { Square } from '../settings/square.ts';
import { perAxis } from '../view/geometry.ts';

export const keyboardHelp = (figure: Figure): string =>
  `Arrow keys ${isFlat(figure) ? 'move, Enter chooses a square' : 'turn it, Enter chooses the cell in the middle'}, plus and minus zoom, 0 fits.`;

const arrows: Record<string, Square> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const zooms: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };

/**
 * Stops the keys that a control uses. The host cannot see a control in a shadow root, and would take them for
 * shortcuts.
 */
export function keepControlKeys(root: ShadowRoot): void {
  root.addEventListener('keydown', (event) => {
    const used = event.target instanceof HTMLButtonElement ? /^( |Enter)$/ : /^(Arrow|Page|Home|End| )/;
    if (used.test((event as KeyboardEvent).key)) event.stopPropagation();
  });
}

/** Handles a key on the board. The keys can do all that a pointer can, and Shift makes an arrow move ten squares. */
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

const presses = ['pointerdown', 'mousedown', 'touchstart'];
const moves = ['pointermove', 'mousemove', 'touchmove'];
const releases = ['pointerup', 'mouseup', 'touchend'];

/**
 * Keeps the gestures that a figure uses from the page around it, such as a slide deck that turns at a swipe. One finger
 * on the board is left to the page, unless `takesOneFinger`.
 */
export function keepOwnGestures(root: ShadowRoot, takesOneFinger: () => boolean): void {
  let isPinch = false;
  /** Whether the current press began in the element. A press that began elsewhere belongs to the page until it ends. */
  let beganHere = false;

  function isOwn(event: Event): boolean {
    const { target, type } = event;
    const { pointerType, isPrimary, buttons } = event as PointerEvent;
    const isTouch = pointerType === 'touch' || type.startsWith('touch');
    if (type === 'pointerdown') [beganHere, isPinch] = [true, !isPrimary];
    // The element captures a pointer that is pressed in it, so a pointer that enters cannot be part of such a press.
    if (type === 'pointerover' && !isTouch && !(target as Element).matches(':active')) beganHere = false;
    if (!beganHere || type === 'pointerover' || (!isTouch && moves.includes(type) && !buttons)) return false;
    if (target instanceof HTMLInputElement) return true;
    return target instanceof HTMLCanvasElement && (!isTouch || isPinch || takesOneFinger());
  }

  for (const type of ['pointerover', ...presses, ...moves, ...releases]) {
    root.addEventListener(type, (event) => isOwn(event) && event.stopPropagation(), { passive: true });
  }
}
