/** Firefox refuses an address of over a megabyte. */
const longestAddress = 1_000_000;

export type AddressHistory = Pick<History, 'pushState' | 'replaceState'>;

/** Keeps the address and the history in step with the question. */
export class Address {
  /** A drag or a held key is under way, all of which is to be one entry. */
  isHeld = false;
  /** The question that the address holds, without any move or camera. */
  private question = '';
  private lastEdit?: string;
  /** The entry was made here, not opened from a link or the history. */
  private isOwn = false;

  constructor(private readonly history: AddressHistory) {}

  /** Notes the question that was opened, and tidies the address if given a clean `fragment`. */
  opened(question: string, fragment?: string): void {
    this.question = question;
    this.lastEdit = undefined;
    this.isOwn = false;
    if (fragment) this.history.replaceState(null, '', fragment);
  }

  holds(question: string): boolean {
    return question === this.question;
  }

  /**
   * Changes in a row that name the same `edit` share one entry in the history. So does a question with the `firstStep`
   * that the reader began it with. Says whether the question fits in an address.
   */
  record(question: string, edit: string | undefined, firstStep: string | undefined): boolean {
    const fits = question.length <= longestAddress;
    if (this.isHeld) return fits;
    const amends = (edit && edit === this.lastEdit) || (this.isOwn && firstStep === this.question);
    if (fits) this.history[amends ? 'replaceState' : 'pushState'](null, '', question);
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
