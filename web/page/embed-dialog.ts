import { nothing, type TemplateResult } from 'lit/html.js';
import copyIcon from '#icon/outline/copy';
import downloadIcon from '#icon/outline/download';
import { elementOf } from '../element/define.ts';
import { html, icon } from '../element/widgets.ts';
import { Figure } from '../figure/figure.ts';
import { edit } from '../figure/settings.ts';
import { copyText, type OpenDialog, openDialog, selectAll } from './dialog.ts';
import type { FigureTab, PageKind } from './figure-tab.ts';
import { MarkEditor } from './mark-editor.ts';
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
import { optionsOf, valueIn } from './widgets.ts';

const themes = Object.entries({ auto: 'Match the post', system: 'Match the device', light: 'Light', dark: 'Dark' });

interface Preview {
  element: HTMLElement;
  figure: Figure;
}

/** An element as a post would have it. Once the reader has touched it, `onChange` is given what it shows. */
function previewOf(kind: PageKind, { values }: Embedding, onChange: (shown: Embedding) => void): Preview {
  const figure = new Figure(kind.figure);
  const { element } = elementOf(figure);
  element.className = 'figure';
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
  const reporter = {
    onUpdate: () => figure.frame.phase === 'answered' && !figure.errors.length && onChange(embeddingOf(kind, figure)),
  };
  for (const type of ['pointerdown', 'keydown', 'wheel', 'change']) {
    element.addEventListener(type, () => figure.listen(reporter), { capture: true, passive: true });
  }
  return { element, figure };
}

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
  private readonly openedOn: string;
  private copied = { text: '', message: '' };

  constructor(private readonly tab: FigureTab) {
    this.shown = embeddingOf(tab.kind, tab.figure);
    this.openedOn = tab.link;
    // What is on show is then the film, and not the move that it happens to have reached.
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
    this.preview ??= previewOf({ ...kind, figure: this.editor.adapt(kind.figure) }, embedding, (shown) => {
      this.shown = shown;
      dialog.update();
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

  /** Marks take work, so the page's figure keeps them when the dialog closes, unless it has gone on to another link. */
  keepMarks(): void {
    const { figure, link } = this.tab;
    if (!figure.kind.nameSquare || link !== this.openedOn) return;
    const marks = this.preview?.figure.state.texts.given('marks') ?? null;
    if (marks !== (figure.state.texts.clean('marks') || null)) figure.update(edit, { marks });
  }

  private choices(dialog: OpenDialog): TemplateResult {
    const choose = (name: string, value: string | false) => {
      if (value) this.chosen[name] = value;
      else delete this.chosen[name];
      this.preview = undefined;
      dialog.update();
    };
    const checkbox = (label: string, name: string, value: string) => {
      const onChange = (event: Event) => choose(name, (event.target as HTMLInputElement).checked && value);
      return html`<label class="check"><input type="checkbox" .checked=${name in this.chosen} @change=${onChange}>${label}</label>`;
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

export function openEmbedDialog(tab: FigureTab): void {
  const content = new EmbedDialog(tab);
  const { signal } = openDialog('Embed this figure', (dialog) => content.render(dialog));
  signal.addEventListener('abort', () => content.keepMarks());
}
