import { nothing, render, type TemplateResult } from 'lit/html.js';
import playIcon from '#icon/outline/player-play';
import closeIcon from '#icon/outline/x';
import type { ElementHandle } from '../element/controller.ts';
import { defineElements, elementOf } from '../element/define.ts';
import { html } from '../element/html.ts';
import { prefersStillness } from '../element/motion.ts';
import { isSupported } from '../element/support.ts';
import { iconButton } from '../element/widgets.ts';
import { Figure } from '../figure/figure.ts';
import type { AddressBar } from './address.ts';
import { showArticleOf, startArticles } from './article.ts';
import { captionPanel } from './caption-panel.ts';
import { closeDialog } from './dialog.ts';
import { openEmbedDialog } from './embed-dialog.ts';
import { openExportDialog } from './export-dialog.ts';
import { FocusKeeper } from './focus.ts';
import { Form } from './form.ts';
import { FullScreen } from './full-screen.ts';
import { gallery } from './gallery.ts';
import { type HeaderActions, header } from './header.ts';
import type { PageKind } from './page-kind.ts';
import { PageState } from './page-state.ts';
import { PressGuard } from './press-guard.ts';
import { share } from './share.ts';
import { Tab } from './tab.ts';
import { button } from './widgets.ts';
import { nameInLink, type WorkbenchEntry } from './workbench.ts';
import { WorkbenchSlot } from './workbench-slot.ts';

const toastMs = 2000;
/** A worker can start only while this thread is idle, so the first rendering waits up to this long for its answer. */
const firstAnswerMs = 150;

const byId = (id: string) => document.getElementById(id) as HTMLElement;

/** Safari throws once a page has changed its address too often. The next change catches up. */
function writeAddress(method: 'pushState' | 'replaceState', fragment: string): void {
  try {
    history[method](null, '', fragment);
  } catch (error) {
    if ((error as Error).name !== 'SecurityError') throw error;
  }
}

/** The tabs and the workbenches share the address, and only the one on show may write it. */
const addressBarWhile = (isOnShow: () => boolean): AddressBar => ({
  read: () => location.hash,
  push: (fragment) => isOnShow() && writeAddress('pushState', fragment),
  replace: (fragment) => isOnShow() && writeAddress('replaceState', fragment),
});

/** Shows the page's state in the document, and passes on what the reader does. */
class Page {
  private readonly elements = new Map<Tab, ElementHandle>();
  private readonly state: PageState;
  private readonly slots: WorkbenchSlot[] = [];
  /** The workbench that is on show in place of the tabs. */
  private slot?: WorkbenchSlot;
  private readonly fullScreen = new FullScreen(byId('figure'), (isFull) => {
    for (const element of this.elements.values()) element.setSurroundings(isFull ? 'screen' : 'page');
  });
  private readonly focus = new FocusKeeper(() => document.querySelector('.caption'));
  private readonly press = new PressGuard(byId('panel'), () => this.render());
  private awaitsAnswer = true;
  private toast?: ReturnType<typeof setTimeout>;

  private readonly headerActions: HeaderActions = {
    switchTo: (tab) => this.state.switchTo(tab),
    share: () => {
      const { active } = this.state;
      if (this.state.checkValid())
        void this.share(active.kind.title, active.fragment ?? active.link, () => openEmbedDialog(active));
    },
    embed: () => this.state.checkValid() && openEmbedDialog(this.state.active),
    export: () => this.state.checkValid() && openExportDialog(this.state.active, this.elementOf(this.state.active)),
    fullScreen: () => this.fullScreen.enter(),
  };

  constructor(kinds: PageKind[]) {
    for (const kind of kinds) {
      const figure = new Figure(kind.figure, { prefersStillness, hasForm: true });
      const handle = elementOf(figure);
      handle.setSurroundings('page');
      handle.element.className = 'figure';
      const tab = new Tab(kind, figure);
      this.elements.set(tab, handle);
      if (kind.workbench) this.addSlot(kind.workbench, tab);
    }
    const addressBar = addressBarWhile(() => !this.slot);
    this.state = new PageState([...this.elements.keys()], addressBar, () => this.render());
  }

  start(): void {
    const { state } = this;
    const open = () => {
      closeDialog();
      this.showSlot(this.slots.find(({ entry }) => entry.name === nameInLink(location.hash)));
      if (this.slot) void this.slot.open();
      else state.open(location.hash);
    };
    open();
    setTimeout(() => {
      this.awaitsAnswer = false;
      this.render();
    }, firstAnswerMs);
    startArticles();
    addEventListener('hashchange', open);
    const hold = ({ target }: Event) => state.setHeld(!!(target as Element).closest?.('.figure'));
    addEventListener('pointerdown', hold, { capture: true });
    addEventListener('keydown', ({ repeat }) => repeat && state.setHeld(true));
    const release = () => state.setHeld(false);
    for (const type of ['pointerup', 'pointercancel', 'keyup']) addEventListener(type, release, { capture: true });
    addEventListener('blur', release);
  }

