// Opens and closes the sheet beside or under the board, and moves the keyboard's focus with it.
import type { SheetName } from './tab-view.ts';

/** On a screen that matches, "More" is a sheet that must be opened. styles/layout.css has the same query. */
export const compactScreen = '(max-width:860px),(max-height:560px),(orientation:portrait)';

export class Sheets {
  private readonly compact = matchMedia(compactScreen);
  private chosen?: SheetName;
  /** The sheet that held a wrong setting when the page was last rendered. */
  private mistakeIn?: SheetName;

  constructor(
    private readonly element: HTMLElement,
    private readonly render: () => void,
  ) {
    this.compact.addEventListener('change', render);
    element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.open && this.show());
  }

  get isCompact(): boolean {
    return this.compact.matches;
  }

  get open(): SheetName | undefined {
    return this.chosen === 'more' && !this.isCompact ? undefined : this.chosen;
  }

  /** Opens a sheet for the reader, or with no name closes it. */
  readonly show = (name?: SheetName): void => {
    const before = this.open;
    // Leaving a field commits its text, which must happen while the field is still there.
    (document.activeElement as HTMLElement | null)?.blur();
    this.chosen = name;
    this.render();
    const next = this.open ? this.element.querySelector('h2') : document.getElementById(`open-${before}`);
    next?.focus({ preventScroll: true });
  };

  /** Sets the sheet without rendering or moving the focus, as when the page turns to another tab. */
  restore(name?: SheetName): void {
    this.chosen = name;
    this.mistakeIn = undefined;
  }

  /** Opens the sheet in which a setting has just become wrong, and says whether it did. The reader may close it again. */
  followMistake(name?: SheetName): boolean {
    const opens = !!name && name !== this.mistakeIn && name !== this.chosen;
    this.mistakeIn = name;
    if (opens) this.chosen = name;
    return opens;
  }
}
