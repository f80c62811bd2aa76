import { nothing, render } from 'lit/html.js';
import doneIcon from '#icon/outline/check';
import playIcon from '#icon/outline/player-play';
import type { ElementHandle } from '../element/controller.ts';
import { defineElements, elementOf } from '../element/define.ts';
import { onActionClick } from '../element/widgets.ts';
import { captioned } from '../figure/caption.ts';
import type { Figure } from '../figure/figure.ts';
import { type Action, type Caption, type FigureState, type KindTypes, wordsInSight } from '../figure/model.ts';
import { play, seek } from '../figure/playback.ts';
import { askAgain, edit } from '../figure/settings.ts';
import { SettingError } from '../settings/errors.ts';
import { namesWith } from '../settings/schema.ts';
import { celebrate } from './celebration.ts';
import { FigureTab, type PageKind } from './figure-tab.ts';
import { FigureForm } from './form.ts';
import { gallery } from './gallery.ts';
import type { PageState } from './page-state.ts';
import { legendLine, panelButton } from './panel.ts';
import type { Panel, PanelButton, Screen, TabView } from './tab-view.ts';
import { button } from './widgets.ts';

/** Everything that the page needs of a kind, including its form and its buttons. */
export interface FigurePage<K extends KindTypes = KindTypes> extends PageKind<K> {
  /** The action that is in sight while the caption has no primary one. */
  primary(form: FigureForm<K>): PanelButton;
  /** Invites the reader to another tab's film, in the row under the board, when nothing else needs that row. */
  teaser?(figure: Figure<K>): { label: string; tab: string } | undefined;
  /** Runs after every change and before it is rendered, so that the kind can note what the reader has achieved. */
  onUpdate?(figure: Figure<K>, celebrate: () => void): void;
  /** The controls at the top of "More", which choose how the answer is shown. */
  views?(form: FigureForm<K>): unknown;
  /** What "More" has between the answer and the gallery. */
  more?(form: FigureForm<K>): unknown;
  /** The fields of "Change". */
  fields(form: FigureForm<K>): unknown;
}

function captionOf({ kind, figure }: FigureTab): Caption {
  const [error] = figure.errors;
  if (!error) {
    const { authored, hasOwn } = wordsInSight(figure.state.settings.caption, figure.frame);
    const words = captioned(kind.caption?.(figure) ?? figure.frame.caption, authored, hasOwn);
    return { ...words, headline: words.headline || kind.title };
  }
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
      actions: [{ id: 'drop', label: 'Open it without', isPrimary: true, run }],
    };
  }
  return { headline: 'A setting is wrong', detail: error.message };
}

function rowOf(kind: FigurePage, figure: Figure, buttons: PanelButton[], screen: Screen): unknown {
  const teaser = buttons.length ? undefined : kind.teaser?.(figure);
  if (!teaser) return buttons.map((one) => panelButton(one));
  return button(teaser.label, playIcon, () => screen.playFilm(teaser.tab), 'primary teaser');
}

/** Gives what stands around a figure, and the `row` of buttons under its board. It needs no document. */
export function panelOf(kind: FigurePage, tab: FigureTab, page: PageState, screen: Screen): Panel & { row: unknown } {
  const { figure } = tab;
  const form = new FigureForm(tab, page, screen);
  const { actions = [], ...words } = captionOf(tab);
  const asButton = (action: Action): PanelButton => ({ ...action, onClick: onActionClick(figure, action) });
  const { tool } = figure.frame.controls ?? {};
  const primary = tool?.pressed
    ? { ...tool, label: 'Done', icon: doneIcon }
    : actions.find(({ isPrimary }) => isPrimary);
  const others = actions.filter((action) => action !== primary).map(asButton);
  // The row under the board holds the playback if there is any, and otherwise has room for the other actions or a legend.
  const isRowFree = !figure.frame.picture.timeline;
  const legend = isRowFree && !others.length ? words.legend : undefined;
  const isAtRest = !figure.errors.length && !words.isFleeting && !figure.state.playhead.playing;
  const fields = () => [kind.fields(form), form.caption()];
  return {
    words: legend ? { ...words, legend: undefined } : words,
    change: (values) => page.change(values),
    row: legend ? legendLine(legend) : isRowFree ? rowOf(kind, figure, others, screen) : nothing,
    aNumber: isAtRest ? kind.aNumber?.(figure) : undefined,
    primary: primary ? asButton(primary) : kind.primary(form),
    buttons: isRowFree ? [] : others,
    sheetWithMistake:
      primary || !tab.settingErrors.length ? undefined : form.mistakeOutside(fields) ? 'more' : 'change',
    views: () => kind.views?.(form),
    more: () => [kind.more?.(form), gallery(form, tab.settingErrors.length ? undefined : kind.gallery?.onShow(figure))],
    fields,
  };
}

export const layoutOf = ({ figure }: FigurePage): string => (figure.isFilm ? 'film' : 'board');

/** Shows a figure's tab in the document: its element on the stage, and around it the caption, the form and the gallery. */
export class FigureView implements TabView {
  readonly tab: FigureTab;
  private readonly handle: ElementHandle;

  constructor(private readonly kind: FigurePage) {
    defineElements([kind.figure]);
    this.tab = new FigureTab(kind);
    this.handle = elementOf(this.tab.figure);
    this.handle.setSurroundings('page');
    this.stage.className = 'figure';
    const { figure } = this.tab;
    figure.listen({ onUpdate: () => kind.onUpdate?.(figure, () => celebrate(this.stage)) });
  }

  get stage(): HTMLElement {
    return this.handle.element;
  }

  get layout(): string {
    return layoutOf(this.kind);
  }

  get isAnswered(): boolean {
    return this.tab.figure.frame.phase === 'answered';
  }

  get isBusy(): boolean {
    return this.tab.figure.isBusy;
  }

  render(page: PageState, screen: Screen): Panel {
    const panel = panelOf(this.kind, this.tab, page, screen);
    render(panel.row, this.stage);
    return panel;
  }

  playFilm(page: PageState): void {
    this.tab.load(this.kind.example ?? {});
    page.switchTo(this.tab);
    this.tab.figure.update((state) => play(seek(state, 0)));
    // The button that was pressed is gone.
    this.handle.focusPlayButton();
  }

  async export(page: PageState): Promise<void> {
    if (page.checkValid()) (await import('./export-dialog.ts')).openExportDialog(this.tab, this.handle);
  }

  async embed(page: PageState): Promise<void> {
    (await import('./embed-dialog.ts')).openEmbedDialog(this.tab, page);
  }

  setFullScreen(isFull: boolean): void {
    this.handle.setSurroundings(isFull ? 'screen' : 'page');
  }
}
