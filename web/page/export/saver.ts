import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../../element/html.ts';
import type { Download } from '../figure-tab.ts';
import { button } from '../widgets.ts';

/** A file whose format is known only once it is written takes the ending of its type. */
export type Saveable = Pick<Download, 'write' | 'fileName'> & { lacksEnding?: boolean };

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser reads it some time after the click.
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

  async save({ fileName, lacksEnding, write }: Saveable): Promise<void> {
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
      const name = lacksEnding ? `${fileName}.${blob.type.split('/')[1]}` : fileName;
      save(blob, name);
      this.finish(`Saved ${name}.`);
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
