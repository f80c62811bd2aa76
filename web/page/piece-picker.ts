// A choice of pieces, each shown as a diagram of its leaps.

import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import type { TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import { movesOf, namedPieces, namedRiders, readAttacker } from '../settings/piece.ts';
import { capitalised } from '../settings/text.ts';
import type { Lattice } from '../view/lattice.ts';
import { leapDiagram } from './leap-diagram.ts';
import type { Options } from './widgets.ts';

/** The pieces that are most like the knight come first, since a phone shows only the first few. */
const firstPieces = ['knight', 'camel', 'zebra', 'wazir'];

export const pieceOptions: Options = [...new Set([...firstPieces, ...Object.keys(namedPieces)])]
  .filter((name) => name !== 'wildebeest')
  .map((name) => [name, capitalised(name)]);

export const riderOptions: Options = Object.keys(namedRiders).map((name) => [name, capitalised(name)]);

/** Draws a piece of the plane, which is given by its clean text. No text gives an empty diagram. */
export const pieceDiagram = (text: string, lattice: Lattice): TemplateResult =>
  leapDiagram(text ? movesOf(readAttacker(text)) : [], lattice);

export interface PieceChoice {
  /** The name of the group of radio buttons. */
  name: string;
  options: Options;
  chosen: string;
  choose(value: string): void;
  diagram(value: string): TemplateResult;
}

/** On a phone the pieces are a row that scrolls, which should open on the chosen one. */
function centreChosen(row?: Element): void {
  requestAnimationFrame(() => {
    const chosen = row?.querySelector(':checked')?.parentElement;
    if (row && chosen) row.scrollLeft = chosen.offsetLeft - (row.clientWidth - chosen.offsetWidth) / 2;
  });
}

export function piecePicker({ name, options, chosen, choose, diagram }: PieceChoice): TemplateResult {
  const choices = options.map(
    ([value, label]) => html`<label>
      <input type="radio" name=${name} value=${value} .checked=${live(value === chosen)} @change=${() => choose(value)}>
      <span>${diagram(value)}${label}</span>
    </label>`,
  );
  return html`<div class="pieces" ${ref(centreChosen)}>${choices}</div>`;
}
