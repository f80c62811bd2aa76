const presses = ['pointerdown', 'mousedown', 'touchstart'];
const moves = ['pointermove', 'mousemove', 'touchmove'];
const releases = ['pointerup', 'mouseup', 'touchend'];

/**
 * Keeps the gestures that a figure uses from the page around it, such as a slide deck that turns at a swipe. One finger
 * on the board is left to the page, unless `takesOneFinger`.
 */
export function keepOwnGestures(root: ShadowRoot, takesOneFinger: () => boolean): void {
  let isPinch = false;
  /** The press under way began here. One that began elsewhere is the page's to the end, wherever it goes. */
  let beganHere = false;

  function isOwn(event: Event): boolean {
    const { target, type } = event;
    const { pointerType, isPrimary, buttons } = event as PointerEvent;
    const isTouch = pointerType === 'touch' || type.startsWith('touch');
    if (type === 'pointerdown') [beganHere, isPinch] = [true, !isPrimary];
    // A pointer that is pressed here is held here, so one that comes in is not part of such a press.
    if (type === 'pointerover' && !isTouch && !(target as Element).matches(':active')) beganHere = false;
    if (!beganHere || type === 'pointerover' || (!isTouch && moves.includes(type) && !buttons)) return false;
    if (target instanceof HTMLInputElement) return true;
    return target instanceof HTMLCanvasElement && (!isTouch || isPinch || takesOneFinger());
  }

  for (const type of ['pointerover', ...presses, ...moves, ...releases]) {
    root.addEventListener(type, (event) => isOwn(event) && event.stopPropagation(), { passive: true });
  }
}
