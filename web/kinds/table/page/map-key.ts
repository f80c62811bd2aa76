import { nothing, type TemplateResult } from 'lit/html.js';
import { html, legendBar, swatch } from '../../../element/widgets.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { cssColour } from '../../../view/palette.ts';
import { timeRamp } from '../../../view/ramp.ts';
import { type Colouring, lengthAt, trapColours } from './map.ts';
import type { Summary } from './summary.ts';

function lengthKey(summary: Summary, isDark: boolean): TemplateResult {
  const [low, middle, high] = [0, 0.5, 1].map((share) => lengthAt(summary, share)) as [number, number, number];
  const labels = [...(high > low ? [low, middle] : []).map(formatCount), counted(high, 'move')];
  return html`<li class="scale">${legendBar({ ramp: timeRamp(isDark), labels })}</li>`;
}

function trapKey({ traps }: Summary): TemplateResult {
  const commonest = traps
    .slice(0, trapColours.length)
    .map(
      ([square, walks], rank) =>
        html`<li>${swatch(cssColour(trapColours[rank] as number))}<b>${square}</b> traps ${formatCount(walks)}</li>`,
    );
  const others = traps.length - commonest.length;
  return html`${commonest}${others ? html`<li>Faint: ${counted(others, 'other trap')}</li>` : nothing}`;
}

/** What the map's colours mean. */
export function mapKey(summary: Summary, colouring: Colouring, isDark: boolean): TemplateResult {
  const colours = colouring === 'length' ? lengthKey(summary, isDark) : trapKey(summary);
  return html`<ul class="key" aria-label="Legend">
    ${summary.traps.length ? colours : nothing}
    ${summary.unfinished ? html`<li>${swatch('var(--muted)')}Reached a limit</li>` : nothing}
  </ul>`;
}
