// Shows brief confetti over the board. Screen readers skip it, since the caption says what was achieved.

import { render } from 'lit/html.js';
import { html } from '../element/widgets.ts';

const lastsMs = 2600;
const confettiCount = 48;

/** Bursts confetti over a stage. Under reduced motion the style sheet shows only a still frame round it. */
export function celebrate(stage: HTMLElement): void {
  const confetti = Array.from({ length: confettiCount }, (_, index) => {
    const style = `--angle:${(360 * index) / confettiCount}deg;--reach:${0.3 + 0.7 * Math.random()};--hue:${index * 47}`;
    return html`<i .style=${style}></i>`;
  });
  const layer = Object.assign(document.createElement('div'), { className: 'celebration' });
  layer.setAttribute('aria-hidden', 'true');
  render(confetti, layer);
  stage.after(layer);
  setTimeout(() => layer.remove(), lastsMs);
}
