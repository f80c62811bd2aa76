// The fields of the Export dialog that say how large a PNG is: its width, and for a poster its paper.

import { live } from 'lit/directives/live.js';
import type { TemplateResult } from 'lit/html.js';
import { html } from '../../element/widgets.ts';
import { refuse } from '../../settings/errors.ts';
import { wholeNumber } from '../../settings/numbers.ts';
import { readSettings } from '../../settings/schema.ts';
import { formatCount } from '../../settings/text.ts';
import type { Size } from '../../view/viewport.ts';
import { type Options, optionsOf, segments, valueIn } from '../widgets.ts';
import { longestSide, type Print, pixelsAt } from './png.ts';

const inch = 25.4;

/** Each paper's width and height when it is upright, in millimetres. */
const papers = {
  A4: [210, 297],
  A3: [297, 420],
  A2: [420, 594],
  A1: [594, 841],
  A0: [841, 1189],
  Letter: [8.5 * inch, 11 * inch],
  Tabloid: [11 * inch, 17 * inch],
  '18 × 24 in': [18 * inch, 24 * inch],
  '24 × 36 in': [24 * inch, 36 * inch],
} satisfies Record<string, Size>;
type Paper = keyof typeof papers;

const paperOptions: Options = Object.keys(papers).map((name) => [name, name]);
const ways: Options = Object.entries({ upright: 'Upright', sideways: 'Sideways' });

/** Printers ask for this many pixels to an inch. */
const printDensity = 300;
const screenWidth = 2048;
const leastWidth = 64;

function readWidth(text: string, size: Size): number {
  const width = wholeNumber(text.replace(/ *(px|pixels)$/, ''), leastWidth, longestSide);
  if (pixelsAt(size, width)[1] <= longestSide) return width;
  const most = Math.floor((longestSide * size[0]) / size[1]);
  return refuse(`makes the picture over ${formatCount(longestSide)} pixels tall. Use up to ${formatCount(most)}`);
}

/** In each method, `size` is the artwork's, and `sheet` is that of the paper if it is on one. */
export class PrintFields {
  private paper: Paper = 'A4';
  private way = 'upright';
  /** The width that the reader has typed, which lasts until they choose another paper. */
  private typed?: string;
  /** A mistake is shown only once the reader has tried to save, since "6" is on the way to "640". */
  private isFinished = false;

  constructor(private readonly update: () => void) {}

  /** The chosen paper's width and height in millimetres. */
  get sheet(): Size {
    const [short, long] = papers[this.paper] as Size;
    return this.way === 'upright' ? [short, long] : [long, short];
  }

  /** Gives the print that the fields ask for, or shows their mistake. */
  check(size: Size, sheet?: Size): Print | undefined {
    const { settings, errors } = this.read(size, sheet);
    this.isFinished = true;
    this.update();
    if (errors.length) return undefined;
    return { width: settings.width, pixelsPerMetre: sheet && (1000 * settings.width) / sheet[0] };
  }

  renderPaper(): TemplateResult {
    const choose = (paper: Paper, way: string) => {
      Object.assign(this, { paper, way, typed: undefined });
      this.update();
    };
    return html`<div class="field">
        <label for="paper">Paper size</label>
        <select id="paper" @change=${(event: Event) => choose(valueIn(event) as Paper, this.way)}>
          ${optionsOf(paperOptions, this.paper)}
        </select>
      </div>
      <fieldset class="field">
        <legend>Which way up</legend>${segments('paper-way', ways, this.way, (way) => choose(this.paper, way))}
      </fieldset>`;
  }

  renderWidth(size: Size, sheet: Size | undefined, onEnter: () => void): TemplateResult {
    const onInput = (event: Event) => {
      this.typed = valueIn(event);
      this.isFinished = false;
      this.update();
    };
    return html`<div class="field">
      <label for="width">PNG width in pixels</label>
      <input id="width" inputmode="numeric" autocomplete="off" aria-invalid=${!!this.mistakeIn(size, sheet)}
        aria-describedby="width-note" .value=${live(this.textFor(sheet))} @input=${onInput}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && onEnter()}>
    </div>`;
  }

  /** The note stands under the buttons, so that they do not move when it changes. */
  renderNote(size: Size, sheet?: Size): TemplateResult {
    const { settings, errors } = this.read(size, sheet);
    const pixels = `${pixelsAt(size, settings.width).map(formatCount).join(' × ')} pixels`;
    const density = sheet ? `, ${formatCount(Math.round((inch * settings.width) / sheet[0]))} to an inch` : '';
    const limit = `A side may have up to ${formatCount(longestSide)} pixels.`;
    return html`<p id="width-note" class="error" role="alert">${this.mistakeIn(size, sheet)}</p>
      <p class="hint">${errors.length ? limit : `${pixels}${density}. ${limit}`}</p>`;
  }

  private textFor(sheet?: Size): string {
    return this.typed ?? String(sheet ? Math.round((printDensity * sheet[0]) / inch) : screenWidth);
  }

  private read(size: Size, sheet?: Size) {
    const schema = { width: { initial: () => screenWidth, read: (text: string) => readWidth(text, size) } };
    return readSettings<{ width: number }>(schema, () => this.textFor(sheet));
  }

  private mistakeIn(size: Size, sheet?: Size): string | undefined {
    return this.isFinished ? this.read(size, sheet).errors[0]?.message : undefined;
  }
}
