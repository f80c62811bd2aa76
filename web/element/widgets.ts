import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Legend } from '../figure/caption.ts';
import { counted } from '../settings/text.ts';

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
