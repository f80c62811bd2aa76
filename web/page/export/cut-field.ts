// The field of an Export dialog that cuts a sequence's files to its first terms.

import type { TemplateResult } from 'lit/html.js';
import { html } from '../../element/widgets.ts';
import { maxMoves } from '../../settings/fields.ts';
import { wholeNumber } from '../../settings/numbers.ts';
import { readSettings } from '../../settings/schema.ts';
import { valueIn } from '../widgets.ts';

const schema = {
  'first terms': {
    initial: () => Infinity,
    read: (text: string) => (text === '' || text === 'all' ? Infinity : wholeNumber(text, 1, maxMoves)),
  },
};

/** The end of the name of a file that holds only the first `cut` of a sequence's `length` terms. */
export const cutSuffix = (cut: number, length = Infinity): string => (cut < length ? `-first-${cut}` : '');

export class CutField {
  private text = '';
  /** A mistake is shown only once the reader has finished typing, since "1," is on the way to "1,000". */
  private isFinished = false;

  constructor(private readonly update: () => void) {}

  /** The most terms that a file may have. It is `Infinity` if the field is empty or wrong. */
  get cut(): number {
    return this.reading.settings['first terms'];
  }

  /** Says whether a file may be saved, and shows the field's mistake if not. */
  check(): boolean {
    this.isFinished = true;
    this.update();
    return !this.reading.errors.length;
  }

  render(): TemplateResult {
    const onInput = (event: Event) => {
      this.text = valueIn(event);
      this.isFinished = false;
      this.update();
    };
    return html`<div class="field">
      <label for="cut">First terms</label>
      <input id="cut" inputmode="numeric" autocomplete="off" placeholder="All" size="9" aria-invalid=${!!this.mistake}
        aria-describedby="cut-note" .value=${this.text} @input=${onInput}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.check()}>
    </div>`;
  }

  /** The message stands under the buttons, so that they do not move when it appears. */
  renderMistake(): TemplateResult {
    return html`<p id="cut-note" class="error" role="alert">${this.mistake}</p>`;
  }

  private get reading() {
    return readSettings(schema, () => this.text);
  }

  private get mistake(): string | undefined {
    return this.isFinished ? this.reading.errors[0]?.message : undefined;
  }
}
