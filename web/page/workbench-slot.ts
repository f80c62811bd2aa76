import { render } from 'lit/html.js';
import { html } from '../element/html.ts';
import type { AddressBar } from './address.ts';
import { copyText, openDialog } from './dialog.ts';
import { runScript } from './scripts.ts';
import type { Tab } from './tab.ts';
import type { StartWorkbench, Workbench, WorkbenchEntry } from './workbench.ts';

/** A workbench's place on the page. */
export class WorkbenchSlot {
  readonly root = Object.assign(document.createElement('div'), { className: 'workbench', hidden: true });
  /** Absent until its script has run. */
  workbench?: Workbench;
  private isLoading = false;
  private lastFocused?: HTMLElement;
  /** How far the page was scrolled when the reader left, and from which link. */
  private left?: { fragment: string; scrollY: number };

  constructor(
    readonly entry: WorkbenchEntry,
    /** The tab that it is reached from. */
    readonly tab: Tab,
    private readonly addressBar: AddressBar,
  ) {
    this.root.addEventListener('focusin', ({ target }) => {
      this.lastFocused = target as HTMLElement;
    });
  }

  /** Shows what the address holds. A reader who comes back finds their place as they left it. */
  async open(): Promise<void> {
    this.root.hidden = false;
    if (!this.workbench && !this.isLoading) await this.load();
    // The reader may have gone on while it loaded.
    if (this.root.hidden) return;
    const { left } = this;
    const fragment = this.addressBar.read();
    this.left = undefined;
    this.workbench?.open(fragment);
    if (left?.fragment !== fragment) return;
    scrollTo(0, left.scrollY);
    this.lastFocused?.focus({ preventScroll: true });
  }

  leave(): void {
    this.left = this.workbench && { fragment: this.workbench.fragment, scrollY };
    this.root.hidden = true;
  }

  private async load(): Promise<void> {
    const { root, addressBar } = this;
    const place = document.createElement('div');
    root.replaceChildren(place);
    render(html`<p class="hint" role="status">Loading…</p>`, place);
    this.isLoading = true;
    try {
      const start: StartWorkbench = Reflect.get(await runScript(this.entry.script), 'start');
      place.remove();
      this.workbench = start({ root, addressBar, openDialog, copyText });
    } catch (error) {
      render(
        html`<p class="notice" role="alert">${(error as Error).message}. Reload the page to try again.</p>`,
        place,
      );
    } finally {
      this.isLoading = false;
    }
  }
}
