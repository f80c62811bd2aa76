// Loads the page's tabs and other parts as they are wanted, and tells the reader when one does not arrive.

import { html } from '../element/widgets.ts';
import { openDialog } from './dialog.ts';
import type { PageState } from './page-state.ts';
import { siteUpdated } from './scripts.ts';
import type { TabEntry, TabView } from './tab-view.ts';
import { button } from './widgets.ts';

function offerReload(): void {
  openDialog(
    'Knightwalk has been updated',
    () => html`<div class="stack">
      <p>This page is from before the update. Reload it to go on from where you are.</p>
      ${button('Reload', undefined, () => location.reload(), 'primary')}
    </div>`,
  );
}

export class Loader {
  /** The tabs that have been loaded, by name. */
  readonly views = new Map<string, TabView>();
  /** Counts the reader's moves between tabs and links, so that a tab that is slow to load cannot overtake a later move. */
  visits = 0;
  private readonly loading = new Map<TabEntry, Promise<void>>();
  /** The work that last failed for want of a part, and the notice that says so. */
  private failed?: { notice: string; work(): unknown };

  constructor(private readonly state: PageState) {
    addEventListener(siteUpdated, offerReload);
  }

  /** Repeats the work that failed. It is offered only while the notice of that failure is on show. */
  get retry(): (() => void) | undefined {
    const { failed, state } = this;
    if (!failed || !state.notices.includes(failed.notice)) return undefined;
    return () => {
      state.notify();
      void this.attempt(failed.work);
    };
  }

  /** Does work that must load a part first. If the part does not arrive, a notice says so. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Error) || error.name !== 'LoadError') throw error;
      const notice = `${error.message}. Check the connection.`;
      this.failed = { notice, work };
      this.state.notify(notice);
    }
  }

  async load(entries: TabEntry[]): Promise<void> {
    const loadOne = async (entry: TabEntry) => {
      try {
        const view = await entry.load();
        this.views.set(entry.name, view);
        this.state.add(view.tab);
      } catch (error) {
        // The next visit tries again.
        this.loading.delete(entry);
        throw error;
      }
    };
    for (const entry of entries) if (!this.loading.has(entry)) this.loading.set(entry, loadOne(entry));
    await Promise.all(entries.map((entry) => this.loading.get(entry)));
  }

  /** Runs `arrive` once the tabs that it needs are loaded, which is at once if they already are. */
  visit(needed: TabEntry[], arrive: () => void): Promise<void> {
    return this.attempt(async () => {
      const visit = ++this.visits;
      if (needed.some(({ name }) => !this.views.has(name))) await this.load(needed);
      if (visit === this.visits) arrive();
    });
  }
}
