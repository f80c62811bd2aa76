// The path's form on the page.

import { live } from 'lit/directives/live.js';
import type { TemplateResult } from 'lit/html.js';
import puzzleIcon from '#icon/outline/puzzle';
import { html, icon } from '../../../element/widgets.ts';
import { withLocal } from '../../../figure/model.ts';
import type { FigureTab } from '../../../page/figure-tab.ts';
import type { FigureForm } from '../../../page/form.ts';
import type { PageState } from '../../../page/page-state.ts';
import { paletteChooser } from '../../../page/palette-field.ts';
import { button, type Options, toggleButton } from '../../../page/widgets.ts';
import { readSettings } from '../../../settings/schema.ts';
import type { Values } from '../../../settings/setting-texts.ts';
import { contains, isSameSquare, type Square } from '../../../settings/square.ts';
import { clampToRect } from '../../../view/geometry.ts';
import { blockingTool } from '../actions.ts';
import { looksLikeFen } from '../fen.ts';
import { modes } from '../index.ts';
import type { PathTypes } from '../model.ts';
import { startPractice } from '../modes/practice.ts';
import { type Chessman, chessmen, type Enemy, writeEnemies } from '../notation.ts';
import { chessIcons } from '../picture.ts';
import { endsRect, modeNames, nameOn, pathSchema } from '../schema.ts';
import { lessonFields } from './lesson.ts';
import { leavePuzzle, puzzlePicker } from './puzzles.ts';

const ends = ['from', 'to'] as const;

/** For each end, where the reader put it and where a smaller board has since moved it. */
type Displaced = Partial<Record<(typeof ends)[number], { wanted: Square; moved: Square }>>;
const displaced = new WeakMap<object, Displaced>();

/** The enemies that the reader had, and the text of those that the last board had room for. */
const benched = new WeakMap<object, { wanted: Enemy[]; kept: string }>();

/**
 * Changes the board, and moves an end that would be off it to its edge. The end goes back when there is room again,
 * since the arrow keys pass through every board of the menu on the way to the one that is wanted. Enemies leave and
 * come back likewise.
 */
export function chooseBoard(tab: FigureTab<PathTypes>, page: Pick<PageState, 'change' | 'notify'>, text: string): void {
  const { state } = tab.figure;
  const { texts } = state;
  // Squares are not read while their board is wrong, so they are then read on the new one.
  const { settings, errors } = texts.isWrong('board')
    ? readSettings(pathSchema, (name) => (name === 'board' ? text : texts.given(name)))
    : texts;
  const isValid = (name: string) => !errors.some(({ setting }) => setting === name);
  const chosen = { board: pathSchema.board.read(text, state.settings) };
  const values: Values = { board: text, played: null };
  const notices: string[] = [];
  const now: Displaced = {};
  for (const end of ends) {
    const square = settings[end];
    if (!square) continue;
    const before = displaced.get(tab)?.[end];
    const wanted = before && isSameSquare(before.moved, square) ? before.wanted : square;
    const moved = clampToRect(wanted, endsRect(chosen), 0);
    values[end] = nameOn(chosen, moved);
    if (isSameSquare(wanted, moved)) continue;
    now[end] = { wanted, moved };
    notices.push(`${nameOn(settings, wanted)} is off this board, so “${end}” is now ${values[end]}.`);
  }
  // A name may read differently on another board.
  if (isValid('blocked')) values.blocked = settings.blocked.map((square) => nameOn(chosen, square)).join(' ') || null;
  if (isValid('enemies')) {
    const before = benched.get(tab);
    const wanted = before?.kept === writeEnemies(settings.enemies) ? before.wanted : settings.enemies;
    const fits = ({ square }: Enemy) => chosen.board !== 'infinite' && contains(endsRect(chosen), square);
    const kept = writeEnemies(wanted.filter(fits));
    const lost = writeEnemies(wanted.filter((enemy) => !fits(enemy)));
    values.enemies = kept || null;
    benched.set(tab, { wanted, kept });
    if (lost) notices.push(`This board has no place for ${lost}.`);
  }
  if (settings.fen && String(chosen.board) !== '8,8') {
    values.fen = null;
    notices.push('A chess position needs the 8 × 8 board. Go back to get it again.');
  }
  displaced.set(tab, now);
  page.change(values);
  page.notify(...notices);
}

