// Keeps the browser's address and history in step with what the page shows.

/** Longer addresses are cut short or refused by mail programs, chat apps and servers. */
export const longestLink = 8000;
/** Firefox refuses an address of over a megabyte. */
const longestAddress = 1_000_000;
/** The browser is slow to take an address longer than this, so such an address is written in a task of its own. */
const longAddress = 100_000;
/** Browsers limit how often the history may change, so a move or a view is written only once it has held for this long. */
const restMs = 250;

/** The address of the page itself, without the trackers that its query may hold. */
export const withoutQuery = (address: string): string => address.replace(/[?#].*/s, '');

/** The fragment of the page's address, with its history. */
export interface AddressBar {
  read(): string;
  /**
   * The settings in the fragment that a button had set. Their names are stored in the history entry, so that Back
   * restores them.
   */
  readBorrowed(): readonly string[];
  push(fragment: string, borrowed: readonly string[]): void;
  replace(fragment: string, borrowed: readonly string[]): void;
}

/** A question that the reader has asked. */
export interface Entry {
  /** `question` is the link of the settings alone, and `fragment` adds the reader's move and view. */
  question: string;
  fragment: string;
  borrowed: readonly string[];
  /** Changes in a row that name the same edit share one entry. */
  edit?: string;
  /**
   * The link of the incomplete question that leads to this one, such as a start with no target. If the reader's last
   * edit made that question's history entry, this question replaces it.
   */
  firstStep?: string;
}

/** Keeps the address in step with what is on show: an entry for each question, amended as the reader moves about. */
export class Address {
  /** A drag or a held key is under way, all of which is to be one entry. */
  isHeld = false;
  /** The question that the address holds, without the reader's bookmark. */
  private question = '';
  /** The fragment that was last written here. If the address differs from it, the reader has gone elsewhere. */
  private written = '';
  /** The fragment that is to replace the entry's, when the timer runs out. */
  private amendment?: { fragment: string; timer: ReturnType<typeof setTimeout> };
  /** Writes a long address that has been put off to a later task. */
  private putOff?: () => void;
  private lastEdit?: string;
  /** The current entry was made by an edit, and not opened from a link or the history. */
  private isOwn = false;

  constructor(private readonly bar: AddressBar) {}

  /** Notes the question that was opened, and tidies the address if given a clean `fragment`. */
  opened(question: string, fragment?: string): void {
    this.dropAmendment();
    this.putOff = undefined;
    this.question = question;
    this.lastEdit = undefined;
    this.isOwn = false;
    if (fragment) this.bar.replace(fragment, this.bar.readBorrowed());
    // A link that is damaged stays in the address, where the reader can correct it.
    this.written = fragment ? this.bar.read() : '';
  }

  holds(question: string): boolean {
    return question === this.question;
  }

  /** Updates the current entry with another move or view of the same question. */
  amend(fragment: string): void {
    if (fragment === this.amendment?.fragment) return;
    this.dropAmendment();
    if (fragment !== this.written) this.amendment = { fragment, timer: setTimeout(() => this.flush(), restMs) };
  }

  /** Gives a new question its entry in the history. Says whether the fragment fits in an address. */
  record({ question, fragment, borrowed, edit, firstStep }: Entry): boolean {
    const fits = fragment.length <= longestAddress;
    if (this.isHeld) return fits;
    this.flush();
    const amends = (edit && edit === this.lastEdit) || (this.isOwn && firstStep === this.question);
    const write = () => {
      this.putOff = undefined;
      this.bar[amends ? 'replace' : 'push'](fragment, borrowed);
      this.written = this.bar.read();
    };
    this.written = fits ? fragment : '';
    if (fits && fragment.length > longAddress) {
      this.putOff = write;
      setTimeout(() => this.putOff?.());
    } else if (fits) {
      write();
    }
    this.isOwn = fits;
    this.question = question;
    this.lastEdit = fits ? edit : undefined;
    return fits;
  }

  /** The next change gets its own entry. */
  endEdit(): void {
    this.lastEdit = undefined;
  }

  /** Writes what has been put off. */
  flush(): void {
    this.putOff?.();
    if (this.amendment && this.written && this.bar.read() === this.written) {
      this.bar.replace(this.amendment.fragment, this.bar.readBorrowed());
      this.written = this.bar.read();
    }
    this.dropAmendment();
  }

  private dropAmendment(): void {
    clearTimeout(this.amendment?.timer);
    this.amendment = undefined;
  }
}

/** Safari throws once a page has changed its address too often. The next change catches up. */
const historyWriter = (method: 'pushState' | 'replaceState') => (fragment: string, borrowed: readonly string[]) => {
  try {
    history[method]({ borrowed }, '', fragment);
  } catch (error) {
    if ((error as Error).name !== 'SecurityError') throw error;
  }
};

export const browserAddressBar: AddressBar = {
  read: () => location.hash,
  readBorrowed: () => history.state?.borrowed ?? [],
  push: historyWriter('pushState'),
  replace: historyWriter('replaceState'),
};
