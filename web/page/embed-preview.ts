// The Embed dialog's preview: the figure as a post will show it, on which the author may also place marks.

import { nothing, type TemplateResult } from 'lit/html.js';
import { elementOf } from '../element/define.ts';
import { html } from '../element/widgets.ts';
import { keyOf } from '../engine/session.ts';
import { Figure } from '../figure/figure.ts';
import type { Playhead } from '../figure/model.ts';
import { bookmarkOf, settingsLink } from '../figure/settings.ts';
import type { Values } from '../settings/setting-texts.ts';
import type { FigureTab } from './figure-tab.ts';
import { MarkEditor } from './mark-editor.ts';
import type { PageState } from './page-state.ts';
import { type Embedding, embeddingOf } from './snippets.ts';

export interface PreviewListener {
  onChange(): void;
  /** The reader has paused, stepped or scrubbed the preview. */
  onStop(): void;
}

/**
 * Gives the values that are copied from the preview to the page when marks are edited: the figure's settings, which
 * include the marks, and its `view`.
 */
const markedValues = (figure: Figure): Values => ({
  ...settingsLink(figure).values,
  view: bookmarkOf(figure).view ?? null,
});

export class EmbedPreview {
  /** What the preview last showed with an answer. */
  shown: Embedding;
  private current?: { element: HTMLElement; figure: Figure; stopListening(): void };
  private readonly editor: MarkEditor;
  /** The page's figure as it was when the dialog opened. */
  private readonly opening: { link: string; values: Values };
  /** What the page's figure was last given, once the reader has changed a mark. */
  private kept?: Values;

  constructor(
    private readonly tab: FigureTab,
    private readonly page: PageState,
    private readonly listener: PreviewListener,
  ) {
    this.shown = embeddingOf(tab.kind, tab.figure);
    this.opening = { link: tab.link, values: markedValues(tab.figure) };
    this.editor = new MarkEditor(listener.onChange);
  }

  /** The preview's own figure. It exists once the preview has been rendered. */
  get figure(): Figure {
    return this.current?.figure as Figure;
  }

  /** `values` are the attributes that the snippet gives the element. They are read only when the element is made. */
  render(values: Embedding['values']): TemplateResult {
    this.current ??= this.make(values);
    const { element, figure } = this.current;
    return html`<div>${element}</div>${figure.kind.nameSquare ? this.editor.render(figure) : nothing}`;
  }

  /** Makes the next `render` start again with a new element, as a post would. */
  discard(): void {
    this.current?.stopListening();
    this.current = undefined;
  }

  close(): void {
    const { tab, page, kept } = this;
    this.discard();
    // The browser's Back button closes the dialog, but also undoes the history entry that holds the edited marks. If
    // the page is back at the link that it had when the dialog opened, the marks are therefore applied again.
    if (kept && page.active === tab && tab.link === this.opening.link) this.giveToPage(kept);
    page.endEdit();
  }

  private make(values: Embedding['values']) {
    const { kind } = this.tab;
    const figure = new Figure(this.editor.adapt(kind.figure));
    const { element } = elementOf(figure);
    element.className = 'figure';
    for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
    const stopListening = figure.listen({
      onUpdate: () => {
        if (figure.frame.phase !== 'answered' || figure.errors.length) return;
        this.shown = embeddingOf(kind, figure);
        this.keepMarks(markedValues(figure));
        this.listener.onChange();
      },
    });
    // A film also stops by itself at its end, so only a stop that comes during the use of a control is the reader's.
    let before: Playhead;
    const noteBefore = () => {
      before = figure.state.playhead;
    };
    const checkAfter = () =>
      figure.state.playhead !== before && !figure.state.playhead.playing && this.listener.onStop();
    for (const type of ['input', 'click']) {
      element.addEventListener(type, noteBefore, { capture: true });
      element.addEventListener(type, checkAfter);
    }
    return { element, figure, stopListening };
  }

  /**
   * Once the reader has edited a mark, copies each change from the preview to the page's figure and address, so that
   * the reader's work is not lost.
   */
  private keepMarks(values: Values): void {
    if (!this.kept && values.marks === this.opening.values.marks) return;
    if (keyOf(values) !== keyOf(this.kept)) this.giveToPage(values);
    this.kept = values;
  }

  /** Applies values to the page's figure. All the changes that this dialog makes share one history entry. */
  private giveToPage(values: Values): void {
    const current = markedValues(this.tab.figure);
    const names = Object.keys({ ...current, ...values }).filter((name) => current[name] !== values[name]);
    // `view` is always included, because a change of the other settings would otherwise reset the camera.
    const changes = [...names, 'view'].map((name) => [name, values[name] ?? null]);
    if (names.length) this.page.change(Object.fromEntries(changes), 'embed');
  }
}
