// The Export dialog: a preview, the choices for a poster or a film, and a button for each file.

import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import type { ElementHandle } from '../element/controller.ts';
import { html } from '../element/widgets.ts';
import type { Figure } from '../figure/figure.ts';
import { positionOnShow, seek } from '../figure/playback.ts';
import { edit } from '../figure/settings.ts';
import type { Size } from '../view/viewport.ts';
import { openDialog } from './dialog.ts';
import {
  type Artwork,
  canvasSurface,
  type PosterStyle,
  plainPicture,
  poster,
  svgOf,
  textMeasure,
  themePalette,
} from './export/artwork.ts';
import { CutField } from './export/cut-field.ts';
import type { FilmFormat } from './export/encoders.ts';
import { Saver } from './export/files.ts';
import { filmEnd, filmFile, mostMinutes, obstacleTo, pixelsOf } from './export/film.ts';
import { pngOf } from './export/png.ts';
import { type Design, type Shape, sizeOfShape } from './export/poster-layout.ts';
import { PrintFields } from './export/print-fields.ts';
import type { Download, Downloads, FigureTab } from './figure-tab.ts';
import { button, optionsOf, segments, valueIn } from './widgets.ts';

/** The preview's longer side in pixels, which is enough for a sharp screen. */
const longSide = 720;

/** A small picture of what will be saved. */
class Preview {
  readonly canvas = Object.assign(document.createElement('canvas'), {
    role: 'img',
    ariaLabel: 'Preview',
    hidden: true,
  });
  private inputs: unknown[] = [];
  private drawing?: AbortController;

  /** Draws the artwork, but only if `inputs` have changed. */
  async show(inputs: unknown[], artworkOf: (signal: AbortSignal) => Artwork | Promise<Artwork>): Promise<void> {
    if (inputs.every((input, index) => input === this.inputs[index])) return;
    this.inputs = inputs;
    this.stop();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    try {
      const { size, fetch } = await artworkOf(signal);
      const paint = await fetch(undefined, signal);
      signal.throwIfAborted();
      paint(canvasSurface(this.canvas, size, longSide / Math.max(...size)));
      this.canvas.hidden = false;
    } catch {
      // The error is not reported here, because saving will meet the same error and report it.
      if (!signal.aborted) this.canvas.hidden = true;
    }
  }

  stop(): void {
    this.drawing?.abort();
  }
}

const longestTitle = 100;

/** `shapeFields` come first. */
function designFields(
  design: Design,
  change: (changes: Partial<Design>) => void,
  shapeFields: TemplateResult,
): TemplateResult {
  const check = (label: string, name: 'hasCaption' | 'hasLegend') =>
    html`<label class="check">
      <input type="checkbox" .checked=${live(design[name])} @change=${() => change({ [name]: !design[name] })}>${label}
    </label>`;
  return html`<div class="design">
    ${shapeFields}
    <fieldset class="field">
      <legend>Background</legend>
      ${segments('export-theme', Object.entries({ light: 'Light', dark: 'Dark' }), design.theme, (theme) => change({ theme }))}
    </fieldset>
    <div class="field">
      <label for="export-title">Title</label>
      <input id="export-title" autocomplete="off" maxlength=${longestTitle} placeholder="Your own, if you like"
        .value=${design.title} @input=${(event: Event) => change({ title: valueIn(event) })}>
    </div>
    <div class="ticks wide">${check('Caption', 'hasCaption')}${check('Legend', 'hasLegend')}</div>
  </div>`;
}

const downloadButtons = (files: Download[], save: (file: Download) => void): TemplateResult =>
  html`<div class="buttons">${files.map((file) => button(file.label, downloadIcon, () => save(file)))}</div>`;

/** Offers a kind's exports that are not pictures. */
function dataSection(
  figure: Figure,
  { heading, menu, files, note }: Downloads,
  cut: CutField,
  saver: Saver,
): TemplateResult {
  const chooser =
    menu &&
    html`<div class="field">
      <label for="listed">${menu.label}</label>
      <select id="listed" @change=${(event: Event) => figure.update(edit, { [menu.setting]: valueIn(event) })}>
        ${optionsOf(menu.options, String(figure.state.texts.clean(menu.setting)))}
      </select>
    </div>`;
  return html`<section class="stack data">
    <h3>${heading}</h3>
    <div class="buttons">${chooser}${cut.render()}${downloadButtons(files, (file) => cut.check() && saver.save(file))}</div>
    ${cut.renderMistake()}
    <p class="hint">${note}</p>
  </section>`;
}

const products = { picture: 'Picture', poster: 'Poster', film: 'Video or GIF' };
const shapeNames: Record<Shape, string> = { square: 'Square', wide: 'Wide', tall: 'Tall' };

class ExportDialog {
  /** This renders the dialog again. It is set once the dialog is open. */
  update = (): void => {};
  private readonly saver = new Saver(() => this.update());
  private readonly cutField = new CutField(() => this.update());
  private readonly preview = new Preview();
  private product: keyof typeof products = 'picture';
  private chosen: Design & { shape: Shape };
  private readonly print = new PrintFields(() => this.update());
  private isOnPaper = false;

