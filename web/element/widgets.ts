// The Lit template tag, and the small templates that the elements and the page share.

import { Directive, directive, type Part, PartType } from 'lit/directive.js';
import { setCommittedValue } from 'lit/directive-helpers.js';
import { html as litHtml, nothing, type TemplateResult } from 'lit/html.js';
import { type Legend, labelsOf } from '../figure/caption.ts';
import type { Figure } from '../figure/figure.ts';
import type { Action, Listing } from '../figure/model.ts';
import type { Ramp } from '../view/ramp.ts';

/**
 * Lit writes new text into the node that held the old. A browser that translates the page swaps that node for one of
 * its own, and the words would never change again. This directive has the node replaced instead.
 */
const replacing = directive(
  class extends Directive {
    private text?: unknown;

    render(text: unknown): unknown {
      return text;
    }

    override update(part: Part, [text]: [unknown]): unknown {
      if (part.type === PartType.CHILD && text !== this.text) setCommittedValue(part);
      this.text = text;
      return text;
    }
  },
);

/** Lit's `html` tag, made safe for pages that the browser translates. */
export const html = (strings: TemplateStringsArray, ...values: unknown[]): TemplateResult =>
  litHtml(strings, ...values.map((value) => (typeof value === 'string' ? replacing(value) : value)));

export const icon = (path: string, className = ''): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true" class=${className}><path d=${path}></path></svg>`;

export const iconButton = (label: string, path: string, run: () => void, pressed?: boolean): TemplateResult =>
  html`<button aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${run}>
    ${icon(path)}
  </button>`;

/** Shows a legend's labels, with the matching part of its colour ramp between each two. */
export function legendBar(legend: Legend): TemplateResult {
  const [first, ...others] = labelsOf(legend);
  const parts = others.map((label, index) => {
    const fill = (onDark?: Ramp) =>
      `background:${legend.ramp.gradient(index / others.length, (index + 1) / others.length, onDark)};`;
    // A browser without light-dark() ignores the second background, and keeps the first.
    const style = `${fill()}${fill(legend.darkRamp)}width:${56 / others.length}px`;
    return html`<span class="legend" role="img" aria-label="to" .style=${style}> to </span>${label}`;
  });
  return html`${first}${parts}`;
}

export function codeListing({ label, lines, running }: Listing): TemplateResult {
  const items = lines.map((line, index) => html`<li aria-current=${index === running ? 'step' : nothing}>${line}</li>`);
  return html`<ol class="listing" translate="no" aria-label=${label}>${items}</ol>`;
}

let lastClicked: string | undefined;

/**
 * Makes an action's click handler. One action often takes the place of another, as "Go on" does of "Cancel", and the
 * second half of a double click must not run the new one. A disabled button only ignores clicks and stays focusable, so
 * that pressing "Undo" to the end does not lose the keyboard's focus.
 */
export const onActionClick = (figure: Figure, action: Action) => (event: MouseEvent) => {
  if (action.disabled || (event.detail > 1 && action.id !== lastClicked)) return;
  lastClicked = action.id;
  figure.update(action.run, figure);
};

export const swatch = (colour: string): TemplateResult =>
  html`<span class="swatch" .style=${`background:${colour}`}></span>`;
