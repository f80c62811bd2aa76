import type { TemplateResult } from 'lit/html.js';
import { html } from '../../../element/widgets.ts';
import { cameraOnShow, look } from '../../../figure/camera.ts';
import type { Figure } from '../../../figure/figure.ts';
import { dismiss } from '../../../figure/input.ts';
import { withLocal } from '../../../figure/model.ts';
import { seek } from '../../../figure/playback.ts';
import type { FigureForm } from '../../../page/form.ts';
import { maxMoves, squareNumber } from '../../../settings/fields.ts';
import { loneNumber, wholeNumber } from '../../../settings/numbers.ts';
import { readSettings, type Schema } from '../../../settings/schema.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { showClose } from '../actions.ts';
import { numberedEdge } from '../engine.ts';
import type { WalkTypes } from '../kind-types.ts';

type WalkFigure = Figure<WalkTypes>;
/** Moves the reader to what they typed, and gives what there is to say about it. */
type GoTo = (figure: WalkFigure, text: string) => Promise<string>;

/** The number, or else what is wrong with it. */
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
  const isRecorded = visit.move >= 0 && visit.move < Infinity;
  if (isRecorded) figure.update(seek, visit.move);
  figure.update(showClose, square, isRecorded);
  figure.update(withLocal, { pinned: square });
  if (visit.move < Infinity) return '';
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
