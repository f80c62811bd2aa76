// The pieces that the page offers in a solid, each with a diagram of its leaps in space.

import { svg, type TemplateResult } from 'lit/html.js';
import { html } from '../../../../element/widgets.ts';
import { pieceOptions } from '../../../../page/piece-picker.ts';
import type { Options } from '../../../../page/widgets.ts';
import type { PieceSet } from '../../common/page/editors.ts';
import { readSolidPiece } from '../schema.ts';

/** A diagram's box has sides of at least this many cells, so that short leaps look short. */
const leastSide = 2;
/** The walls of a larger box are not ruled, since their cells would be too small. */
const mostRuledSide = 6;

/** A point on the page. x comes towards the reader and to the left, y goes right, and z goes up. */
const drawn = (x: number, y: number, z: number): string => `${y - 0.5 * x} ${0.45 * x - z}`;

/**
 * The piece in the corner of a room, and each of its leaps as steps along the floor and then up. Dots for all 24 or 48
 * directions would hide each other at this size, so each leap is drawn in one.
 */
function leapsInSpace(leaps: number[][]): TemplateResult {
  const side = Math.max(leastSide, ...leaps.flat());
  const rules = side > mostRuledSide ? [0, side] : Array.from({ length: side + 1 }, (_, index) => index);
  const walls = rules.flatMap((at) => [
    `M${drawn(at, side, 0)}L${drawn(at, 0, 0)} ${drawn(at, 0, side)}`,
    `M${drawn(side, at, 0)}L${drawn(0, at, 0)} ${drawn(0, at, side)}`,
    `M${drawn(side, 0, at)}L${drawn(0, 0, at)} ${drawn(0, side, at)}`,
  ]);
  const steps = leaps.map(([x = 0, z = 0, y = 0]) => `M0 0L${drawn(x, 0, 0)} ${drawn(x, y, 0)} ${drawn(x, y, z)}`);
  const landings = leaps.map(([x = 0, z = 0, y = 0]) => `M${drawn(x, y, z)}h0`);
  const box = [-0.65, -1.17, 1.82, 1.82].map((part) => part * side).join(' ');
  return html`<svg class="leaps" viewBox=${box} aria-hidden="true">
    ${svg`<path class="walls" stroke-width=${side / 45} d=${walls.join('')}></path>
      <path class="landings" stroke-width=${side / 14} d=${steps.join('')}></path>
      <path class="landings" stroke-width=${side / 4} d=${landings.join('')}></path>
      <path class="home" stroke-width=${side / 5} d="M0 0h0"></path>`}
  </svg>`;
}

const leapsOfThreeParts: Options = ['1,1,1', '1,1,2', '1,2,2', '1,1,3', '1,2,3'].map((leap) => [leap, `(${leap})`]);

export const piecesInSpace: PieceSet = {
  options: [...pieceOptions, ...leapsOfThreeParts],
  diagram: (text) => leapsInSpace(readSolidPiece(text).leaps),
  example: '2*knight/zebra/1,1,3',
};
