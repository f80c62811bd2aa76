// Keeps the keyboard’s focus and a pressed control in place while the page is rendered again.

/** Keeps the keyboard's place when an update takes away the control that has it. */
export class FocusKeeper {
  /** The words of the button that went away. */
  private awaited?: string;

  /** The focus waits on `refuge`, and goes back to a button that returns inside it. */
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
    // Mouse events, since a tap also leaves a field only with those that follow it.
    area.addEventListener('mousedown', (event) => {
      this.isHeld = !event.button && !!(event.target as Element).closest('button, summary, a, [type=radio]');
    });
    const release = () => {
      if (this.isHeld) setTimeout(catchUp);
      this.isHeld = false;
    };
    // The board keeps a release from going further, so that is caught on its way in.
    addEventListener('mouseup', release, { capture: true });
    for (const type of ['dragstart', 'contextmenu', 'blur']) addEventListener(type, release);
  }
}
