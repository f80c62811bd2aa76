import { nothing, type TemplateResult } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import { imageOf, paintOnBackground } from '../element/capture.ts';
import type { ElementHandle } from '../element/controller.ts';
import { html } from '../element/html.ts';
import { readSettings } from '../settings/schema.ts';
import { wholeNumber } from '../settings/text.ts';
import { SvgPainter } from '../view/svg-painter.ts';
import { openDialog } from './dialog.ts';
import type { Download, Downloads } from './page-kind.ts';
import type { Tab } from './tab.ts';
import { button, optionsOf, valueIn } from './widgets.ts';

const widthSchema = { width: { initial: () => 0, read: (text: string) => wholeNumber(text, 64, 8192) } };
/** An SVG has no pixels; this is how fine its parts that are too dense for lines come out. */
const svgResolution = 3;

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

class ExportDialog {
  /** Set once the dialog is open. */
  update = (): void => {};
  private width = '2048';
  private widthError?: string;
  private job?: { controller: AbortController; share?: number };
  private outcome = { message: '', isError: false };

  constructor(
    private readonly tab: Tab,
    private readonly element: ElementHandle,
  ) {}

  private get name(): string {
    return this.tab.kind.fileName?.(this.tab.figure) ?? `knightwalk-${this.tab.name}`;
  }

  render(): TemplateResult {
    const { kind, figure } = this.tab;
    const { job, outcome, widthError } = this;
    const downloads = kind.downloads?.(figure);
    const pictures = kind.pictures?.(figure, this.element.palette()) ?? [];
    const onWidth = (event: Event) => {
      this.width = valueIn(event);
      this.widthError = undefined;
      this.update();
    };
    const progress = html`<div class="buttons">
      <progress aria-label="Progress" value=${job?.share ?? nothing}></progress>
      ${button('Cancel', undefined, () => this.cancel())}
    </div>`;
    return html`<div class="stack export">
      <h3>The picture on show</h3>
      <div class="buttons">
        <div class="field">
          <label for="width">PNG width in pixels</label>
          <input id="width" inputmode="numeric" autocomplete="off" aria-invalid=${!!widthError}
            aria-describedby="width-note" .value=${this.width} @input=${onWidth}
            @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.savePng()}>
        </div>
        ${button('PNG', downloadIcon, () => this.savePng())}
        ${button('SVG', downloadIcon, () => this.saveSvg())}
      </div>
      <p id="width-note" class="error" role="alert">${widthError}</p>
      ${pictures.length ? html`<div class="buttons">${this.buttonsFor(pictures)}</div>` : nothing}
      ${kind.pictureNote ? html`<p class="hint">${kind.pictureNote}</p>` : nothing}
      ${downloads && this.downloadButtons(downloads)}
      <p role="status" class=${outcome.isError ? 'error' : 'hint'}>${outcome.message}</p>
      ${job ? progress : nothing}
    </div>`;
  }

  cancel(): void {
    this.job?.controller.abort();
    this.finish('Cancelled.');
  }

  private downloadButtons({ heading, menu, files, note }: Downloads): TemplateResult {
    const { figure } = this.tab;
    const chooser =
      menu &&
      html`<div class="field">
        <label for="listed">${menu.label}</label>
        <select id="listed" @change=${(event: Event) => figure.edit({ [menu.setting]: valueIn(event) })}>
          ${optionsOf(menu.options, String(figure.texts.clean(menu.setting)))}
        </select>
      </div>`;
    return html`<h3>${heading}</h3>
      ${chooser}
      <div class="buttons">${this.buttonsFor(files)}</div>
      <p class="hint">${note}</p>`;
  }

  private buttonsFor(files: Download[]): TemplateResult[] {
    return files.map((file) => button(file.label, downloadIcon, () => this.download(file)));
  }

  private savePng(): void {
    const { figure } = this.tab;
    const { settings, errors } = readSettings(widthSchema, () => this.width);
    const resolution = settings.width / figure.state.size[0];
    const write = async (signal: AbortSignal) => {
      const { picture } = await figure.still({ resolution, size: figure.state.size }, signal);
      return imageOf(picture, this.element.palette(), resolution, 'image/png');
    };
    this.widthError = errors[0]?.message;
    if (this.widthError) this.update();
    else void this.download({ fileName: `${this.name}.png`, write });
  }

  private saveSvg(): void {
    const { kind, figure } = this.tab;
    const write = async (signal: AbortSignal) => {
      const { picture } = await figure.still({ resolution: svgResolution }, signal);
      const painter = new SvgPainter(picture.viewport);
      paintOnBackground(picture, painter, this.element.palette());
      return painter.toBlob(kind.describe(figure));
    };
    void this.download({ fileName: `${this.name}.svg`, write });
  }

  private async download({ fileName, write }: Omit<Download, 'label'>): Promise<void> {
    this.job?.controller.abort();
    const job: ExportDialog['job'] = { controller: new AbortController() };
    const { signal } = job.controller;
    this.job = job;
    this.outcome = { message: `Writing ${fileName}…`, isError: false };
    this.update();
    try {
      const blob = await write(signal, (share) => {
        job.share = share;
        this.update();
      });
      signal.throwIfAborted();
      save(blob, fileName);
      this.finish(`Saved ${fileName}.`);
    } catch (error) {
      if (!signal.aborted) this.finish((error as Error).message, true);
    }
  }

  private finish(message: string, isError = false): void {
    this.job = undefined;
    this.outcome = { message, isError };
    this.update();
  }
}

export function openExportDialog(tab: Tab, element: ElementHandle): void {
  const content = new ExportDialog(tab, element);
  const { update, signal } = openDialog('Export', () => content.render());
  content.update = update;
  // The figure may still be growing.
  const stopListening = tab.figure.listen({ onUpdate: update });
  signal.addEventListener('abort', () => {
    stopListening();
    content.cancel();
  });
}
