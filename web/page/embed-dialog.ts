import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import copyIcon from '#icon/outline/copy';
import downloadIcon from '#icon/outline/download';
import { elementOf } from '../element/define.ts';
import { html, icon } from '../element/widgets.ts';
import { keyOf } from '../engine/session.ts';
import { Figure } from '../figure/figure.ts';
import type { Playhead } from '../figure/model.ts';
import { bookmarkOf, settingsLink } from '../figure/settings.ts';
import type { Values } from '../settings/setting-texts.ts';
import { type OpenDialog, openDialog, selectAll } from './dialog.ts';
import type { FigureTab, PageKind } from './figure-tab.ts';
import { MarkEditor } from './mark-editor.ts';
import type { PageState } from './page-state.ts';
import {
  type Embedding,
  embeddingOf,
  frameFiles,
  frameSnippet,
  isPrivate,
  jsxSnippet,
  scriptSnippet,
  withoutQuery,
} from './snippets.ts';
import { copyText, optionsOf, valueIn } from './widgets.ts';

const themes = Object.entries({ auto: 'Match the post', system: 'Match the device', light: 'Light', dark: 'Dark' });

interface Preview {
  element: HTMLElement;
  figure: Figure;
  stopListening(): void;
}

interface PreviewListener {
  /** The preview has an answer, and may have changed. */
  onShow(shown: Embedding): void;
  /** The reader has paused, stepped or scrubbed the preview. */
  onStop(): void;
}

/** Makes the preview: a figure's element with the attributes that the snippet would give it in a blog post. */
function previewOf(kind: PageKind, { values }: Embedding, listener: PreviewListener): Preview {
  const figure = new Figure(kind.figure);
  const { element } = elementOf(figure);
  element.className = 'figure';
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
  const stopListening = figure.listen({
    onUpdate: () =>
      figure.frame.phase === 'answered' && !figure.errors.length && listener.onShow(embeddingOf(kind, figure)),
  });
  // A film also stops by itself at its end, so only a stop that comes during the use of a control is the reader's.
  let before: Playhead;
  const noteBefore = () => {
    before = figure.state.playhead;
  };
  const checkAfter = () => figure.state.playhead !== before && !figure.state.playhead.playing && listener.onStop();
  for (const type of ['input', 'click']) {
    element.addEventListener(type, noteBefore, { capture: true });
    element.addEventListener(type, checkAfter);
  }
  return { element, figure, stopListening };
}

/**
 * Gives the values that are copied from the preview to the page when marks are edited: the figure's settings, which
 * include the marks, and its `view`.
 */
const markedValues = (figure: Figure): Values => ({
  ...settingsLink(figure).values,
  view: bookmarkOf(figure).view ?? null,
});

/** Browsers download nothing from `file://`: a link would only show the file's text. */
function fileOffer(files: string[]): TemplateResult {
  if (location.protocol === 'file:') {
    return html`<p class="hint">The files are <code>${files.join(', ')}</code>, in the same folder as this page.</p>`;
  }
  const link = (file: string) =>
    html`<a class="button" href=${file} download=${file} aria-label="Download ${file}">${icon(downloadIcon)}${file}</a>`;
  return html`<div class="buttons">${files.map(link)}</div>`;
}

const privateWarning = html`<p class="notice">
  Readers cannot reach this address, which is on your own computer. The snippets therefore use a relative
  <code>src</code>: put the script beside your post. The iframe needs all four files below there.
</p>`;

class EmbedDialog {
  private shown: Embedding;
  /** The attributes that the dialog's own fields add. */
  private readonly chosen: Record<string, string> = {};
  private preview?: Preview;
  private editor?: MarkEditor;
  /** The page's figure as it was when the dialog opened. */
  private readonly opening: { link: string; values: Values };
  /** What the page's figure was last given, once the reader has changed a mark. */
  private kept?: Values;
  private copied = { text: '', message: '' };

  constructor(
    private readonly tab: FigureTab,
    private readonly page: PageState,
  ) {
    this.shown = embeddingOf(tab.kind, tab.figure);
    this.opening = { link: tab.link, values: markedValues(tab.figure) };
    // A film that is playing is embedded as a film, and not as the move that it happens to have reached.
    if (tab.figure.kind.isFilm && tab.figure.state.playhead.playing) this.chosen.autoplay = 'true';
  }

  private get embedding(): Embedding {
    const values = { ...this.shown.values, ...this.chosen };
    // A film starts at its beginning.
    if (this.chosen.autoplay) delete values.move;
    return { ...this.shown, values };
  }

