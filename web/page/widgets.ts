import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import { html, icon } from '../element/widgets.ts';
import { numberings, numberingWords } from '../settings/numbering.ts';
import { thumbnailSide } from './examples.ts';
import { addressOf } from './scripts.ts';
import strips from './thumbnails/strips.json' with { type: 'json' };

export type Options = [value: string, label: string][];

export const button = (
  label: string,
  path: string | undefined,
  run: (event: MouseEvent) => void,
  className = '',
): TemplateResult =>
  html`<button type="button" class=${className} @click=${run}>
    ${path ? icon(path) : nothing}<span>${label}</span>
  </button>`;

export const toggleButton = (label: string, path: string, pressed: boolean, run: () => void): TemplateResult =>
  html`<button type="button" aria-pressed=${pressed} @click=${run}>${icon(path)}${label}</button>`;

export const optionsOf = (options: Options, chosen: string): TemplateResult[] =>
  options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`);

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

/** Shows an example's picture, which is one square of a tall strip of them. */
export function thumbnail(kind: string, id: string): TemplateResult | undefined {
  const [file, ids] =
    Object.entries(strips).find(([name, all]) => name.startsWith(`${kind}-`) && all.includes(id)) ?? [];
  if (!ids) return undefined;
  const style = `object-fit:cover;object-position:0 ${(100 * ids.indexOf(id)) / (ids.length - 1 || 1)}%;aspect-ratio:1`;
  return html`<img alt="" loading="lazy" width=${thumbnailSide} height=${thumbnailSide} .style=${style}
    src=${addressOf(`thumbnails/${file}`)}>`;
}

/** For a link that the page follows itself, unless the reader asks for another tab or window. */
export const onPlainClick = (run: () => void) => (event: MouseEvent) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  run();
};

/** A few values side by side, of which one is chosen. */
export function segments<Value extends string>(
  name: string,
  options: Options,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const choices = options.map(
    ([value, text]) => html`<label>
      <input type="radio" name=${name} .checked=${live(value === chosen)} @change=${() => choose(value as Value)}>
      <span>${text}</span>
    </label>`,
  );
  return html`<div class="segments">${choices}</div>`;
}

export const baseOptions: Options = [
  ['1', '1'],
  ['0', '0'],
];

export const numberingOptions: Options = numberings.map((numbering) => [numbering, numberingWords[numbering].name]);

/** Copies a text, and says whether that worked. The clipboard is closed to pages that are not on HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
