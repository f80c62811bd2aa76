// The page in the document: it renders the tab on show, and passes on what the reader does.

import { keyed } from 'lit/directives/keyed.js';
import { render } from 'lit/html.js';
import closeIcon from '#icon/outline/x';
import { isSupported, prefersStillness } from '../element/host.ts';
import { html, iconButton } from '../element/widgets.ts';
import { nameInLink } from '../settings/link.ts';
import { browserAddressBar } from './address.ts';
import { closeDialog } from './dialog.ts';
import { FullScreen } from './full-screen.ts';
import { type HeaderActions, header } from './header.ts';
import { Loader } from './loader.ts';
import { removeFirstScreen, standIn } from './opening.ts';
import { PageState } from './page-state.ts';
import { actionRow, caption, sheet } from './panel.ts';
import { type Shared, share } from './share.ts';
import { Sheets } from './sheets.ts';
import { FocusKeeper, PressGuard } from './steadiness.ts';
import type { Tab } from './tab.ts';
import type { Screen, SheetName, TabEntry, TabView } from './tab-view.ts';
import { button } from './widgets.ts';

const toastMs = 2000;
/** A worker can start only while this thread is idle, so the first rendering waits up to this long for its answer. */
const firstAnswerMs = 150;
/** The first screen already shows that answer, so behind it the rendering can wait much longer. */
const standInMs = 5000;
/** The parts of the panel that a first answer would push about stay hidden until it is whole, but no longer than this. */
const settlingMs = 2000;

const byId = (id: string) => document.getElementById(id) as HTMLElement;

class Page {
  private readonly state = new PageState(browserAddressBar, () => this.render());
  private readonly loader = new Loader(this.state);
  private readonly views = this.loader.views;
  private shown?: TabView;
  /** How the reader left each tab. One who comes back finds its sheet, and at the same link the focus, as they were. */
  private readonly left = new Map<TabView, { link: string; sheet?: SheetName; focused: Element | null }>();
  private readonly fullScreen = new FullScreen(byId('figure'), (isFull) => {
    for (const view of this.views.values()) view.setFullScreen?.(isFull);
  });
  private readonly sheets = new Sheets(byId('sheet'), () => this.render());
  private readonly focus = new FocusKeeper(() => byId('workspace'));
  private readonly press = new PressGuard(byId('workspace'), () => this.render());
  private readonly screen: Screen = {
    render: () => this.render(),
    revealBoard: () => this.sheets.isCompact && this.sheets.show(),
    openSheet: this.sheets.show,
    playFilm: (name) => this.loader.visit(this.entriesNamed(name), () => this.views.get(name)?.playFilm?.(this.state)),
    share: (fragment, line) => this.shareLink(this.state.active as Tab, { fragment, line }),
    loadAllTabs: () => this.loader.load(this.entries),
  };
  /** The markup of each tab's article, once that has loaded. */
  private articles: Record<string, string> = {};
  private awaitsAnswer = true;
  private toast?: { text: string; timer: ReturnType<typeof setTimeout> };

  constructor(private readonly entries: TabEntry[]) {}

  async start(): Promise<void> {
    const { state } = this;
    addEventListener('hashchange', () => this.openAddress());
    // Another window has changed what the page remembers.
    addEventListener('storage', () => this.render());
    const hold = ({ target }: Event) => state.setHeld(!!(target as Element).closest?.('.figure'));
    addEventListener('pointerdown', hold, { capture: true });
    addEventListener('keydown', ({ repeat }) => repeat && state.setHeld(true));
    const release = () => state.setHeld(false);
    for (const type of ['pointerup', 'pointercancel', 'keyup']) addEventListener(type, release, { capture: true });
    addEventListener('blur', release);
    byId('how').addEventListener('click', () => {
      byId('about').scrollIntoView({ behavior: prefersStillness() ? 'instant' : 'smooth' });
      byId('about').focus({ preventScroll: true });
    });

    await this.openAddress();
    setTimeout(
      () => {
        this.awaitsAnswer = false;
        this.render();
      },
      standIn() ? standInMs : firstAnswerMs,
    );
    setTimeout(() => document.body.classList.remove('settling'), settlingMs);
    this.loadArticlesWhenWanted();
  }

