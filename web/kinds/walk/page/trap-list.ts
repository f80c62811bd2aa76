import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../../../element/widgets.ts';
import type { Figure } from '../../../figure/figure.ts';
import { dismiss } from '../../../figure/input.ts';
import { withLocal } from '../../../figure/model.ts';
import { positionOnShow, seek } from '../../../figure/playback.ts';
import type { FigureForm } from '../../../page/form.ts';
import { button } from '../../../page/widgets.ts';
import { formatCount } from '../../../settings/text.ts';
import { showClose } from '../actions.ts';
import { listTraps, mostTrapsListed } from '../engine.ts';
import type { WalkTypes } from '../kind-types.ts';
import type { WalkTrap } from '../types.ts';
import { claimedTraps } from './claim.ts';

const trapsAtOnce = 100;

export function goToTrap(figure: Figure<WalkTypes>, { move, square }: WalkTrap): void {
  figure.update(dismiss, figure);
  figure.update(seek, move);
  figure.update(showClose, square, true);
}

/** The traps that a walk steps back from, in order, a hundred at a time. */
export function trapList({ figure, screen }: FigureForm<WalkTypes>): TemplateResult | typeof nothing {
  const { traps } = figure.frame.facts;
  const { settings, local } = figure.state;
  if (!traps?.moves.length) return nothing;
  const kept = traps.moves.length;
  const first = Math.min(local.firstTrapListed ?? 0, trapsAtOnce * Math.floor((kept - 1) / trapsAtOnce));
  const end = Math.min(kept, first + trapsAtOnce);
  const items = listTraps(traps, first, end).map((trap, index) => {
    const go = () => {
      goToTrap(figure, trap);
      screen.revealBoard();
    };
    return html`<li><button type="button" aria-current=${positionOnShow(figure) === trap.move} @click=${go}>
      <small>${formatCount(first + index + 1)}</small><b>${trap.number}</b><small>move ${formatCount(trap.move)}</small>
    </button></li>`;
  });
  const turnTo = (firstTrapListed: number) => () => {
    figure.update(withLocal, { firstTrapListed });
    document.querySelector('.traps ol')?.scrollTo(0, 0);
  };
  const aNumber = claimedTraps(settings);
  return html`<section class="traps" aria-labelledby="traps">
    <h3 id="traps">${kept < mostTrapsListed ? 'The' : 'The first'} ${kept > 1 ? `${formatCount(kept)} traps, in order` : 'trap'}</h3>
    <ol start=${first + 1}>${items}</ol>
    <div class="buttons">
      ${first ? button('Earlier', undefined, turnTo(first - trapsAtOnce)) : nothing}
      ${end < kept ? button('Later', undefined, turnTo(end)) : nothing}
      <p class="hint">
        Export lists them all.
        ${aNumber ? html`They are <a href="https://oeis.org/${aNumber}" target="_blank" rel="noopener">${aNumber}</a>.` : nothing}
      </p>
    </div>
  </section>`;
}
