import { html, nothing, type TemplateResult } from 'lit/html.js';
import copyIcon from '#icon/outline/copy';
import downloadIcon from '#icon/outline/download';
import { icon } from '../elements/controls.ts';
import { Address } from './address.ts';
import type { AnyBoard } from './board.ts';
import { describeFigure } from './description.ts';
import { copyText, type OpenDialog, openDialog, selectAll } from './dialog.ts';
import { optionsOf, valueIn } from './fields.ts';
import { type Embedding, frameSnippet, isPrivate, scriptSnippet } from './snippets.ts';

const themes = Object.entries({ auto: 'Follow the reader', light: 'Light', dark: 'Dark' });

const snapshotOf = (board: AnyBoard): Embedding => ({ ...board.scene(), description: describeFigure(board) });

/** Once the reader has touched the preview, `onChange` is given what it shows. */
function previewOf(board: AnyBoard, { values }: Embedding, onChange: (shown: Embedding) => void): HTMLElement {
  const preview = board.twin(values);
  const { element, shell, figure } = preview;
  const report = () => figure.isAnswered && preview.isValid && onChange(snapshotOf(preview));
  for (const type of ['pointerdown', 'keydown', 'wheel', 'change']) {
    element.addEventListener(type, () => shell.watchers.add(report), { capture: true, passive: true });
  }
  return element;
}

/** Browsers download nothing from `file://`: a link would only show the script's text. */
const scriptOffer = (): TemplateResult =>
  location.protocol === 'file:'
    ? html`<p class="hint">The script is the file <code>knightwalk.js</code>, in the same folder as this page.</p>`
    : html`<a class="button" href="knightwalk.js" download>${icon(downloadIcon)}Download knightwalk.js</a>`;

export function openEmbedDialog(board: AnyBoard): void {
  let shown = snapshotOf(board);
  const chosen: Record<string, string> = {};
  const embedding = (): Embedding => {
    const values = { ...shown.values, ...chosen };
    // A film starts at its beginning.
    if (chosen.autoplay) delete values.move;
    return { ...shown, values };
  };
  let preview: HTMLElement | undefined;
  let copied = { text: '', message: '' };

  function snippet({ update }: OpenDialog, id: string, label: string, hint: string, text: string): TemplateResult {
    const copy = async () => {
      const isCopied = await copyText(text);
      if (!isCopied) (document.getElementById(id) as HTMLTextAreaElement).select();
      copied = { text, message: isCopied ? 'Copied.' : 'Selected: copy it with your keyboard or menu.' };
      update();
    };
    return html`<div class="field">
      <div class="labelled">
        <label for=${id}>${label}</label>
        <button type="button" aria-label="Copy the ${label.toLowerCase()}" @click=${copy}>${icon(copyIcon)}Copy</button>
      </div>
      <textarea id=${id} class="code" rows="4" readonly .value=${text} @focus=${selectAll}></textarea>
      <p class="hint" role="status">${copied.text === text ? copied.message : hint}</p>
    </div>`;
  }

  openDialog('Embed this figure', (dialog) => {
    const choose = (name: string, value: string | false) => {
      if (value) chosen[name] = value;
      else delete chosen[name];
      preview = undefined;
      dialog.update();
    };
    preview ??= previewOf(board, embedding(), (changed) => {
      shown = changed;
      dialog.update();
    });
    const checkbox = (label: string, name: string, value: string) => html`<label class="check">
      <input type="checkbox" @change=${(event: Event) => choose(name, (event.target as HTMLInputElement).checked && value)}>${label}
    </label>`;
    const frame = frameSnippet(embedding(), Address.page);
    const warning = html`<p class="notice">
      Readers cannot reach this address, which is on your own computer. The snippets therefore use a relative
      <code>src</code>: put the script beside your post. The iframe needs all of this site’s files there.
    </p>`;
    return html`<div class="embed">
      <div>${preview}</div>
      <div class="stack">
        ${isPrivate(Address.page) ? warning : nothing}
        <div class="fields">
          <div class="field">
            <label for="embed-theme">Theme</label>
            <select id="embed-theme" @change=${(event: Event) => choose('theme', valueIn(event) !== 'auto' && valueIn(event))}>
              ${optionsOf(themes, chosen.theme ?? 'auto')}
            </select>
          </div>
          <div class="checks">
            ${checkbox('Play when seen', 'autoplay', 'true')}${checkbox('Hide the buttons', 'controls', 'none')}
          </div>
        </div>
        ${snippet(dialog, 'script-snippet', 'Script snippet', 'Paste it into HTML or Markdown.', scriptSnippet(embedding(), Address.page))}
        ${
          frame
            ? snippet(dialog, 'iframe-snippet', 'Iframe snippet', 'For blogs that allow no scripts.', frame)
            : html`<p class="hint">An iframe’s link would pass 8,000 characters, so use the script snippet.</p>`
        }
        ${scriptOffer()}
      </div>
    </div>`;
  });
}
