import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import blockIcon from '#icon/outline/ban';
import playIcon from '#icon/outline/player-play';
import puzzleIcon from '#icon/outline/puzzle';
import { icon } from '../elements/controls.ts';
import { PracticeView } from '../elements/path/practice-view.ts';
import { viewNames } from '../elements/template.ts';
import { endsRect, nameOn, pathSchema, pathViews } from '../kinds/path/schema.ts';
import { isSameSquare } from '../settings/square.ts';
import { within } from '../view/geometry.ts';
import type { PathBoard, Values } from './board.ts';
import { button, type Editor, Form, type Options } from './fields.ts';

const boards: Options = [
  ...[3, 4, 5, 6, 8, 10, 12, 16, 32, 100, 1000, 4096].map((side): Options[0] => [String(side), `${side} × ${side}`]),
  ['infinite', 'Infinite'],
];

/** An end that a smaller board would lose comes along to its edge. */
function chooseBoard(board: PathBoard, editor: Editor, text: string): void {
  const { settings } = board;
  const chosen = { board: pathSchema.board.read(text, settings) };
  const values: Values = { board: text, view: null };
  const notices: string[] = [];
  for (const end of ['from', 'to'] as const) {
    const square = settings[end];
    if (!square) continue;
    const moved = within(square, endsRect(chosen), 0);
    values[end] = nameOn(chosen, moved);
    if (!isSameSquare(square, moved)) {
      notices.push(`${nameOn(settings, square)} is off this board, so “${end}” is now ${values[end]}.`);
    }
  }
  editor.change(values);
  editor.notify(...notices);
}

function viewChooser(board: PathBoard, editor: Editor): TemplateResult {
  const error = board.errorOf('show');
  const choose = (show: string) => {
    editor.change({ show });
    editor.revealBoard();
  };
  const choices = pathViews.slice(0, -1).map(
    (show, index) => html`<label>
      <input type="radio" name="show" .checked=${live(board.text('show') === show)} @change=${() => choose(show)}>
      <span>${viewNames[index]}</span>
    </label>`,
  );
  return html`<fieldset class="field wide">
    <legend>Show</legend><div class="segments">${choices}</div><p class="error">${error}</p>
  </fieldset>`;
}

export function pathForm(board: PathBoard, editor: Editor, playClassic: () => void): TemplateResult {
  const form = new Form(board, editor);
  const { figure, settings } = board;
  const isPractice = settings.show === 'practice';
  const toggleBlocking = () => {
    figure.isBlocking = !figure.isBlocking;
    figure.changed();
    if (figure.isBlocking) editor.revealBoard();
  };
  const togglePractice = () => {
    figure.isBlocking = false;
    editor.change({ show: isPractice ? null : 'practice' });
    // The route that was on show is no puzzle any more.
    if (figure.view instanceof PracticeView) figure.view.deal();
    editor.revealBoard();
  };
  const reframe: Values = settings.board === 'infinite' ? { view: null } : {};
  const example = (name: string, coordinates: string) => (settings.board === 'infinite' ? coordinates : name);
  return html`<div class="settings">
      <div class="fields">
        ${viewChooser(board, editor)}
        ${form.text('from', 'From', { placeholder: `Such as ${example('b1', '0,0')}`, alongWith: reframe })}
        ${form.text('to', 'To', { placeholder: `Such as ${example('c2', '40,-7')}`, alongWith: reframe })}
        ${form.menu('board', 'Board', boards, (text) => chooseBoard(board, editor, text), {
          hint: 'Such as 12x9, up to 4096',
          alongWith: { view: null },
        })}
        ${form.piece()}
        <button type="button" aria-pressed=${figure.isBlocking} @click=${toggleBlocking}>
          ${icon(blockIcon)}Block squares
        </button>
        <button type="button" aria-pressed=${isPractice} @click=${togglePractice}>${icon(puzzleIcon)}Try it yourself</button>
      </div>
      ${form.more(
        'List of blocked squares',
        ['blocked'],
        [form.text('blocked', 'Blocked', { isList: true, placeholder: 'c3 d4 5,5' })],
      )}
    </div>
    <div class="teaser">
      <p>Number an endless board in a spiral and always hop to the lowest unvisited square. How far does the knight get?</p>
      ${button('Play the trapped knight', playIcon, playClassic, 'primary')}
    </div>`;
}
