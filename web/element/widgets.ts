import { nothing, type TemplateResult } from 'lit/html.js';
import { type Legend, labelsOf } from '../figure/caption.ts';
import type { Figure } from '../figure/figure.ts';
import type { Action } from '../figure/model.ts';
import type { Ramp } from '../view/ramp.ts';
import { html } from './html.ts';

export const icon = (path: string, className = ''): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true" class=${className}><path d=${path}></path></svg>`;

export const iconButton = (label: string, path: string, run: () => void, pressed?: boolean): TemplateResult =>
  html`<button aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${run}>
    ${icon(path)}
  </button>`;

/** The labels, with a stretch of the ramp between each two. */
export function legendBar(legend: Legend): TemplateResult {
  const [first, ...others] = labelsOf(legend);
  const stretches = others.map((label, index) => {
    const fill = (onDark?: Ramp) =>
      `background:${legend.ramp.gradient(index / others.length, (index + 1) / others.length, onDark)};`;
    // A browser without light-dark() keeps the first.
    const style = `${fill()}${fill(legend.darkRamp)}width:${56 / others.length}px`;
    return html`<span class="legend" role="img" aria-label="to" .style=${style}> to </span>${label}`;
  });
  return html`${first}${stretches}`;
}

let lastClicked: string | undefined;

/**
 * One action often takes the place of another, as "Go on" does of "Cancel", and the second half of a double click must
 * not run it. A disabled button stays focusable, so that pressing "Undo" to the end keeps the keyboard's place.
 */
export const onActionClick = (figure: Figure, action: Action) => (event: MouseEvent) => {
  if (action.disabled || (event.detail > 1 && action.id !== lastClicked)) return;
  lastClicked = action.id;
  figure.update(action.run, figure);
};

export const swatch = (colour: string): TemplateResult =>
  html`<span class="swatch" .style=${`background:${colour}`}></span>`;