  private addSlot(entry: WorkbenchEntry, tab: Tab): void {
    const slot: WorkbenchSlot = new WorkbenchSlot(
      entry,
      tab,
      addressBarWhile(() => this.slot === slot),
    );
    byId('workspace').after(slot.root);
    this.slots.push(slot);
  }

  /** With none, the tabs come back. */
  private showSlot(slot: WorkbenchSlot | undefined): void {
    if (slot === this.slot) return;
    this.slot?.leave();
    this.slot = slot;
    byId('workspace').hidden = !!slot;
    if (slot) this.render();
    scrollTo(0, 0);
  }

  private elementOf(tab: Tab): ElementHandle {
    return this.elements.get(tab) as ElementHandle;
  }

  private render(): void {
    this.awaitsAnswer &&= !this.slot && this.state.active.figure.frame.phase !== 'answered';
    if (this.awaitsAnswer) return;
    if (this.slot) this.renderAround(this.slot);
    else if (!this.press.isHeld) this.renderTab();
  }

  /** A workbench renders itself. */
  private renderAround(slot: WorkbenchSlot): void {
    const { name, title } = slot.entry;
    const actions: HeaderActions = {
      switchTo: (tab) => location.assign(tab.link),
      share: () => slot.workbench?.checkValid() && this.share(title, slot.workbench.fragment),
      export: () => slot.workbench?.export(),
    };
    document.body.dataset.kind = name;
    document.body.dataset.layout = 'workbench';
    showArticleOf(name);
    for (const { element } of this.elements.values()) element.hidden = true;
    render(header(this.state.tabs, slot.tab, !!this.toast, actions), byId('header'));
    render('', byId('notices'));
  }

  private renderTab(): void {
    const { state } = this;
    const { tabs, active, notices } = state;
    document.body.dataset.kind = active.name;
    document.body.dataset.layout = active.figure.kind.isFilm ? 'film' : 'board';
    showArticleOf(active.name);
    for (const [tab, { element }] of this.elements) element.hidden = tab !== active;
    // A tab that is never opened costs no rendering.
    const { element } = this.elementOf(active);
    if (!element.isConnected) byId('figure').append(element);

    const form = new Form(active, state, { render: () => this.render(), revealBoard, revealAnswer });
    const teasers = active === tabs[0] ? tabs.map((tab) => this.teaser(tab)) : nothing;
    const notice = html`<div class="notice labelled">
      <p>${notices.join(' ')}</p>${iconButton('Dismiss', closeIcon, () => state.notify())}
    </div>`;
    this.focus.during(() => {
      render(header(tabs, active, !!this.toast, this.headerActions), byId('header'));
      render(notices.length ? notice : '', byId('notices'));
      render([captionPanel(active), active.kind.form(form), teasers, gallery(form), form.rules()], byId('panel'));
    });
  }

  private teaser(tab: Tab): TemplateResult | undefined {
    const { teaser } = tab.kind;
    const play = () => {
      this.state.playFilm(tab);
      scrollTo(0, 0);
      // The button that was pressed is gone.
      this.elementOf(tab).focusPlayButton();
    };
    return (
      teaser && html`<div class="teaser">${button(teaser.label, playIcon, play, 'primary')}<p>${teaser.text}</p></div>`
    );
  }

  private async share(title: string, fragment: string, embed?: () => void): Promise<void> {
    if (!(await share(title, fragment, embed))) return;
    clearTimeout(this.toast);
    this.toast = setTimeout(() => {
      this.toast = undefined;
      this.render();
    }, toastMs);
    this.render();
  }
}

const scrolling = (): ScrollBehavior => (prefersStillness() ? 'instant' : 'smooth');
const revealBoard = () => byId('figure').scrollIntoView({ block: 'nearest', behavior: scrolling() });
const revealAnswer = () => scrollTo({ top: 0, behavior: scrolling() });

/** The first kind is the tab that the page opens on. */
export function startPage(kinds: PageKind[]): void {
  if (!isSupported()) {
    byId('unsupported').className = 'now';
    return;
  }
  byId('unsupported').remove();
  defineElements(kinds.map(({ figure }) => figure));
  new Page(kinds).start();
}
