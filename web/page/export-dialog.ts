import { nothing, type TemplateResult } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import type { ElementHandle } from '../element/controller.ts';
import { html } from '../element/html.ts';
import { positionOnShow, seek } from '../figure/playback.ts';
import { wholeNumber } from '../settings/numbers.ts';
import { readSettings } from '../settings/schema.ts';
import { openDialog } from './dialog.ts';
import { type Artwork, plainPicture, poster, type Styled } from './export/artwork.ts';
import { textMeasure } from './export/canvas-surface.ts';
import { dataSection, downloadButtons } from './export/data-section.ts';
import type { Design } from './export/design.ts';
import type { FilmFormat } from './export/encoder.ts';
import { designFields } from './export/fields.ts';
import { filmEnd, mostMinutes, obstacleTo } from './export/film.ts';
import { filmFile, pixelsOf } from './export/film-file.ts';
import { pngOf, svgOf } from './export/picture-files.ts';
import { Preview } from './export/preview.ts';
import { Saver } from './export/saver.ts';
import { themePalette } from './export/theme-palette.ts';
import type { FigureTab } from './figure-tab.ts';
import { button, segments, valueIn } from './widgets.ts';

const products = { picture: 'Picture', poster: 'Poster', film: 'Video or GIF' };
const widthSchema = { width: { initial: () => 0, read: (text: string) => wholeNumber(text, 64, 8192) } };

class ExportDialog {
  /** Set once the dialog is open. */
  update = (): void => {};
  private readonly saver = new Saver(() => this.update());
  private readonly preview = new Preview();
  private product: keyof typeof products = 'picture';
  private design: Design;
  private width = '2048';
  private widthError?: string;

  constructor(
    private readonly tab: FigureTab,
    private readonly element: ElementHandle,
  ) {
    const theme = element.palette().isDark ? 'dark' : 'light';
    this.design = { shape: 'square', theme, title: '', hasCaption: true, hasLegend: true };
  }

  private get name(): string {
    return this.tab.kind.exports?.fileName?.(this.tab.figure) ?? `knightwalk-${this.tab.name}`;
  }

  private get styled(): Styled {
    return { design: this.design, palette: themePalette(this.design.theme), measure: textMeasure() };
  }

  private get artwork(): Artwork {
    const { figure } = this.tab;
    return this.product === 'picture' ? plainPicture(figure, this.element.palette()) : poster(figure, this.styled);
  }

  render(): TemplateResult {
    const { kind, figure } = this.tab;
    const { product, design } = this;
    const downloads = kind.exports?.downloads?.(figure);
    const choose = (chosen: typeof product) => {
      this.product = chosen;
      this.update();
    };
    const redesign = (changes: Partial<Design>) => {
      this.design = { ...this.design, ...changes };
      this.update();
    };
    void this.preview.show([product, design, figure.state, figure.frame.phase], async (signal) =>
      product === 'film' ? poster(figure, this.styled, await filmEnd(figure, signal)) : this.artwork,
    );
    return html`<div class="export">
        <div role="radiogroup" aria-label="What to make">${segments('export-product', Object.entries(products), product, choose)}</div>
        <div class="proof">${this.preview.canvas}</div>
        <div class="stack">
          ${product === 'picture' ? nothing : designFields(design, redesign)}
          ${product === 'film' ? this.filmControls() : this.stillControls()}
          ${product === 'picture' ? this.kindsPictures() : nothing}
        </div>
      </div>
      ${downloads && dataSection(figure, downloads, this.saver)}
      ${this.saver.render()}`;
  }

  close(): void {
    this.preview.stop();
    this.saver.cancel();
  }

  private stillControls(): TemplateResult {
    const onWidth = (event: Event) => {
      this.width = valueIn(event);
      this.widthError = undefined;
      this.update();
    };
    return html`<div class="buttons">
        <div class="field">
          <label for="width">PNG width in pixels</label>
          <input id="width" inputmode="numeric" autocomplete="off" aria-invalid=${!!this.widthError}
            aria-describedby="width-note" .value=${this.width} @input=${onWidth}
            @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.savePng()}>
        </div>
        ${button('PNG', downloadIcon, () => this.savePng(), 'primary')}
        ${button('SVG', downloadIcon, () => this.saveSvg())}
      </div>
      <p id="width-note" class="error" role="alert">${this.widthError}</p>`;
  }

  private kindsPictures(): TemplateResult {
    const { kind, figure } = this.tab;
    const pictures = kind.exports?.pictures?.(figure, this.element.palette()) ?? [];
    return html`${pictures.length ? downloadButtons(pictures, this.saver) : nothing}
      <p class="hint">The picture on show, with no words. ${kind.exports?.pictureNote}</p>`;
  }

  private filmControls(): TemplateResult {
    const obstacle = obstacleTo(this.tab.figure);
    if (obstacle) return html`<p class="notice">${obstacle}</p>`;
    const pixels = (format: FilmFormat) => pixelsOf(format, this.design.shape).join('×');
    return html`<div class="buttons halves">
        ${button('Video', downloadIcon, () => this.saveFilm('video'), 'primary')}
        ${button('GIF', downloadIcon, () => this.saveFilm('gif'))}
      </div>
      <p class="hint">
        The whole film, up to ${mostMinutes} minutes. The video is ${pixels('video')}, and the GIF ${pixels('gif')}.
      </p>`;
  }

  private stillName(ending: string): string {
    return `${this.name}${this.product === 'poster' ? '-poster' : ''}.${ending}`;
  }

  private savePng(): void {
    const { settings, errors } = readSettings(widthSchema, () => this.width);
    const write = (signal: AbortSignal) => pngOf(this.artwork, settings.width, signal);
    this.widthError = errors[0]?.message;
    if (this.widthError) this.update();
    else void this.saver.save({ fileName: this.stillName('png'), write });
  }

  private saveSvg(): void {
    const { kind, figure } = this.tab;
    const write = (signal: AbortSignal) => svgOf(this.artwork, () => kind.describe(figure), signal);
    void this.saver.save({ fileName: this.stillName('svg'), write });
  }

  private saveFilm(format: FilmFormat): void {
    void this.saver.save({
      fileName: this.name,
      lacksEnding: true,
      write: (signal, onProgress) => filmFile(this.tab.figure, this.styled, format, signal, onProgress),
    });
  }
}

export function openExportDialog(tab: FigureTab, element: ElementHandle): void {
  const { figure } = tab;
  // What is saved is then what the preview shows.
  if (figure.state.playhead.playing) figure.update(seek, positionOnShow(figure));
  const content = new ExportDialog(tab, element);
  const { update, signal } = openDialog('Export', () => content.render());
  content.update = update;
  // The figure may still be growing.
  const stopListening = figure.listen({ onUpdate: update });
  signal.addEventListener('abort', () => {
    stopListening();
    content.close();
  });
}
