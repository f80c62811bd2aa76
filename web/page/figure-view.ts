import type { TemplateResult } from 'lit/html.js';
import playIcon from '#icon/outline/player-play';
import type { ElementHandle } from '../element/controller.ts';
import { defineElements, elementOf } from '../element/define.ts';
import { html, onActionClick } from '../element/widgets.ts';
import type { Caption, FigureState, KindTypes } from '../figure/model.ts';
import { play, seek } from '../figure/playback.ts';
import { askAgain, edit } from '../figure/settings.ts';
import { SettingError } from '../settings/errors.ts';
import { namesWith } from '../settings/schema.ts';
import { captionPanel } from './caption-panel.ts';
import { openEmbedDialog } from './embed-dialog.ts';
import { openExportDialog } from './export-dialog.ts';
import { FigureTab, type PageKind } from './figure-tab.ts';
import { FigureForm, type Screen } from './form.ts';
import { gallery } from './gallery.ts';
import type { TabView } from './page.ts';
import type { PageState } from './page-state.ts';
import { button } from './widgets.ts';

/** A kind's whole page half. */
export interface FigurePage<K extends KindTypes = KindTypes> extends PageKind<K> {
  /** The two or three things worth touching. */
  form(form: FigureForm<K>): TemplateResult;
  /** All the other fields, which are folded away. */
  rules?(form: FigureForm<K>): TemplateResult[];
}

function captionOf({ kind, figure }: FigureTab): Caption {
  const [error] = figure.errors;
  if (!error) return kind.caption?.(figure) ?? figure.frame.caption;
  if (!(error instanceof SettingError)) {
    const actions = [{ id: 'try-again', label: 'Try again', isPrimary: true, run: askAgain }];
    return { headline: 'Something went wrong', detail: error.message, actions };
  }
  // A bookmark comes only from links, and has no field to show its message.
  if (namesWith(figure.kind.schema, 'bookmark').some((name) => name === error.setting)) {
    const run = (state: FigureState) => edit(state, { [error.setting]: null });
    return {
      headline: 'This link is damaged',
      detail: error.message,
      actions: [{ id: 'drop', label: 'Open it without', run }],
    };
  }
  // What only the engine finds comes with no notice, and its field may be out of sight.
  const isBeside = figure.state.texts.isWrong(error.setting);
  return {
    headline: 'Check the marked field',
    detail: isBeside ? 'The message beside it says what is wrong.' : error.message,
  };
}

/** Shows a figure's tab in the document: its element on the stage, and beside it the caption, the form and the gallery. */
export class FigureView implements TabView {
  readonly tab: FigureTab;
  private readonly handle: ElementHandle;

  constructor(private readonly kind: FigurePage) {
    defineElements([kind.figure]);
    this.tab = new FigureTab(kind);
    this.handle = elementOf(this.tab.figure);
    this.handle.setSurroundings('page');
    this.stage.className = 'figure';
  }

  get stage(): HTMLElement {
    return this.handle.element;
  }

  get layout(): string {
    return this.kind.figure.isFilm ? 'film' : 'board';
  }

  get isAnswered(): boolean {
    return this.tab.figure.frame.phase === 'answered';
  }

  render(page: PageState, screen: Screen, teasers: unknown): unknown {
    const { tab, kind } = this;
    const { figure } = tab;
    const form = new FigureForm(tab, page, screen);
    const { actions = [], ...words } = captionOf(tab);
    const isAtRest = !figure.errors.length && !words.isFleeting && !figure.state.playhead.playing;
    const buttons = actions.map((action) => ({ ...action, onClick: onActionClick(figure, action) }));
    const chosen = tab.settingErrors.length ? undefined : kind.gallery?.onShow(figure);
    return [
      captionPanel(words, buttons, isAtRest ? kind.aNumber?.(figure) : undefined),
      kind.form(form),
      teasers,
      gallery(form, chosen),
      kind.rules && form.folded(() => kind.rules?.(form)),
    ];
  }

  teaser(page: PageState): TemplateResult | undefined {
    const teaser = this.kind.film?.teaser;
    const start = () => {
      this.tab.load(this.kind.example ?? {});
      page.switchTo(this.tab);
      this.tab.figure.update((state) => play(seek(state, 0)));
      // The button that was pressed is gone.
      this.handle.focusPlayButton();
    };
    return (
      teaser && html`<div class="teaser">${button(teaser.label, playIcon, start, 'primary')}<p>${teaser.text}</p></div>`
    );
  }

  export(page: PageState): void {
    if (page.checkValid()) openExportDialog(this.tab, this.handle);
  }

  embed(page: PageState): void {
    openEmbedDialog(this.tab, page);
  }

  setFullScreen(isFull: boolean): void {
    this.handle.setSurroundings(isFull ? 'screen' : 'page');
  }
}
