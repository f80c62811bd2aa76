// The Embed dialog. It asks where the post lives, and shows the steps for that host beside a preview.

import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import copyIcon from '#icon/outline/copy';
import downloadIcon from '#icon/outline/download';
import { html, icon } from '../element/widgets.ts';
import { captionField } from '../settings/caption.ts';
import { formatCount } from '../settings/text.ts';
import { longestLink, withoutQuery } from './address.ts';
import { openDialog, selectAll } from './dialog.ts';
import { type Host, type HostName, hosts, type Paste, readFolder, recipeFor, takesCopy } from './embed-hosts.ts';
import { type PictureFormat, pictureStem, pictureWriter } from './embed-picture.ts';
import { EmbedPreview } from './embed-preview.ts';
import { Saver } from './export/files.ts';
import type { FigureTab } from './figure-tab.ts';
import type { PageState } from './page-state.ts';
import { type Embedding, isPrivate } from './snippets.ts';
import { stored } from './storage.ts';
import { button, copyText, type Options, optionsOf, segments, valueIn } from './widgets.ts';

const lastHost = stored<string>('embedHost', (name) => Object.hasOwn(hosts, name));

const hostGroups: Record<Host['holds'], string> = {
  element: 'A live figure',
  frame: 'A live figure in a frame',
  picture: 'A picture with a link',
};

const fixedThemes = { light: 'Light', dark: 'Dark' };

/** The first theme is the default. Only an element can see the post's colours, and a picture cannot see the device's. */
const themes: Record<Host['holds'], Record<string, string>> = {
  element: { auto: 'Match the post', system: 'Match the device', ...fixedThemes },
  frame: { ...fixedThemes, system: 'Match the device' },
  picture: fixedThemes,
};

const formats = { png: 'Still', gif: 'Moving GIF' };

/** Shows words in which code stands between backticks. */
const withCode = (words: string): unknown[] =>
  words.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

const choiceOf = <Value extends string>(
  legend: string,
  options: Record<string, string>,
  chosen: Value,
  choose: (value: Value) => void,
  hint: string,
): TemplateResult =>
  html`<fieldset class="field">
    <legend>${legend}</legend>${segments(`embed-${legend}`, Object.entries(options), chosen, choose)}
    <p class="hint">${hint}</p>
  </fieldset>`;

const fileLink = (file: string): TemplateResult =>
  html`<a class="button" href=${file} download=${file} aria-label="Download ${file}">${icon(downloadIcon)}${file}</a>`;

const privateWarning = (host: Host): TemplateResult =>
  html`<p class="notice">
    Readers cannot reach this address, which is on your own computer.
    ${
      takesCopy(host)
        ? 'So your site needs its own copy of the files, which never changes.'
        : html`<a href="help/embedding.html#hosting" target="_blank">Put Knightwalk on the web</a>, and press Embed there.`
    }
  </p>`;

const tooLong = html`<p class="notice">
  This figure’s link would pass ${formatCount(longestLink)} characters, and be cut short on the way. Choose a place under
  “${hostGroups.element}”, or make the figure simpler.
</p>`;

class EmbedDialog {
  /** This renders the dialog again. It is set once the dialog is open. */
  update = (): void => {};
  private readonly preview: EmbedPreview;
  private readonly saver = new Saver(() => this.update());
  private readonly address = withoutQuery(location.href);
  private hostName = (lastHost.get() ?? 'html') as HostName;
  /** The attributes that the dialog's own fields add. */
  private readonly chosen: Record<string, string> = {};
  private wantsCopy = false;
  private wantedFormat?: PictureFormat;
  /** The snippet keeps the name under which its picture was saved, even if the preview changes afterwards. */
  private savedStem?: string;
  private readonly folderTexts: Partial<Record<HostName, string>> = {};
  private copied = { text: '', message: '' };

  constructor(
    tab: FigureTab,
    private readonly page: PageState,
  ) {
    this.preview = new EmbedPreview(tab, page, {
      onChange: () => this.update(),
      onStop: () => {
        delete this.chosen.autoplay;
        this.update();
      },
    });
    // A film that is playing is embedded as a film, and not as the move that it happens to have reached.
    if (tab.figure.kind.isFilm && tab.figure.state.playhead.playing) this.chosen.autoplay = 'true';
  }

  private get host(): Host {
    return hosts[this.hostName];
  }

  private get folderText(): string {
    return this.folderTexts[this.hostName] ?? '';
  }

