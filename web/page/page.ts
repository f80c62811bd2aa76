import { html, render } from 'lit/html.js';
import closeIcon from '#icon/outline/x';
import { iconButton } from '../elements/controls.ts';
import { pathSchema } from '../kinds/path/schema.ts';
import { walkSchema } from '../kinds/walk/schema.ts';
import { SettingError } from '../settings/errors.ts';
import { type LinkReading, type Puzzle, readLink, writeLink } from '../settings/link.ts';
import { prefersStillness } from '../view/stage.ts';
import { Address } from './address.ts';
import { type AnyBoard, Board, type PathBoard, type Values, type WalkBoard } from './board.ts';
import { captionPanel } from './caption-panel.ts';
import { copyLink } from './copy-link.ts';
import { closeDialog } from './dialog.ts';
import { openEmbedDialog } from './embed-dialog.ts';
import { openExportDialog } from './export-dialog.ts';
import type { Editor } from './fields.ts';
import { FocusKeeper } from './focus.ts';
import { FullScreen } from './full-screen.ts';
import { GoTo } from './go-to.ts';
import { type HeaderActions, header } from './header.ts';
import { pathForm } from './path-form.ts';
import { PressGuard } from './press-guard.ts';
import { walkForm } from './walk-form.ts';

const example = { from: 'a1', to: 'h8' };
const toastMs = 2000;
const tooLong = 'This question is too long for the address, so a reload would lose it. “Embed” gives it as a snippet.';

const byId = (id: string) => document.getElementById(id) as HTMLElement;

/** Joins the two boards to the address, the forms and the dialogs. */
export class Page implements Editor {
  private readonly path: PathBoard = new Board('path', pathSchema);
  private readonly walk: WalkBoard = new Board('walk', walkSchema);
  private active: AnyBoard = this.path;
  private readonly address = new Address(
    (fragment) => this.open(fragment),
    () => this.record(),
  );
  private readonly goTo = new GoTo(this.walk, this);
  private readonly fullScreen = new FullScreen(byId('figure'), [this.path, this.walk]);
  private readonly focus = new FocusKeeper(() => document.querySelector('.caption'));
  private readonly press = new PressGuard(byId('panel'), () => this.render());
  private notices: string[] = [];
  private edit?: string;
  private toast?: ReturnType<typeof setTimeout>;

  private readonly headerActions: HeaderActions = {
    linkTo: (puzzle) => this[puzzle].link,
    switchTo: (puzzle) => this.switchTo(puzzle),
    copyLink: () => this.ifValid((board) => void this.copy(board)),
    embed: () => this.ifValid(openEmbedDialog),
    export: () => this.ifValid(openExportDialog),
    fullScreen: () => this.fullScreen.enter(),
  };

  start(): void {
    for (const board of [this.path, this.walk]) {
      board.shell.isHosted = true;
      board.shell.watchers.add(() => {
        this.record();
        this.render();
      });
      board.element.addEventListener('change', () => this.notify());
    }
    this.path.load(example);
    this.open(location.hash);
  }

  change(values: Values, edit?: string): void {
    this.edit = edit;
    this.active.shell.write(values);
    this.record();
  }

  endEdit(): void {
    this.edit = undefined;
    this.address.endEdit();
    this.render();
  }

  notify(...notices: string[]): void {
    this.notices = notices;
    this.render();
  }

  revealBoard(): void {
    byId('figure').scrollIntoView({ block: 'nearest', behavior: prefersStillness() ? 'instant' : 'smooth' });
  }

  render(): void {
    if (this.press.isHeld) return;
    const { active, notices } = this;
    const form =
      active === this.path ? pathForm(this.path, this, () => this.playClassic()) : walkForm(this.walk, this, this.goTo);
    const notice = html`<div class="notice labelled">
      <p>${notices.join(' ')}</p>${iconButton('Dismiss', closeIcon, () => this.notify())}
    </div>`;
    this.focus.during(() => {
      render(header(active.puzzle, !!this.toast, this.headerActions), byId('header'));
      render(notices.length ? notice : '', byId('notices'));
      render([captionPanel(active), form], byId('panel'));
    });
  }

  private open(fragment: string): void {
    closeDialog();
    this.edit = undefined;
    for (const { drafts } of [this.path, this.walk]) drafts.clear();
    let link: LinkReading = { puzzle: 'path', values: example, notices: [] };
    let isDamaged = false;
    try {
      if (fragment.length > 1) link = readLink(fragment);
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      isDamaged = true;
      link.notices = [`This link is damaged, so the page shows its first example instead. ${error.message}`];
    }
    const board = this[link.puzzle];
    board.load(link.values);
    this.show(board);
    const errors = board.shell.errors.map(({ message }) => `This link has a wrong value. ${message}`);
    // A link that cannot be read stays in the address, where it can be mended.
    const clean = isDamaged || errors.length ? undefined : writeLink({ puzzle: link.puzzle, values: board.values() });
    this.address.opened(errors.length ? fragment : board.link, clean);
    this.notify(...link.notices, ...errors);
  }

  private show(board: AnyBoard): void {
    this.active = board;
    document.body.dataset.puzzle = board.puzzle;
    for (const other of [this.path, this.walk]) other.element.hidden = other !== board;
    board.shell.wake();
  }

  private switchTo(puzzle: Puzzle): void {
    this.show(this[puzzle]);
    this.notify();
    this.record();
  }

  private playClassic(): void {
    this.walk.load({});
    this.switchTo('walk');
    this.walk.shell.takeCharge().seek(0);
    this.walk.figure.play();
    scrollTo(0, 0);
    // The button that was pressed is gone.
    this.walk.shell.root.querySelector<HTMLElement>('.play')?.focus({ preventScroll: true });
  }

  private record(): void {
    const { active } = this;
    if (this.address.holds(active.link) || !active.isValid || (active === this.walk && this.walk.figure.isUnsettled))
      return;
    // The second click of a path amends the entry that the first one made.
    const { to: _to, ...beforeTarget } = active.question().values;
    const unfinished = writeLink({ puzzle: active.puzzle, values: beforeTarget });
    const fits = this.address.record(active.link, this.edit, unfinished);
    this.notify(...(fits ? [] : [tooLong]));
  }

  private ifValid(action: (board: AnyBoard) => void): void {
    const error = this.active.shell.errors.find((one) => one instanceof SettingError);
    if (error) this.notify(`Correct this first. ${error.message}`);
    else action(this.active);
  }

  private async copy(board: AnyBoard): Promise<void> {
    if (!(await copyLink(board))) return;
    clearTimeout(this.toast);
    this.toast = setTimeout(() => {
      this.toast = undefined;
      this.render();
    }, toastMs);
    this.render();
  }
}
