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
