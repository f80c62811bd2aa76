const presses = ['pointerdown', 'mousedown', 'touchstart'];
const moves = ['pointermove', 'mousemove', 'touchmove'];
const releases = ['pointerup', 'mouseup', 'touchend'];

/**
 * Keeps the gestures that a figure uses from the page around it, such as a slide deck that turns at a swipe. One finger
 * on the board is left to the page, unless `takesOneFinger`.
 */
export function keepOwnGestures(root: ShadowRoot, takesOneFinger: () => boolean): void {
  let isPinch = false;

  function isOwn(event: Event): boolean {
    const { target, type } = event;
    const { pointerType, isPrimary, buttons } = event as PointerEvent;
    const isTouch = pointerType === 'touch' || type.startsWith('touch');
    if (type === 'pointerdown') isPinch = !isPrimary;
    if (!isTouch && moves.includes(type) && !buttons) return false;
    if (target instanceof HTMLInputElement) return true;
    return target instanceof HTMLCanvasElement && (!isTouch || isPinch || takesOneFinger());
  }

  for (const type of [...presses, ...moves, ...releases]) {
    root.addEventListener(type, (event) => isOwn(event) && event.stopPropagation(), { passive: true });
  }
}