  private loadArticlesWhenWanted(): void {
    const about = byId('about');
    const load = async () => {
      this.articles = (await import('./articles.ts')).articles;
      this.showArticle();
      nearing.disconnect();
    };
    // The articles' place begins just on screen, behind a phone's bar of tabs.
    const nearing = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.loader.attempt(load), {
      rootMargin: '0px 0px -64px',
    });
    nearing.observe(about);
  }

  private showArticle(): void {
    const about = byId('about');
    const kind = this.shown?.tab.name ?? '';
    if (about.querySelector('article')?.dataset.kind !== kind) about.innerHTML = this.articles[kind] ?? '';
  }

  private entriesNamed(name?: string): TabEntry[] {
    return this.entries.filter((entry) => entry.name === name);
  }

  private openAddress(): Promise<void> {
    const { hash } = location;
    const { name: home } = this.entries[0] as TabEntry;
    const named = this.entriesNamed(hash.length > 1 ? nameInLink(hash) : home);
    closeDialog();
    // On a phone, Back is expected to close a sheet.
    if (this.sheets.isCompact) this.sheets.restore();
    // The message about a link that names no tab lists them all.
    return this.loader.visit(named.length ? named : this.entries, () => this.state.open(hash, home));
  }

  /** The first screen shows the whole answer, so it does not give way to a part of that. */
  private isWorthWaitingFor({ tab, isAnswered, isBusy = false }: TabView): boolean {
    if (tab.errors.length || this.loader.visits > 1) return false;
    return !isAnswered || (isBusy && !!standIn());
  }

  private notice(): unknown {
    const { state } = this;
    const { retry } = this.loader;
    return html`<div class="notice labelled">
      <p>${state.notices.join(' ')}</p>
      ${retry && button('Try again', undefined, retry)}
      ${iconButton('Dismiss', closeIcon, () => state.notify())}
    </div>`;
  }

  private render(): void {
    const { state, sheets } = this;
    if (this.press.isHeld) return;
    this.focus.during(() => render(state.notices.length ? this.notice() : '', byId('notices')));
    const view = state.active && this.views.get(state.active.name);
    this.awaitsAnswer &&= !view || this.isWorthWaitingFor(view);
    if (!view || this.awaitsAnswer) return;

    const isWhole = view.tab.errors.length > 0 || (view.isAnswered && !view.isBusy);
    if (!this.shown || isWhole) document.body.classList.toggle('settling', !isWhole && !standIn());
    const refocused = view === this.shown ? undefined : this.turnTo(view);
    let showsMistake = false;
    this.focus.during(() => {
      const panel = view.render(state, this.screen);
      showsMistake = sheets.followMistake(panel.sheetWithMistake);
      const { isCompact, open } = sheets;
      const { name: active } = view.tab;
      const top = { entries: this.entries, tabs: state.tabs, active, isCompact, toast: this.toast?.text };
      document.body.dataset.sheet = open ?? 'none';
      render(header(top, this.headerActions(view)), byId('header'));
      render(caption(panel, isCompact), byId('caption'));
      render(actionRow(panel, sheets), byId('actions'));
      // A new sheet gets new elements, and so starts scrolled to its top.
      render(keyed(`${active} ${open}`, sheet(panel, sheets)), byId('sheet'));
    });
    if (showsMistake) byId('sheet').querySelector('.error:not(:empty)')?.scrollIntoView({ block: 'nearest' });
    refocused?.focus({ preventScroll: true });
  }

  /** Puts a view on the stage. Gives the element that is to have the focus again, once the view is rendered. */
  private turnTo(view: TabView): HTMLElement | undefined {
    const { shown } = this;
    if (shown) {
      this.left.set(shown, { link: shown.tab.link, sheet: this.sheets.open, focused: document.activeElement });
      this.fullScreen.leave();
      shown.stage.hidden = true;
      scrollTo(0, 0);
    }
    this.shown = view;
    const left = this.left.get(view);
    this.sheets.restore(left?.sheet);
    document.body.dataset.kind = view.tab.name;
    document.body.dataset.layout = view.layout;
    this.showArticle();
    view.stage.hidden = false;
    if (!view.stage.isConnected) byId('figure').append(view.stage);
    if (!shown) removeFirstScreen(view.stage);

    // A link on the stage led away, so the reader has come back to go on from it.
    return left?.link === view.tab.link && view.stage.contains(left.focused)
      ? (left.focused as HTMLElement)
      : undefined;
  }

  private headerActions(view: TabView): HeaderActions {
    const { state } = this;
    const embed = view.embed && (() => state.checkValid() && this.loader.attempt(() => view.embed?.(state)));
    return {
      switchTo: (name) =>
        this.loader.visit(this.entriesNamed(name), () => state.switchTo((this.views.get(name) as TabView).tab)),
      shareLink: () => state.checkValid() && this.shareLink(view.tab, { embed }),
      export: () => this.loader.attempt(() => view.export(state)),
      embed,
      fullScreen: view.setFullScreen && (() => this.fullScreen.enter()),
    };
  }

  private async shareLink({ info, fragment, link }: Tab, shared: Partial<Shared>): Promise<void> {
    if (!(await share({ title: info.title, fragment: fragment ?? link, ...shared }))) return;
    clearTimeout(this.toast?.timer);
    const timer = setTimeout(() => {
      this.toast = undefined;
      this.render();
    }, toastMs);
    this.toast = { text: shared.line ? 'Result copied' : 'Link copied', timer };
    this.render();
  }
}

/** The first entry is the tab that the page opens on. */
export function startPage(entries: TabEntry[]): void {
  if (!isSupported()) {
    byId('unsupported').className = 'now';
    return;
  }
  byId('unsupported').remove();
  void new Page(entries).start();
}