  private get theme(): string {
    const offered = Object.keys(themes[this.host.holds]);
    return offered.find((name) => name === this.chosen.theme) ?? (offered[0] as string);
  }

  private get format(): PictureFormat | undefined {
    const { holds } = this.host;
    return holds === 'frame' ? undefined : (this.wantedFormat ?? (holds === 'picture' ? 'png' : undefined));
  }

  private get embedding(): Embedding {
    const { shown } = this.preview;
    const values: Embedding['values'] = { ...shown.values, ...this.chosen, theme: this.theme };
    if (values.theme === 'auto') delete values.theme;
    if (!values.caption) delete values.caption;
    // A film starts at its beginning.
    if (values.autoplay) delete values.move;
    return { ...shown, values };
  }

  render(): TemplateResult {
    const { host, embedding } = this;
    return html`<div class="embed">
        <div class="stack">
          ${this.hostField()}
          ${isPrivate(this.address) ? privateWarning(host) : nothing}
          ${takesCopy(host) && !isPrivate(this.address) ? this.copyField() : nothing}
          ${host.holds === 'frame' ? nothing : this.pictureField()}
          ${this.steps(embedding)}
          ${host.note ? html`<p class="hint">${withCode(host.note)}</p>` : nothing}
        </div>
        <div class="stack">${this.lookFields()}${this.preview.render(embedding.values)}</div>
      </div>
      ${this.saver.render()}`;
  }

  close(): void {
    this.saver.cancel();
    this.preview.close();
  }

  private hostField(): TemplateResult {
    const onChange = (event: Event) => {
      const before = this.theme;
      this.hostName = valueIn(event) as HostName;
      lastHost.set(this.hostName);
      if (this.theme !== before) this.preview.discard();
      this.update();
    };
    const groups = Object.entries(hostGroups).map(([holds, label]) => {
      const options: Options = Object.entries(hosts)
        .filter(([, host]) => host.holds === holds)
        .map(([id, { name }]) => [id, name]);
      return html`<optgroup label=${label}>${optionsOf(options, this.hostName)}</optgroup>`;
    });
    return html`<div class="field question">
      <label for="embed-host">Where does your post live?</label>
      <select id="embed-host" @change=${onChange}>${groups}</select>
    </div>`;
  }

  private copyField(): TemplateResult {
    const choose = (source: string) => {
      this.wantsCopy = source === 'copy';
      this.update();
    };
    const options = { hosted: 'From this site', copy: 'My own copy' };
    const hint = 'This site’s script follows the site. A copy beside your post never changes.';
    return choiceOf('Script', options, this.wantsCopy ? 'copy' : 'hosted', choose, hint);
  }

  private pictureField(): TemplateResult {
    const choose = (format: PictureFormat | 'none') => {
      this.wantedFormat = format === 'none' ? undefined : format;
      this.update();
    };
    const { name, holds } = this.host;
    const [options, hint] =
      holds === 'picture'
        ? [formats, `${name} runs no scripts, so readers tap the picture to play.`]
        : [{ none: 'None', ...formats }, 'It shows where scripts do not run, as in a feed reader.'];
    return choiceOf('Picture', options, this.format ?? 'none', choose, hint);
  }

  private lookFields(): TemplateResult {
    const choose = (name: string, value: string | false) => {
      if (value) this.chosen[name] = value;
      else delete this.chosen[name];
      this.preview.discard();
      this.update();
    };
    const checkbox = (label: string, name: string, value: string) => {
      const onChange = (event: Event) => choose(name, (event.target as HTMLInputElement).checked && value);
      return html`<label class="check"><input type="checkbox" .checked=${live(name in this.chosen)} @change=${onChange}>${label}</label>`;
    };
    // The page takes the caption too, so that closing the dialog does not lose it.
    const onCaption = (event: Event) => {
      this.chosen.caption = valueIn(event).trim();
      this.page.change({ caption: this.chosen.caption || null }, 'embed');
      this.preview.discard();
      this.update();
    };
    const { holds } = this.host;
    const checks = html`<div class="checks">
      ${checkbox('Play when seen', 'autoplay', 'true')}${checkbox('Hide the buttons', 'controls', 'none')}
    </div>`;
    return html`<div class="fields">
      <div class="field">
        <label for="embed-theme">Theme</label>
        <select id="embed-theme" @change=${(event: Event) => choose('theme', valueIn(event))}>
          ${optionsOf(Object.entries(themes[holds]), this.theme)}
        </select>
      </div>
      ${holds === 'picture' ? nothing : checks}
      <div class="field wide">
        <label for="embed-caption">Caption</label>
        <input id="embed-caption" dir="auto" maxlength=${captionField.maxLength} placeholder="The figure’s own words"
          .value=${this.embedding.values.caption ?? ''} @change=${onCaption}>
      </div>
      ${holds === 'frame' ? html`<p class="hint wide">A frame cannot see your post’s colours, so choose the theme that suits it.</p>` : nothing}
    </div>`;
  }