  constructor(
    private readonly tab: FigureTab,
    private readonly element: ElementHandle,
  ) {
    const theme = element.palette().isDark ? 'dark' : 'light';
    this.chosen = { shape: 'square', theme, title: '', hasCaption: true, hasLegend: true };
  }

  private get name(): string {
    return this.tab.kind.exports?.fileName?.(this.tab.figure) ?? `knightwalk-${this.tab.name}`;
  }

  /** Only a poster can be on paper, so a picture or a film has the last shape that was chosen for a screen. */
  private get paper(): Size | undefined {
    return this.product === 'poster' && this.isOnPaper ? this.print.sheet : undefined;
  }

  private get design(): Design {
    return { ...this.chosen, shape: this.paper ?? this.chosen.shape };
  }

  private get stillSize(): Size {
    return this.product === 'picture' ? this.tab.figure.state.size : sizeOfShape(this.design.shape);
  }

  private get posterStyle(): PosterStyle {
    return { design: this.design, palette: themePalette(this.design.theme), measure: textMeasure() };
  }

  private get artwork(): Artwork {
    const { figure } = this.tab;
    return this.product === 'picture' ? plainPicture(figure, this.element.palette()) : poster(figure, this.posterStyle);
  }

  render(): TemplateResult {
    const { kind, figure } = this.tab;
    const { product, design } = this;
    const downloads = kind.exports?.downloads?.(figure, this.cutField.cut);
    const choose = (chosen: typeof product) => {
      this.product = chosen;
      this.update();
    };
    const redesign = (changes: Partial<Design>) => {
      this.chosen = { ...this.chosen, ...changes, shape: this.chosen.shape };
      this.update();
    };
    void this.preview.show([product, JSON.stringify(design), figure.state, figure.frame.phase], async (signal) =>
      product === 'film' ? poster(figure, this.posterStyle, await filmEnd(figure, signal)) : this.artwork,
    );
    return html`<div class="export">
        <div role="radiogroup" aria-label="What to make">${segments('export-product', Object.entries(products), product, choose)}</div>
        <div class="proof">${this.preview.canvas}</div>
        <div class="stack">
          ${product === 'picture' ? nothing : designFields(design, redesign, this.shapeFields())}
          ${product === 'film' ? this.filmControls() : this.stillControls()}
          ${product === 'picture' ? this.kindsPictures() : nothing}
        </div>
      </div>
      ${downloads && dataSection(figure, downloads, this.cutField, this.saver)}
      ${this.saver.render()}`;
  }

  close(): void {
    this.preview.stop();
    this.saver.cancel();
  }

  private shapeFields(): TemplateResult {
    const options = Object.entries({ ...shapeNames, ...(this.product === 'poster' && { paper: 'Paper' }) });
    const choose = (shape: Shape | 'paper') => {
      this.isOnPaper = shape === 'paper';
      if (shape !== 'paper') this.chosen = { ...this.chosen, shape };
      this.update();
    };
    return html`<fieldset class="field wide">
        <legend>Shape</legend>${segments('export-shape', options, this.paper ? 'paper' : this.chosen.shape, choose)}
      </fieldset>
      ${this.paper ? this.print.renderPaper() : nothing}`;
  }

  private stillControls(): TemplateResult {
    return html`<div class="buttons">
        ${this.print.renderWidth(this.stillSize, this.paper, () => this.savePng())}
        ${button('PNG', downloadIcon, () => this.savePng(), 'primary')}
        ${button('SVG', downloadIcon, () => this.saveSvg())}
      </div>
      ${this.print.renderNote(this.stillSize, this.paper)}`;
  }

  private kindsPictures(): TemplateResult {
    const { kind, figure } = this.tab;
    const { files = [], note } = kind.exports?.pictures?.(figure, this.element.palette()) ?? {};
    return html`${files.length ? downloadButtons(files, (file) => this.saver.save(file)) : nothing}
      <p class="hint">The picture on show, with no words. ${kind.exports?.pictureNote} ${note}</p>`;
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
        The whole film, up to ${mostMinutes} minutes. The video is ${pixels('video')}, and the GIF up to ${pixels('gif')}.
      </p>`;
  }

  private stillName(extension: string): string {
    return `${this.name}${this.product === 'poster' ? '-poster' : ''}.${extension}`;
  }

  private savePng(): void {
    const print = this.print.check(this.stillSize, this.paper);
    if (!print) return;
    const write: Download['write'] = (signal, onProgress) => pngOf(this.artwork, print, signal, onProgress);
    void this.saver.save({ fileName: this.stillName('png'), write });
  }

  private saveSvg(): void {
    const { kind, figure } = this.tab;
    const write = (signal: AbortSignal) => svgOf(this.artwork, () => kind.describe(figure), signal, this.paper);
    void this.saver.save({ fileName: this.stillName('svg'), write });
  }

  private saveFilm(format: FilmFormat): void {
    void this.saver.save({
      fileName: this.name,
      lacksExtension: true,
      write: (signal, onProgress) => filmFile(this.tab.figure, this.posterStyle, format, signal, onProgress),
    });
  }
}

export function openExportDialog(tab: FigureTab, element: ElementHandle): void {
  const { figure } = tab;
  // A playing figure is paused, so that what is saved is what the preview shows.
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
