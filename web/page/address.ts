/** Firefox refuses an address of over a megabyte. */
const longestAddress = 1_000_000;

/** Keeps the address and the history in step with the question. */
export class Address {
  /** The question that the address holds, without any move or camera. */
  private question = '';
  private lastEdit?: string;
  /** A drag or a held key is under way. */
  private isPressed = false;
  /** The entry was made here, not opened from a link or the history. */
  private isOwn = false;

  constructor(onOpen: (fragment: string) => void, onRelease: () => void) {
    addEventListener('hashchange', () => onOpen(location.hash));
    addEventListener('pointerdown', (event) => {
      this.isPressed = !!(event.target as Element).closest?.('knight-path');
    });
    addEventListener('keydown', (event) => {
      this.isPressed ||= event.repeat;
    });
    const release = () => {
      this.isPressed = false;
      onRelease();
    };
    for (const type of ['pointerup', 'pointercancel', 'keyup']) addEventListener(type, release, { capture: true });
    addEventListener('blur', release);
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
   * question with the `unfinished` one that the reader began it with. Says whether the question fits in an address.
   */
  record(question: string, edit: string | undefined, unfinished: string): boolean {
    const fits = question.length <= longestAddress;
    if (this.isPressed) return fits;
    const amends = (edit && edit === this.lastEdit) || (this.isOwn && this.holds(unfinished));
    if (fits) history[amends ? 'replaceState' : 'pushState'](null, '', question);
    this.isOwn = fits;
    this.question = question;
    this.lastEdit = fits ? edit : undefined;
    return fits;
  }

  /** The next change gets its own entry. */
  endEdit(): void {
    this.lastEdit = undefined;
  }
}
