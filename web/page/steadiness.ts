// Keeps the keyboard’s focus and a pressed control in place while the page is rendered again.

/** Keeps the keyboard's place when an update takes away the control that has it. */
export class FocusKeeper {
  /** The label of the focused button that an update removed. */
  private awaited?: string;

  /** The focus moves to `refuge`, and returns to the button if one with the same label appears inside that element. */
  constructor(private readonly refuge: () => HTMLElement | null) {}

  during(update: () => void): void {
    const before = document.activeElement;
    const words = before?.textContent?.trim();
    update();
    const refuge = this.refuge();
    if (before && !before.isConnected) {
      this.awaited = words;
      refuge?.focus({ preventScroll: true });
    }
    if (document.activeElement !== refuge) this.awaited = undefined;
    if (!refuge || !this.awaited) return;
    const returned = [...refuge.querySelectorAll('button')].find((one) => one.textContent?.trim() === this.awaited);
    returned?.focus({ preventScroll: true });
  }
}
/**
 * Holds updates back while a control is pressed. The press itself can cause one, by leaving a field, and a control that
 * moves before the release gets no click.
 */
export class PressGuard {
  isHeld = false;

  constructor(area: HTMLElement, catchUp: () => void) {
    // Mouse events are used because a tap too blurs a field only at the mouse events that follow it.
    area.addEventListener('mousedown', (event) => {
      this.isHeld = !event.button && !!(event.target as Element).closest('button, summary, a, [type=radio]');
    });
    const release = () => {
      if (this.isHeld) setTimeout(catchUp);
      this.isHeld = false;
    };
    // The board stops `mouseup` from bubbling, so it is caught in the capture phase.
    addEventListener('mouseup', release, { capture: true });
    for (const type of ['dragstart', 'contextmenu', 'blur']) addEventListener(type, release);
  }
}