  private steps(embedding: Embedding): TemplateResult {
    const { format } = this;
    const picture = format && `${this.savedStem ?? pictureStem(embedding)}.${format}`;
    const choices = { wantsCopy: this.wantsCopy, picture, folder: readFolder(this.folderText) };
    const { files, setUp, paste } = recipeFor(this.host, embedding, this.address, choices);
    if (!paste) return tooLong;
    return html`<ol class="steps">
      ${files.length || format ? html`<li>${this.saveStep(files, format)}</li>` : nothing}
      ${setUp ? html`<li>${this.pasteStep(setUp)}</li>` : nothing}
      <li>${this.pasteStep(paste, 'primary')}</li>
    </ol>`;
  }

  private saveStep(files: string[], format?: PictureFormat): TemplateResult {
    const { folder } = this.host;
    const [these, them] = files.length + (format ? 1 : 0) > 1 ? ['these', 'them'] : ['this', 'it'];
    // Browsers download nothing from `file://`: a link would only show the file's text.
    const isOnDisk = location.protocol === 'file:' && files.length > 0;
    return html`<p>Save ${these}, and put ${them} ${withCode(folder?.place ?? 'in your post')}.</p>
      ${isOnDisk ? html`<p class="hint">The files are <code>${files.join(', ')}</code>, in the same folder as this page.</p>` : nothing}
      <div class="buttons">
        ${isOnDisk ? nothing : files.map(fileLink)}
        ${format ? button(format === 'gif' ? 'Save the GIF' : 'Save the picture', downloadIcon, () => this.savePicture(format)) : nothing}
      </div>
      ${folder ? this.folderField(folder.address()) : nothing}`;
  }

  private folderField(usual: string): TemplateResult {
    const onInput = (event: Event) => {
      this.folderTexts[this.hostName] = valueIn(event);
      this.update();
    };
    const isWrong = readFolder(this.folderText) === undefined;
    return html`<div class="field">
      <label for="embed-folder">The folder’s address, if it is different</label>
      <input id="embed-folder" inputmode="url" autocomplete="off" autocapitalize="none" spellcheck="false" maxlength="500"
        placeholder=${usual || 'The same as the post’s'} aria-invalid=${isWrong} aria-describedby="embed-folder-error"
        .value=${live(this.folderText)} @input=${onInput}>
      <p id="embed-folder-error" class="error" role="alert">${isWrong ? 'That is not a place on the web. Give the address that readers use, such as /files/.' : ''}</p>
    </div>`;
  }

  private savePicture(format: PictureFormat): void {
    const { embedding } = this;
    this.savedStem = pictureStem(embedding);
    const write = pictureWriter(this.preview.figure, embedding, format);
    void this.saver.save({ fileName: `${this.savedStem}.${format}`, write });
  }

  private pasteStep({ label, words, text }: Paste, className = ''): TemplateResult {
    const id = `embed-${label.toLowerCase().replaceAll(' ', '-')}`;
    const name = `Copy the ${label.replace(/^(?!Hugo|Vue|Markdown).(?=[a-z])/, (first) => first.toLowerCase())}`;
    const copy = async () => {
      const isCopied = await copyText(text);
      if (!isCopied) (document.getElementById(id) as HTMLTextAreaElement).select();
      this.copied = { text, message: isCopied ? 'Copied.' : 'Selected: copy it with your keyboard or menu.' };
      this.update();
    };
    return html`<p>${withCode(words)}</p>
      <textarea id=${id} class="code" rows=${text.length < 30 ? 1 : 3} readonly aria-label=${label} .value=${text}
        @focus=${selectAll}></textarea>
      <div class="copying">
        <button type="button" class=${className} aria-label=${name} @click=${copy}>${icon(copyIcon)}Copy</button>
        <p class="hint" role="status">${this.copied.text === text ? this.copied.message : ''}</p>
      </div>`;
  }
}

export function openEmbedDialog(tab: FigureTab, page: PageState): void {
  const content = new EmbedDialog(tab, page);
  const { update, signal } = openDialog('Embed this figure', () => content.render());
  content.update = update;
  signal.addEventListener('abort', () => content.close());
}
