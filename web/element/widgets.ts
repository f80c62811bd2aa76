import { nothing, type TemplateResult } from 'lit/html.js';
import type { Action, Legend } from '../figure/caption.ts';
import type { FigureHandle } from '../figure/handle.ts';
import { counted } from '../settings/text.ts';
import { html } from './html.ts';

export const icon = (path: string, className = ''): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true" class=${className}><path d=${path}></path></svg>`;

export const iconButton = (label: string, path: string, run: () => void, pressed?: boolean): TemplateResult =>
  html`<button aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${run}>
    ${icon(path)}
  </button>`;

export function legendBar({ ramp, moves }: Legend): TemplateResult {
  const style = `background:${ramp.gradient()}`;
  return html`0<span class="legend" role="img" aria-label="to" .style=${style}> to </span>${counted(moves, 'move')}`;
}

let lastClicked: string | undefined;

/**
 * One action often takes the place of another, as "Go on" does of "Cancel", and the second half of a double click must
 * not run it. A disabled button stays focusable, so that pressing "Undo" to the end keeps the keyboard's place.
 */
export const onActionClick = (figure: FigureHandle, action: Action) => (event: MouseEvent) => {
  if (action.disabled || (event.detail > 1 && action.id !== lastClicked)) return;
  lastClicked = action.id;
  action.run(figure);
};

export const swatch = (colour: string): TemplateResult =>
  html`<span class="swatch" .style=${`background:${colour}`}></span>`;
