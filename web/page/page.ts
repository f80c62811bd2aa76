import { nothing, render } from 'lit/html.js';
import closeIcon from '#icon/outline/x';
import { isSupported, prefersStillness } from '../element/host.ts';
import { html, iconButton } from '../element/widgets.ts';
import type { AddressBar } from './address.ts';
import { showArticleOf, startArticles } from './article.ts';
import { closeDialog, openDialog } from './dialog.ts';
import { FocusKeeper } from './focus.ts';
import type { Screen } from './form.ts';
import { FullScreen } from './full-screen.ts';
import { type HeaderActions, header } from './header.ts';
import { PageState } from './page-state.ts';
import { PressGuard } from './press-guard.ts';
import { siteUpdated } from './scripts.ts';
import { share } from './share.ts';
import type { Tab } from './tab.ts';
import { button } from './widgets.ts';

const toastMs = 2000;
/** A worker can start only while this thread is idle, so the first rendering waits up to this long for its answer. */
const firstAnswerMs = 150;

const byId = (id: string) => document.getElementById(id) as HTMLElement;

/** A tab in the document. */
export interface TabView {
  readonly tab: Tab;
  /** The element that shows the tab's answer. */
  readonly stage: HTMLElement;
  /** The body's `data-layout` while the tab is on show. */
  readonly layout: string;
  readonly isAnswered: boolean;
  /** Brings the stage up to date, and gives what stands beside it. The first tab is given the other tabs' `teasers`. */
  render(page: PageState, screen: Screen, teasers: unknown): unknown;
  /** Invites the reader of the first tab to this one. */
  teaser?(page: PageState): unknown;
  export(page: PageState): void;
  embed?(page: PageState): void;
  setFullScreen?(isFull: boolean): void;
}

/** Safari throws once a page has changed its address too often. The next change catches up. */
const addressWriter = (method: 'pushState' | 'replaceState') => (fragment: string, borrowed: readonly string[]) => {
  try {
    history[method]({ borrowed }, '', fragment);
  } catch (error) {
    if ((error as Error).name !== 'SecurityError') throw error;
  }
};

const addressBar: AddressBar = {
  read: () => location.hash,
  readBorrowed: () => history.state?.borrowed ?? [],
  push: addressWriter('pushState'),
  replace: addressWriter('replaceState'),
};

const scrolling = (): ScrollBehavior => (prefersStillness() ? 'instant' : 'smooth');

function offerReload(): void {
  openDialog(
    'Knightwalk has been updated',
    () => html`<div class="stack">
      <p>This page is from before the update. Reload it to go on from where you are.</p>
      ${button('Reload', undefined, () => location.reload(), 'primary')}
    </div>`,
  );
}

/** Shows the page's state in the document, and passes on what the reader does. */
class Page {
  private readonly state: PageState;
  private shown?: TabView;
  /** Where the reader left each tab. One who comes back to the same link finds it as it was. */
  private readonly left = new Map<TabView, { link: string; scrollY: number; focused: Element | null }>();
  private readonly fullScreen = new FullScreen(byId('figure'), (isFull) => {
    for (const view of this.views) view.setFullScreen?.(isFull);
  });
  private readonly focus = new FocusKeeper(() => document.querySelector('.caption'));
  private readonly press = new PressGuard(byId('panel'), () => this.render());
  private readonly screen: Screen = {
    render: () => this.render(),
    revealBoard: () => byId('figure').scrollIntoView({ block: 'nearest', behavior: scrolling() }),
    revealAnswer: () => scrollTo({ top: 0, behavior: scrolling() }),
  };
  private awaitsAnswer = true;
  private toast?: ReturnType<typeof setTimeout>;

  constructor(private readonly views: TabView[]) {
    this.state = new PageState(
      views.map(({ tab }) => tab),
      addressBar,
      () => this.render(),
    );
  }

  start(): void {
    const { state } = this;
    const open = () => {
      closeDialog();
      state.open(location.hash);
    };
    open();
    setTimeout(() => {
      this.awaitsAnswer = false;
      this.render();
    }, firstAnswerMs);
    startArticles();
    addEventListener('hashchange', open);
    addEventListener(siteUpdated, offerReload);

    const hold = ({ target }: Event) => state.setHeld(!!(target as Element).closest?.('.figure'));
    addEventListener('pointerdown', hold, { capture: true });
    addEventListener('keydown', ({ repeat }) => repeat && state.setHeld(true));
    const release = () => state.setHeld(false);
    for (const type of ['pointerup', 'pointercancel', 'keyup']) addEventListener(type, release, { capture: true });
    addEventListener('blur', release);
  }

  private render(): void {
    const { state, views } = this;
    const { tabs, active, notices } = state;
    const view = views.find(({ tab }) => tab === active) as TabView;
    this.awaitsAnswer &&= !view.isAnswered;
    if (this.awaitsAnswer || this.press.isHeld) return;

    const restorePosition = view === this.shown ? undefined : this.turnTo(view);
    const teasers = view === views[0] ? views.map((other) => other.teaser?.(state)) : nothing;
    const notice = html`<div class="notice labelled">
      <p>${notices.join(' ')}</p>${iconButton('Dismiss', closeIcon, () => state.notify())}
    </div>`;
    this.focus.during(() => {
      render(header(tabs, active, !!this.toast, this.headerActions(view)), byId('header'));
      render(notices.length ? notice : '', byId('notices'));
      render(view.render(state, this.screen, teasers), byId('panel'));
    });
    restorePosition?.();
  }

  /** Puts a view on the stage. Gives a function that scrolls and focuses as the reader left it, once it is rendered. */
  private turnTo(view: TabView): (() => void) | undefined {
    const { shown } = this;
    if (shown) this.left.set(shown, { link: shown.tab.link, scrollY, focused: document.activeElement });
    this.shown = view;
    document.body.dataset.kind = view.tab.name;
    document.body.dataset.layout = view.layout;
    showArticleOf(view.tab.name);
    for (const { stage } of this.views) stage.hidden = stage !== view.stage;
    // A tab that is never opened costs no rendering.
    if (!view.stage.isConnected) byId('figure').append(view.stage);

    const left = this.left.get(view);
    // A link on the stage led away, so the reader has come back to go on from it.
    if (left?.link !== view.tab.link || !view.stage.contains(left.focused)) return shown && (() => scrollTo(0, 0));
    return () => {
      scrollTo(0, left.scrollY);
      (left.focused as HTMLElement).focus({ preventScroll: true });
    };
  }

  private headerActions(view: TabView): HeaderActions {
    const { state } = this;
    const embed = view.embed && (() => state.checkValid() && view.embed?.(state));
    return {
      switchTo: (tab) => state.switchTo(tab),
      share: () => state.checkValid() && this.share(view.tab, embed),
      export: () => view.export(state),
      embed,
      fullScreen: view.setFullScreen && (() => this.fullScreen.enter()),
    };
  }

  private async share({ info, fragment, link }: Tab, embed?: () => void): Promise<void> {
    if (!(await share(info.title, fragment ?? link, embed))) return;
    clearTimeout(this.toast);
    this.toast = setTimeout(() => {
      this.toast = undefined;
      this.render();
    }, toastMs);
    this.render();
  }
}

/** The first view is the tab that the page opens on. They are made only in a browser that can show them. */
export function startPage(makeViews: () => TabView[]): void {
  if (!isSupported()) {
    byId('unsupported').className = 'now';
    return;
  }
  byId('unsupported').remove();
  new Page(makeViews()).start();
}
