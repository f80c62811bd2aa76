import { html, nothing, type TemplateResult } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import { capture, captureImage } from '../elements/capture.ts';
import { shellOf } from '../elements/element.ts';
import { WalkFigure } from '../elements/walk/figure.ts';
import { readSettings } from '../settings/schema.ts';
import { counted, formatCount, wholeNumber } from '../settings/text.ts';
import type { AnyBoard } from './board.ts';
import { describeFigure } from './description.ts';
import { type OpenDialog, openDialog } from './dialog.ts';
import { button, valueIn } from './fields.ts';
import { claimedPreset } from './preset-menu.ts';
import { SvgPainter } from './svg-painter.ts';
import { termFile, termFormats } from './term-files.ts';

const widthSchema = { width: { initial: () => 0, read: (text: string) => wholeNumber(text, 64, 8192) } };
/** An SVG has no pixels; this is how fine its parts that are too dense for lines come out. */
const svgFineness = 3;

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function openExportDialog(board: AnyBoard): void {
  const { figure } = board;
  const shell = shellOf(board.element);
  const walk = figure instanceof WalkFigure ? figure : undefined;
  const claimed = walk?.settings && claimedPreset(walk.settings);
  const stem = claimed ?? `knightwalk-${board.puzzle}`;
  let width = '2048';
  let widthError: string | undefined;
  let job: { controller: AbortController; share?: number } | undefined;
  let outcome = { message: '', isError: false };

  async function run(dialog: OpenDialog, name: string, make: (signal: AbortSignal) => Promise<Blob>): Promise<void> {
    job?.controller.abort();
    const mine = { controller: new AbortController() };
    const { signal } = mine.controller;
    dialog.signal.addEventListener('abort', () => mine.controller.abort());
    job = mine;
    outcome = { message: `Writing ${name}…`, isError: false };
    dialog.update();
    try {
      const blob = await make(signal);
      signal.throwIfAborted();
      save(blob, name);
      outcome = { message: `Saved ${name}.`, isError: false };
    } catch (error) {
      if (job !== mine) return;
      outcome = { message: (error as Error).message, isError: true };
    }
    job = undefined;
    dialog.update();
  }

  function terms(dialog: OpenDialog, { settings, run: walked }: WalkFigure): TemplateResult | undefined {
    const moves = walked?.standing?.moves;
    if (!settings || moves === undefined) return undefined;
    const buttons = termFormats.map((format) => {
      const written = Math.min(moves, format.mostMoves);
      const onProgress = (share: number) => {
        if (job) job.share = share;
        dialog.update();
      };
      const write = (signal: AbortSignal) => termFile(format, settings, written, signal, onProgress);
      const label = written < moves ? `${format.label}, first ${formatCount(written)} moves` : format.label;
      return button(label, downloadIcon, () => run(dialog, format.fileName(claimed), write));
    });
    return html`<h3>The terms</h3>
      <div class="buttons">${buttons}</div>
      <p class="hint">
        This walk has ${counted(moves + 1, 'term')}${walk?.result ? '' : ' so far'}. Text and b-files go to 10 million
        moves; CSV (move, number, x, y) to 1 million.
      </p>`;
  }

  const opened = openDialog('Export', (dialog) => {
    const png = () => {
      const { settings, errors } = readSettings(widthSchema, () => width);
      widthError = errors[0]?.message;
      if (widthError) dialog.update();
      else void run(dialog, `${stem}.png`, () => captureImage(shell, 'image/png', settings.width));
    };
    const svg = async () => {
      const painter = await capture(shell, svgFineness, (viewport) => new SvgPainter(viewport));
      return painter.toBlob(describeFigure(board));
    };
    const cancel = () => {
      job?.controller.abort();
      job = undefined;
      outcome = { message: 'Cancelled.', isError: false };
      dialog.update();
    };
    const onWidth = (event: Event) => {
      width = valueIn(event);
      widthError = undefined;
      dialog.update();
    };
    return html`<div class="stack export">
      <h3>The picture on show</h3>
      <div class="buttons">
        <div class="field">
          <label for="width">PNG width in pixels</label>
          <input id="width" inputmode="numeric" autocomplete="off" aria-invalid=${!!widthError} aria-describedby="width-note"
            .value=${width} @input=${onWidth} @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && png()}>
        </div>
        ${button('PNG', downloadIcon, png)}
        ${button('SVG', downloadIcon, () => run(dialog, `${stem}.svg`, svg))}
      </div>
      <p id="width-note" class="error" role="alert">${widthError}</p>
      ${walk ? html`<p class="hint">Up to 250,000 moves in view are drawn as lines, and more as pixels.</p>` : nothing}
      ${walk && terms(dialog, walk)}
      <p role="status" class=${outcome.isError ? 'error' : 'hint'}>${outcome.message}</p>
      ${
        job
          ? html`<div class="buttons">
              <progress aria-label="Progress" value=${job.share ?? nothing}></progress>${button('Cancel', undefined, cancel)}
            </div>`
          : nothing
      }
    </div>`;
  });
  // The walk may still be growing.
  shell.watchers.add(opened.update);
  opened.signal.addEventListener('abort', () => shell.watchers.delete(opened.update));
}
