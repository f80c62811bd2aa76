// A choice of pieces, each shown as a diagram of its leaps.

import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { svg, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import { namedPieces, readPiece } from '../settings/piece.ts';
import type { Square } from '../settings/square.ts';
import { capitalised } from '../settings/text.ts';
import type { Options } from './widgets.ts';

/** The pieces that are most like the knight come first, since a phone shows only the first few. */
const firstPieces = ['knight', 'camel', 'zebra', 'wazir'];

export const pieceOptions: Options = [...new Set([...firstPieces, ...Object.keys(namedPieces)])]
  .filter((name) => name !== 'wildebeest')
  .map((name) => [name, capitalised(name)]);

/** A diagram has room for leaps of at least this length, so that short ones look short. */
const leastReach = 3;
/** Beyond this length of leap the squares would be too small to draw, and only the dots are. */
const mostReachWithSquares = 6;

/** The piece on its square, with a dot on each square that it can leap to. */
export function leapDiagram(leaps: Square[]): TemplateResult {
  const reach = Math.max(leastReach, ...leaps.flat());
  const side = 2 * reach + 1;
  const signs = [1, -1];
  const landings = leaps.flatMap(([a, b]) =>
    signs.flatMap((across) => signs.flatMap((up) => [`M${a * across} ${b * up}h0`, `M${b * across} ${a * up}h0`])),
  );
  const lines = Array.from({ length: reach > mostReachWithSquares ? 0 : side - 1 }, (_, index) => {
    const [at, edge] = [index - reach + 0.5, -reach - 0.5];
    return `M${at} ${edge}v${side}M${edge} ${at}h${side}`;
  });
  const dot = Math.max(0.75, side / 14);
  return html`<svg class="leaps" viewBox="${-side / 2} ${-side / 2} ${side} ${side}" aria-hidden="true">
    ${svg`<path class="lines" d=${lines.join('')}></path>
      <path class="landings" stroke-width=${dot} d=${landings.join('')}></path>
      <path class="home" stroke-width=${dot} d="M0 0h0"></path>`}
  </svg>`;
}

export interface PieceChoice {
  /** The name of the group of radio buttons. */
  name: string;
  options: Options;
  chosen: string;
  choose(value: string): void;
  /** Draws an option. An option's value is read as a piece on the plane unless this is given. */
  diagram?(value: string): TemplateResult;
}

const planeDiagram = (value: string): TemplateResult => leapDiagram(readPiece(value).leaps);

/** On a phone the pieces are a row that scrolls, which should open on the chosen one. */
function centreChosen(row?: Element): void {
  requestAnimationFrame(() => {
    const chosen = row?.querySelector(':checked')?.parentElement;
    if (row && chosen) row.scrollLeft = chosen.offsetLeft - (row.clientWidth - chosen.offsetWidth) / 2;
  });
}

export function piecePicker({ name, options, chosen, choose, diagram = planeDiagram }: PieceChoice): TemplateResult {
  const choices = options.map(
    ([value, label]) => html`<label>
      <input type="radio" name=${name} value=${value} .checked=${live(value === chosen)} @change=${() => choose(value)}>
      <span>${diagram(value)}${label}</span>
    </label>`,
  );
  return html`<div class="pieces" ${ref(centreChosen)}>${choices}</div>`;
}
