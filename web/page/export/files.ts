// Writes long files without stalling the page, and hands them to the browser to save.

import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../../element/widgets.ts';
import type { Download } from '../figure-tab.ts';
import { button } from '../widgets.ts';

/**
 * Waits for the event loop's next task, so that the page can respond. Unlike a timer, this is not slowed in a hidden
 * tab.
 */
export const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** This many lines can be written without a stall. */
const linesAtOnce = 16_384;

/** A long file, written a part at a time so that the page stays responsive. */
export class TextFile {
  lines = 0;
  private readonly parts: Blob[];

  constructor(header = '') {
    this.parts = [new Blob([header])];
  }

  /** Adds `count` lines. `lineOf` is given a line's index among them, and its index in the file. */
  async append(count: number, lineOf: (index: number, line: number) => string): Promise<void> {
    for (let first = 0; first < count; first += linesAtOnce) {
      let text = '';
      for (let index = first; index < Math.min(count, first + linesAtOnce); index++)
        text += lineOf(index, this.lines++);
      this.parts.push(new Blob([text]));
      await nextTask();
    }
  }

  toBlob(type: string): Blob {
    return new Blob(this.parts, { type });
  }
}

/** A file to save. With `lacksExtension`, its name gets the extension of whatever type it turns out to have. */
export type Saveable = Pick<Download, 'write' | 'fileName'> & { lacksExtension?: boolean };

const sizeInWords = (bytes: number): string =>
  bytes < 999_000 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Writes one file at a time, and tells how that is going. */
export class Saver {
  private job?: { controller: AbortController; share?: number };
  private outcome = { message: '', isError: false };

  constructor(private readonly update: () => void) {}

  render(): TemplateResult {
    const { job, outcome } = this;
    const progress = html`<div class="buttons">
      <progress aria-label="Progress" value=${job?.share ?? nothing}></progress>
      ${button('Cancel', undefined, () => this.cancel())}
    </div>`;
    return html`<div class="saving ${outcome.message && 'shown'}">
      <p role="status" class=${outcome.isError ? 'error' : 'hint'}>${outcome.message}</p>
      ${job ? progress : nothing}
    </div>`;
  }

  async save({ fileName, lacksExtension, write }: Saveable): Promise<void> {
    this.job?.controller.abort();
    const job: Saver['job'] = { controller: new AbortController() };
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
      const name = lacksExtension ? `${fileName}.${blob.type.split('/')[1]}` : fileName;
      save(blob, name);
      this.finish(`Saved ${name} (${sizeInWords(blob.size)}).`);
    } catch (error) {
      if (!signal.aborted) this.finish((error as Error).message, true);
    }
  }

  cancel(): void {
    this.job?.controller.abort();
    this.finish('Cancelled.');
  }

  private finish(message: string, isError = false): void {
    this.job = undefined;
    this.outcome = { message, isError };
    this.update();
  }
}
