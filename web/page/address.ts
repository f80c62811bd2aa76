/** Keeps the address and the history in step with the question. */
export class Address {
  /** The question that the address holds, without any move or camera. */
  private question = '';
  private lastEdit?: string;
  private isPressed = false;
  /** The entry was made here, not opened from a link or the history. */
  private isOwn = false;

  constructor(onOpen: (fragment: string) => void, onRelease: () => void) {
    addEventListener('hashchange', () => onOpen(location.hash));
    addEventListener('pointerdown', (event) => {
      this.isPressed = !!(event.target as Element).closest?.('knight-path');
    });
    const release = () => {
      this.isPressed = false;
      onRelease();
    };
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, { capture: true });
  }

  /** The address of the page itself, without the trackers that its query may hold. */
  static get page(): string {
    return location.href.replace(/[?#].*/s, '');
  }

  /** Notes the question that was opened, and tidies the address if given a clean `fragment`. */
  opened(question: string, fragment?: string): void {
    this.question = question;
    this.lastEdit = undefined;
    this.isOwn = false;
    if (fragment) history.replaceState(null, '', fragment);
  }

  holds(question: string): boolean {
    return question === this.question;
  }

  /**
   * Changes in a row that name the same `edit` share one entry in the history, as does a whole drag. So does a
   * question with the `unfinished` one that the reader began it with.
   */
  record(question: string, edit: string | undefined, unfinished: string): void {
    if (this.isPressed) return;
    const amends = (edit && edit === this.lastEdit) || (this.isOwn && this.holds(unfinished));
    history[amends ? 'replaceState' : 'pushState'](null, '', question);
    this.isOwn = true;
    this.question = question;
    this.lastEdit = edit;
  }

  /** The next change gets its own entry. */
  endEdit(): void {
    this.lastEdit = undefined;
  }
}
