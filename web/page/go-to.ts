import { html, type TemplateResult } from 'lit/html.js';
import { squareNumber, walkSchema } from '../kinds/walk/schema.ts';
import { readSettings, type Schema } from '../settings/schema.ts';
import { counted, loneNumber } from '../settings/text.ts';
import type { WalkBoard } from './board.ts';
import type { Editor } from './fields.ts';

type Report = (message: string) => void;

/** Reads one typed number, and reports a wrong one. */
function readNumber(name: string, text: string, read: (text: string) => number | null, report: Report): number | null {
  const schema: Schema<Record<string, number | null>> = { [name]: { initial: () => null, read } };
  const { settings, errors } = readSettings(schema, () => text);
  report(errors[0]?.message ?? '');
  return settings[name] ?? null;
}

function goToMove(board: WalkBoard, text: string, report: Report): void {
  const move = readNumber('move', text, (tidied) => walkSchema.move.read(tidied, board.settings), report);
  if (move === null) return;
  const { length } = board.figure.timeline();
  const moves = counted(length, 'move');
  if (move > length) report(board.figure.result ? `The walk has only ${moves}.` : `The walk has ${moves} so far.`);
  const { shell, figure } = board;
  figure.dismiss();
  shell.takeCharge().seek(move);
  // The reader's zoom stays, but the move is what they asked to see.
  shell.stage.moveTo(shell.stage.camera, !!shell.stage.camera);
}

function goToSquare(board: WalkBoard, text: string, report: Report): void {
  const { figure, shell } = board;
  const { run } = figure;
  if (!run) return;
  const { base } = run.rules;
  const number = readNumber('square', text, (tidied) => squareNumber(loneNumber(tidied), base), report);
  if (number === null) return;
  const { session } = run.inquiry;
  session.ask('locate', [number], (found) => {
    if (!found) return report(`${number} lies past the coordinate limit, ±30,000,000.`);
    session.ask('visits', [found, false], ([finding]) => {
      if (!finding) return report(`${number} is off the board.`);
      const missed = figure.result ? `does not visit ${number}` : `has not visited ${number} so far`;
      const isKept = finding.move >= 0 && finding.move < Infinity;
      if (isKept) shell.takeCharge().seek(finding.move);
      else if (finding.move > 0) report(`This walk ${missed}.`);
      figure.showClose(finding.square, isKept);
      figure.dismiss();
      figure.tap(finding.square);
    });
  });
}

/** Fields that move the reader about the walk, and change no setting. */
export class GoTo {
  private report?: { question: unknown; message: string };

  constructor(
    private readonly board: WalkBoard,
    private readonly editor: Editor,
  ) {}

  private field(name: string, go: typeof goToMove): TemplateResult {
    const submit = (event: Event) => {
      event.preventDefault();
      const text = (event.currentTarget as HTMLFormElement).querySelector('input')?.value ?? '';
      if (!text.trim()) return;
      go(this.board, text, (message) => {
        this.report = { question: this.board.settings, message };
        // Not at once: a field also fires `change` in the middle of a render that removes it.
        queueMicrotask(() => this.editor.render());
      });
      if (event.type === 'submit' && !this.report?.message) this.editor.revealBoard();
    };
    return html`<form class="field" @submit=${submit} @change=${submit}>
      <label for="go-to-${name}">Go to ${name}</label>
      <input id="go-to-${name}" autocomplete="off" enterkeyhint="go" aria-describedby="go-to-note">
    </form>`;
  }

  render(): TemplateResult {
    const message = this.report?.question === this.board.settings ? this.report.message : '';
    return html`${this.field('move', goToMove)}${this.field('square', goToSquare)}
      <p id="go-to-note" class="hint wide" role="status">${message}</p>`;
  }
}
