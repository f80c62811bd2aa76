// The page's ways to move about a walk: to a move, to a square, or to one of its traps.

import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../../../element/widgets.ts';
import { cameraOnShow, look } from '../../../figure/camera.ts';
import type { Figure } from '../../../figure/figure.ts';
import { dismiss } from '../../../figure/input.ts';
import { withLocal } from '../../../figure/model.ts';
import { positionOnShow, seek } from '../../../figure/playback.ts';
import { edit } from '../../../figure/settings.ts';
import type { FigureForm } from '../../../page/form.ts';
import { button } from '../../../page/widgets.ts';
import { maxMoves, squareNumber } from '../../../settings/fields.ts';
import { numberedEdge } from '../../../settings/numbering.ts';
import { loneNumber, wholeNumber } from '../../../settings/numbers.ts';
import { readSettings, type Schema } from '../../../settings/schema.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { showClose } from '../actions.ts';
import { listTraps, mostTrapsListed } from '../engine.ts';
import type { WalkTypes } from '../model.ts';
import type { WalkTrap } from '../types.ts';
import { claimedTraps } from './sequences.ts';

type WalkFigure = Figure<WalkTypes>;
/** Moves the reader to what they typed, and gives what there is to say about it. */
type GoTo = (figure: WalkFigure, text: string) => Promise<string>;

/** Reads a field's text as a number, or gives the message that says what is wrong with it. */
function readNumber(name: string, text: string, read: (text: string) => number): number | string {
  const schema: Schema<Record<string, number>> = { [name]: { initial: () => 0, read } };
  const { settings, errors } = readSettings(schema, () => text);
  return errors[0]?.message ?? (settings[name] as number);
}

export const goToMove: GoTo = async (figure, text) => {
  const move = readNumber('move', text, (tidied) => wholeNumber(tidied, 0, maxMoves));
  if (typeof move === 'string') return move;
  const { result, facts } = figure.frame;
  const camera = figure.state.camera && cameraOnShow(figure);
  figure.update(dismiss, figure);
  // A move cannot be seen on the bare numbers.
  figure.update(edit, { show: null });
  figure.update(seek, move);
  // The reader's zoom stays, but the move is what they asked to see.
  figure.update(look, camera, { follow: !!camera, isCloseUp: figure.state.cameraFrom === 'button' });
  const length = facts.status?.moves ?? 0;
  if (move <= length) return '';
  const moves = counted(length, 'move');
  if (facts.status?.state === 'trapped') return `The walk has only ${moves}.`;
  return result ? `The walk stops at a limit after ${moves}.` : `The walk has ${moves} so far.`;
};

export const goToSquare: GoTo = async (figure, text) => {
  const number = readNumber('square', text, (tidied) => squareNumber(loneNumber(tidied), figure.state.settings.base));
  if (typeof number === 'string') return number;
  if (!figure.frame.facts.status) return '';
  const [square] = await figure.ask('locateAll', [number]);
  if (!square) return `${number} lies past the coordinate limit, ±${formatCount(numberedEdge)}.`;
  const [visit] = await figure.ask('visits', square, false);
  if (!visit) return `${number} is off the board.`;
  // The bare numbers have no piece for the camera to follow, and do not give the walk away.
  const isWalkShown = !!figure.frame.facts.scene;
  const hasPiece = isWalkShown && visit.move >= 0 && visit.move < Infinity;
  if (hasPiece) figure.update(seek, visit.move);
  figure.update(showClose, square, hasPiece);
  figure.update(withLocal, { pinned: square });
  if (!isWalkShown || visit.move < Infinity) return '';
  const { state, moves = 0 } = figure.frame.facts.status ?? {};
  if (state === 'trapped') return `This walk does not visit ${number}.`;
  return `This walk has not reached ${number} in its first ${counted(moves, 'move')}.`;
};

function field({ tab, figure, screen }: FigureForm<WalkTypes>, name: string, goTo: GoTo): TemplateResult {
  const submit = async (event: Event) => {
    event.preventDefault();
    const text = (event.currentTarget as HTMLFormElement).querySelector('input')?.value ?? '';
    if (!text.trim()) return;
    const message = await goTo(figure, text);
    tab.report = { settings: tab.settings, message };
    screen.render();
    if (event.type === 'submit' && !message) screen.revealBoard();
  };
  return html`<form class="field" @submit=${submit} @change=${submit}>
    <label for="go-to-${name}">Go to ${name}</label>
    <input id="go-to-${name}" autocomplete="off" enterkeyhint="go" aria-describedby="go-to-note">
  </form>`;
}

/** Fields that move the reader about the walk, and change no setting. */
export function goToFields(form: FigureForm<WalkTypes>): TemplateResult {
  const { report, settings } = form.tab;
  return html`${field(form, 'move', goToMove)}${field(form, 'square', goToSquare)}
    <p id="go-to-note" class="hint wide" role="status">${report?.settings === settings ? report.message : ''}</p>`;
}

const trapsAtOnce = 100;

export function goToTrap(figure: Figure<WalkTypes>, { move, square }: WalkTrap): void {
  figure.update(dismiss, figure);
  figure.update(seek, move);
  figure.update(showClose, square, true);
}

/** Says why the list of traps is longer than the caption's count of dead ends, if it is. */
export function deadEndsNote({ traps, status }: WalkTypes['facts']): string | undefined {
  const listed = traps?.moves.length ?? 0;
  if (!status || listed === status.traps) return undefined;
  const count = listed < mostTrapsListed ? `, so these make ${counted(status.traps, 'dead end')}` : '';
  return `Several traps in a row are one dead end${count}.`;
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
  const note = deadEndsNote(figure.frame.facts);
  return html`<section class="traps" aria-labelledby="traps">
    <h3 id="traps">${kept < mostTrapsListed ? 'The' : 'The first'} ${kept > 1 ? `${formatCount(kept)} traps, in order` : 'trap'}</h3>
    ${note ? html`<p class="hint">${note}</p>` : nothing}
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