/** A button for each piece. While one is pressed, taps on the board place that piece. */
function piecePicker({ figure, screen }: FigureForm<PathTypes>): TemplateResult {
  const { local, settings } = figure.state;
  const choice = (man: Chessman) => {
    const isChosen = local.isBlocking && local.placing === man;
    const toggle = () => {
      figure.update(withLocal, { isBlocking: !isChosen, placing: isChosen ? undefined : man });
      if (!isChosen) screen.revealBoard();
    };
    return html`<button type="button" aria-label="Place a ${man}" title="Place a ${man}" aria-pressed=${isChosen}
      @click=${toggle}>${icon(chessIcons[man])}</button>`;
  };
  const whyNot = settings.fen
    ? 'The position has its own enemies'
    : settings.board === 'infinite' && 'Enemies need a finite board';
  return html`<fieldset class="field wide" ?disabled=${!!whyNot}>
    <legend>${whyNot || 'Choose a piece, then its square'}</legend>
    <div class="chessmen">${chessmen.map(choice)}</div>
  </fieldset>`;
}

function hintsBox({ tab, page }: FigureForm<PathTypes>): TemplateResult {
  const { hints } = tab.settings;
  return html`<label class="check wide">
    <input type="checkbox" name="hints" .checked=${live(hints)} @change=${() => page.change({ hints: String(!hints) })}>
    Show the squares in reach and under attack in practice
  </label>`;
}

/** A first position clears the ends, and a changed one only a start that it has itself. A wrong one disturbs nothing. */
function roomFor(fen: string | null, { tab }: PathForm): Values {
  const { settings } = readSettings(pathSchema, (name) => (name === 'fen' ? fen : null));
  if (!settings.fen) return {};
  if (!tab.settings.fen) return { board: null, from: null, to: null };
  return settings.from ? { from: null } : {};
}

/** Offers to move a position that was pasted among the enemies to its own field. */
function positionOffer(form: PathForm): TemplateResult | undefined {
  const fen = form.tab.texts.given('enemies');
  if (!fen || !looksLikeFen(fen)) return undefined;
  const move = () => form.page.change({ ...roomFor(fen, form), enemies: null, fen });
  return button('Move the FEN to “Chess position”', undefined, move, 'wide primary');
}

/** The fields with which a coach sets a chess drill. */
export const coachFields = (form: FigureForm<PathTypes>): TemplateResult[] => [
  piecePicker(form),
  form.text('enemies', 'Enemies', { isList: true, endsOnEnter: true, placeholder: 'Qd5 Rf1 Pc6' }),
  html`${positionOffer(form)}`,
  form.text('fen', 'Chess position (FEN)', {
    isWide: true,
    placeholder: '4k3/8/8/3q4/8/8/8/1N2K3 w',
    alsoSets: (fen) => roomFor(fen, form),
  }),
  hintsBox(form),
];

type PathForm = FigureForm<PathTypes>;

const boards: Options = [
  ...[3, 4, 5, 6, 8, 10, 12, 16, 32, 100, 1000, 4096].map((side): Options[0] => [String(side), `${side} × ${side}`]),
  ['infinite', 'Infinite'],
];

/** The modes in the "Show" control. Practice has a button of its own. */
const shows: Options = modeNames.filter((show) => show !== 'practice').map((show) => [show, modes[show].label]);

function blockingButton({ figure, screen }: PathForm): TemplateResult {
  const isBlocking = figure.state.local.isBlocking && !figure.state.local.placing;
  const tool = blockingTool(isBlocking);
  return toggleButton(tool.label, tool.icon as string, isBlocking, () => {
    figure.update(tool.run, figure);
    if (!isBlocking) screen.revealBoard();
  });
}

/** A phone's screen has no room for "Leave" beside a puzzle's other buttons, so it stands here. */
function practiceButton({ tab, figure, page, screen }: PathForm): TemplateResult {
  const isPractice = tab.settings.show === 'practice';
  const { label, icon: path } = isPractice ? leavePuzzle : { label: 'Try it yourself', icon: puzzleIcon };
  return button(label, path, () => {
    if (isPractice) figure.update(leavePuzzle.run, figure);
    else if (page.checkValid()) void figure.update(startPractice, figure);
    screen.revealBoard();
  });
}

export const pathViews = (form: PathForm): TemplateResult =>
  html`<div class="fields">
    ${form.segments('show', 'Show', shows)} ${lessonFields(form)}
    ${blockingButton(form)} ${practiceButton(form)} ${puzzlePicker(form)}
  </div>`;

export function pathFields(form: PathForm): TemplateResult[] {
  const isInfinite = form.tab.settings.board === 'infinite';
  const chooseSize = (text: string) => chooseBoard(form.tab, form.page, text);
  return [
    form.piece(),
    form.text('from', 'From', { placeholder: `Such as ${isInfinite ? '0,0' : 'b1'}` }),
    form.text('to', 'To', { placeholder: `Such as ${isInfinite ? '40,-7' : 'c2'}` }),
    form.menu('board', 'Board', boards, chooseSize, { hint: 'Such as 12x9, up to 4096' }),
    form.squares('blocked', 'Blocked', { placeholder: 'c3 d4 5,5' }),
    ...coachFields(form),
    form.grid(),
    paletteChooser(form),
    form.marks('b1>c3; h8: the target'),
  ];
}
