import type { TemplateResult } from 'lit/html.js';
import puzzleIcon from '#icon/outline/puzzle';
import { html } from '../../../element/widgets.ts';
import type { FigureForm } from '../../../page/form.ts';
import { type Options, toggleButton } from '../../../page/widgets.ts';
import { blockingTool } from '../actions.ts';
import type { PathTypes } from '../kind-types.ts';
import { modes } from '../modes/index.ts';
import { dealPuzzle } from '../modes/practice.ts';
import { modeNames } from '../schema.ts';
import { chooseBoard } from './choose-board.ts';
import { coachFields } from './coach-fields.ts';

type PathForm = FigureForm<PathTypes>;

const boards: Options = [
  ...[3, 4, 5, 6, 8, 10, 12, 16, 32, 100, 1000, 4096].map((side): Options[0] => [String(side), `${side} × ${side}`]),
  ['infinite', 'Infinite'],
];

/** Practice has a button of its own. */
const shows: Options = modeNames.filter((show) => show !== 'practice').map((show) => [show, modes[show].label]);

function blockingButton({ figure, screen }: PathForm): TemplateResult {
  const isBlocking = figure.state.local.isBlocking && !figure.state.local.placing;
  const tool = blockingTool(isBlocking);
  return toggleButton(tool.label, tool.icon as string, isBlocking, () => {
    figure.update(tool.run, figure);
    if (!isBlocking) screen.revealBoard();
  });
}

function practiceButton({ tab, figure, page, screen }: PathForm): TemplateResult {
  const isPractice = tab.settings.show === 'practice';
  return toggleButton('Try it yourself', puzzleIcon, isPractice, () => {
    // The route that is on show is no puzzle any more, so another is dealt.
    if (isPractice) page.change({ show: null });
    else if (page.checkValid()) void figure.update(dealPuzzle, figure);
    screen.revealBoard();
  });
}

export const pathForm = (form: PathForm): TemplateResult =>
  html`<div class="settings fields">
    ${form.segments('show', 'Show', shows)} ${blockingButton(form)} ${practiceButton(form)}
  </div>`;

export function pathRules(form: PathForm): TemplateResult[] {
  const isInfinite = form.tab.settings.board === 'infinite';
  const chooseSize = (text: string) => chooseBoard(form.tab, form.page, text);
  return [
    form.text('from', 'From', { placeholder: `Such as ${isInfinite ? '0,0' : 'b1'}` }),
    form.text('to', 'To', { placeholder: `Such as ${isInfinite ? '40,-7' : 'c2'}` }),
    form.menu('board', 'Board', boards, chooseSize, { hint: 'Such as 12x9, up to 4096' }),
    form.piece(),
    form.squares('blocked', 'Blocked', { placeholder: 'c3 d4 5,5' }),
    ...coachFields(form),
    form.marks('b1>c3; h8: the target'),
  ];
}