  render(dialog: OpenDialog): TemplateResult {
    const { embedding } = this;
    const page = withoutQuery(location.href);
    const { kind } = this.tab;
    this.editor ??= new MarkEditor(dialog.update);
    this.preview ??= previewOf({ ...kind, figure: this.editor.adapt(kind.figure) }, embedding, {
      onShow: (shown) => {
        this.shown = shown;
        this.keepMarks();
        dialog.update();
      },
      onStop: () => {
        delete this.chosen.autoplay;
        dialog.update();
      },
    });
    const frame = frameSnippet(embedding, page);
    return html`<div class="embed">
      <div class="stack">
        <div>${this.preview.element}</div>
        ${kind.figure.nameSquare ? this.editor.render(this.preview.figure) : nothing}
      </div>
      <div class="stack">
        ${isPrivate(page) ? privateWarning : nothing}
        ${this.choices(dialog)}
        ${this.snippet(dialog, 'Script snippet', 'Paste it into HTML or Markdown.', scriptSnippet(embedding, page))}
        ${
          frame
            ? this.snippet(dialog, 'Iframe snippet', 'For blogs that allow no scripts.', frame)
            : html`<p class="hint">An iframe’s link would pass 8,000 characters, so use the script snippet.</p>`
        }
        ${this.snippet(dialog, 'JSX snippet', 'For MDX and React.', jsxSnippet(embedding, page))}
        ${fileOffer(isPrivate(page) ? frameFiles(embedding) : [embedding.script])}
      </div>
    </div>`;
  }

  close(): void {
    const { tab, page, kept } = this;
    this.preview?.stopListening();
    // The browser's Back button closes the dialog, but also undoes the history entry that holds the edited marks. If
    // the page is back at the link that it had when the dialog opened, the marks are therefore applied again.
    if (kept && page.active === tab && tab.link === this.opening.link) this.giveToPage(kept);
    page.endEdit();
  }

  /**
   * Once the reader has edited a mark, copies each change from the preview to the page's figure and address, so that
   * the reader's work is not lost.
   */
  private keepMarks(): void {
    const values = markedValues((this.preview as Preview).figure);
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

  private choices(dialog: OpenDialog): TemplateResult {
    const choose = (name: string, value: string | false) => {
      if (value) this.chosen[name] = value;
      else delete this.chosen[name];
      this.preview?.stopListening();
      this.preview = undefined;
      dialog.update();
    };
    const checkbox = (label: string, name: string, value: string) => {
      const onChange = (event: Event) => choose(name, (event.target as HTMLInputElement).checked && value);
      return html`<label class="check"><input type="checkbox" .checked=${live(name in this.chosen)} @change=${onChange}>${label}</label>`;
    };
    const onTheme = (event: Event) => choose('theme', valueIn(event) !== 'auto' && valueIn(event));
    return html`<div class="fields">
      <div class="field">
        <label for="embed-theme">Theme</label>
        <select id="embed-theme" @change=${onTheme}>${optionsOf(themes, this.chosen.theme ?? 'auto')}</select>
      </div>
      <div class="checks">
        ${checkbox('Play when seen', 'autoplay', 'true')}${checkbox('Hide the buttons', 'controls', 'none')}
      </div>
    </div>`;
  }

  private snippet({ update }: OpenDialog, label: string, hint: string, text: string): TemplateResult {
    const id = label.toLowerCase().replaceAll(' ', '-');
    const name = `Copy the ${label.replace(/^.(?=[a-z])/, (first) => first.toLowerCase())}`;
    const copy = async () => {
      const isCopied = await copyText(text);
      if (!isCopied) (document.getElementById(id) as HTMLTextAreaElement).select();
      this.copied = { text, message: isCopied ? 'Copied.' : 'Selected: copy it with your keyboard or menu.' };
      update();
    };
    return html`<div class="field">
      <div class="labelled">
        <label for=${id}>${label}</label>
        <button type="button" aria-label=${name} @click=${copy}>${icon(copyIcon)}Copy</button>
      </div>
      <textarea id=${id} class="code" rows="3" readonly .value=${text} @focus=${selectAll}></textarea>
      <p class="hint" role="status">${this.copied.text === text ? this.copied.message : hint}</p>
    </div>`;
  }
}

export function openEmbedDialog(tab: FigureTab, page: PageState): void {
  const content = new EmbedDialog(tab, page);
  const { signal } = openDialog('Embed this figure', (dialog) => content.render(dialog));
  signal.addEventListener('abort', () => content.close());
}
