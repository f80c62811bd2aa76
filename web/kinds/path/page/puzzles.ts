// Puzzles on the page: starting and leaving today's or a level's, what is said of them, and remembering the solved.

import type { TemplateResult } from 'lit/html.js';
import solvedIcon from '#icon/outline/check';
import dealIcon from '#icon/outline/dice-5';
import puzzleIcon from '#icon/outline/puzzle';
import shareIcon from '#icon/outline/share-2';
import leaveIcon from '#icon/outline/x';
import { html, icon, onActionClick } from '../../../element/widgets.ts';
import type { Figure } from '../../../figure/figure.ts';
import { type Action, type Caption, tapVerb, type Update, withLocal } from '../../../figure/model.ts';
import { allValues, borrow, edit, settingsLink } from '../../../figure/settings.ts';
import type { FigureForm } from '../../../page/form.ts';
import { isCount, stored } from '../../../page/storage.ts';
import type { PanelButton } from '../../../page/tab-view.ts';
import { button } from '../../../page/widgets.ts';
import { type Link, writeLink } from '../../../settings/link.ts';
import { pieceNoun } from '../../../settings/piece.ts';
import { namesWith } from '../../../settings/schema.ts';
import type { Values } from '../../../settings/setting-texts.ts';
import { isSameSquare } from '../../../settings/square.ts';
import { counted } from '../../../settings/text.ts';
import type { PathFigure, PathState, PathTypes } from '../model.ts';
import { deal } from '../modes/practice.ts';
import { obstacleSettings, pathSchema } from '../schema.ts';
import type { PathResult } from '../types.ts';
import { hasEnemies } from '../words.ts';
import { type DailyScore, dealDaily, difficultyOf, levels, scoreLine, today } from './daily.ts';

type PathForm = FigureForm<PathTypes>;

export const firstExample = { from: 'a1', to: 'h8' };

const dailyScore = stored<DailyScore>(
  'dailyScore',
  ({ moves = 0, best = 0 }) => isCount(moves) && isCount(best) && best <= moves && best < 64,
);
const levelSolved = stored<number>('levelSolved', isCount);
/** The reader's moves so far in a date's puzzle, as the text of `played`. */
const dailyAttempt = stored<{ date: string; played: string | null; isHelped: boolean }>(
  'dailyAttempt',
  ({ played }) => played === null || typeof played === 'string',
);
/** The ends of the level that was last dealt, by which its puzzle is known again after a reload. */
const levelDealt = stored<{ number: number; ends: string }>(
  'levelDealt',
  ({ number = 0 }) => isCount(number) && number <= levels.length,
);

const attemptOn = (date: string) => [dailyAttempt.get()].find((attempt) => attempt?.date === date);
const scoreOn = (date?: string): DailyScore | undefined => [dailyScore.get()].find((score) => score?.date === date);

const questionNames = namesWith(pathSchema, 'question');

const textOf = (texts: PathState['texts'], name: string): string | null =>
  texts.isDefault(name) ? null : String(texts.clean(name));

const endsOf = ({ texts }: PathState): string => `${textOf(texts, 'from')} ${textOf(texts, 'to')}`;

const hasQuestion = ({ texts }: PathState, dealt?: { values: Values }): boolean =>
  !!dealt && questionNames.every((name) => textOf(texts, name) === (dealt.values[name] ?? null));

const isPuzzleOnShow = (state: PathState, dealt?: { values: Values }): boolean =>
  state.settings.show === 'practice' && hasQuestion(state, dealt);

/** Notes that the question on show is the puzzle of a level. */
function asLevel(state: PathState, number: number): PathState {
  const values = Object.fromEntries(questionNames.map((name) => [name, textOf(state.texts, name)]));
  return withLocal(state, { level: { number, values } });
}

/** The day's puzzle is known by its settings, so a reload or a friend's link finds it too. */
const dailyOnShow = (state: PathState) => (isPuzzleOnShow(state, state.local.daily) ? state.local.daily : undefined);
const levelOnShow = (state: PathState) =>
  isPuzzleOnShow(state, state.local.level) ? state.local.level?.number : undefined;
const isDealt = (state: PathState): boolean => !!(dailyOnShow(state) ?? levelOnShow(state));

/** Saves the current settings so that leaving the puzzles can restore them, unless they are a dealt puzzle's. */
const withWayBack = (state: PathState, figure: PathFigure): PathState =>
  isDealt(state) ? state : withLocal(state, { beforePuzzles: settingsLink(figure).values });

/** Leaving a dealt puzzle takes it off the board, since its path would otherwise be given away. */
export const leavePuzzle: Action<PathTypes> = {
  id: 'leave-puzzle',
  label: 'Leave',
  icon: leaveIcon,
  run(state) {
    if (!isDealt(state)) return edit(state, { show: null });
    const before: Values = state.local.beforePuzzles ?? firstExample;
    return edit(state, allValues(state.kind, before.show === 'practice' ? { ...before, show: null } : before));
  },
};

async function dealLevel(state: PathState, figure: PathFigure, number: number): Promise<Update<PathTypes>> {
  const { settings, texts } = state;
  const isReadersOwn = (name: 'blocked' | 'enemies') => settings[name].length > 0 && !texts.borrowed.includes(name);
  const withPuzzle = await deal(
    figure,
    difficultyOf(number, !!settings.fen || (!dailyOnShow(state) && obstacleSettings.some(isReadersOwn))),
  );
  return (before) => asLevel(withPuzzle(withWayBack(before, figure)), number);
}

/** Each new puzzle is a level harder than the last. A visit's first follows the hardest that was ever solved. */
const newPuzzle: Action<PathTypes> = {
  id: 'new-puzzle',
  label: 'New puzzle',
  icon: dealIcon,
  run: (state, figure) =>
    dealLevel(state, figure, Math.min(levels.length, (state.local.level?.number ?? levelSolved.get() ?? 0) + 1)),
};

async function openDaily({ tab, figure, page, screen }: PathForm): Promise<void> {
  const date = today();
  try {
    const values = await dealDaily(date);
    tab.drafts.clear();
    page.notify();
    figure.update((before) => {
      const state = withLocal(withWayBack(before, figure), { daily: { date, values } });
      const played = (!scoreOn(date) && attemptOn(date)?.played) || null;
      return borrow(edit(state, allValues(state.kind, { ...values, played })), obstacleSettings);
    });
    screen.revealBoard();
  } catch (error) {
    page.notify(`Today’s puzzle could not be dealt. ${(error as Error).message}`);
  }
}

const dailyIcon = (): string => (scoreOn(today()) ? solvedIcon : puzzleIcon);

/** The page's primary action: today's puzzle, then its result to share, or in any other puzzle a new one. */
export function puzzleButton(form: PathForm): PanelButton {
  const { figure, page, screen } = form;
  if (figure.state.settings.show !== 'practice') {
    const label = scoreOn(today()) ? 'Solved today' : 'Today’s puzzle';
    return { label, icon: dailyIcon(), onClick: () => openDaily(form) };
  }
  const daily = dailyOnShow(figure.state);
  if (!daily) return { ...newPuzzle, onClick: (event) => page.checkValid() && onActionClick(figure, newPuzzle)(event) };
  const score = scoreOn(daily.date);
  const values = Object.fromEntries(Object.entries(daily.values).filter(([, text]) => text)) as Link['values'];
  return {
    label: 'Share result',
    icon: shareIcon,
    disabled: !score,
    // The second press of a double click was meant for the button that opened the puzzle.
    onClick: ({ detail }) =>
      score && detail < 2 && screen.share(writeLink({ kind: figure.kind.name, values }), scoreLine(score)),
  };
}

/** The buttons under "More" that deal today's puzzle, or one of any level. */
export function puzzlePicker(form: PathForm): TemplateResult {
  const { figure, page, screen } = form;
  const [hardest, onShow] = [levelSolved.get(), levelOnShow(figure.state)];
  const choice = (number: number) => {
    const start = () => {
      if (page.checkValid()) void figure.update(dealLevel, figure, number);
      screen.revealBoard();
    };
    const isHardest = number === hardest;
    return html`<button type="button" aria-label="Level ${number}${isHardest ? ', the hardest that you have solved' : ''}"
      aria-pressed=${number === onShow} @click=${start}>${isHardest ? icon(solvedIcon) : ''}${number}</button>`;
  };
  return html`<fieldset class="field wide">
    <legend>Puzzles: today’s, or a level from easy to hard</legend>
    <div class="levels">
      ${button('Today', dailyIcon(), () => openDaily(form), 'daily')}${levels.map((_, index) => choice(index + 1))}
    </div>
  </fieldset>`;
}

function rulesSentence(state: PathState): string {
  const { piece, blocked, hints } = state.settings;
  const attacked = hasEnemies(state.settings) && `${hints ? 'striped' : 'attacked'} squares`;
  const avoided = [blocked.length && 'walls', attacked].filter(Boolean).join(' and ');
  const aim = `${tapVerb(state)} to hop the ${pieceNoun(piece)} to the red square.`;
  return avoided ? `${aim} Keep off the ${avoided}.` : `${aim} Can you find a way?`;
}

/** The caption of practice, with the puzzle's name. */
export function puzzleCaption({ state, frame }: PathFigure): Caption<PathTypes> {
  const { settings, local } = state;
  const { landings, isFound } = frame.facts;
  const [daily, level] = [dailyOnShow(state), levelOnShow(state)];
  const hasArrived = isFound && isSameSquare(landings.at(-1), settings.to);
  // Today's puzzle has "Share result" as its primary action, so "Play on" takes the place of "Give up".
  const actions = (frame.caption.actions ?? [])
    .filter(({ id }) => id !== newPuzzle.id)
    .map((action) => (daily && hasArrived && action.id === 'give-up' ? { ...newPuzzle, label: 'Play on' } : action));
  const caption = { ...frame.caption, actions };
  if (!isFound || !(daily || level)) return caption;

  const name = daily ? 'Today’s puzzle' : `Level ${level}`;
  if (hasArrived) return { ...caption, headline: `${name} solved!` };
  const headline = `${name}: ${counted((frame.result as PathResult).moves as number, 'move')}`;
  const { remark, wantsHint } = local.feedback;
  if (landings.length || settings.played.hasGivenUp || remark || wantsHint) return { ...caption, headline };
  const score = daily && scoreOn(daily.date);
  const solved = score && `You solved it in ${counted(score.moves, 'move')}. A new one comes tomorrow.`;
  return { ...caption, headline, detail: solved ?? rulesSentence(state) };
}

/** The date whose puzzle each figure has asked for, and the arrivals that have been celebrated. */
const datesDealt = new WeakMap<object, string>();
const celebrated = new WeakSet<object>();

/** Deals today's puzzle unasked, so that it is recognised when a link opens it. */
function dealForComparison(figure: Figure<PathTypes>): void {
  const date = today();
  // A puzzle that is being played at midnight stays that day's.
  if (datesDealt.get(figure) === date || figure.state.local.daily?.date === date || dailyOnShow(figure.state)) return;
  datesDealt.set(figure, date);
  // If the engine fails, the figure says so itself.
  dealDaily(date).then(
    (values) => figure.update(withLocal, { daily: { date, values } }),
    () => datesDealt.delete(figure),
  );
}

/** What each figure last stored. A window in which nothing has changed must not overwrite another window's moves. */
const attemptsNoted = new WeakMap<object, string>();

/** Stores the moves of today's puzzle, so that leaving it loses nothing, and whether its route has been given away. */
function noteAttempt(figure: Figure<PathTypes>): void {
  const { local, settings, texts } = figure.state;
  if (!local.daily || !hasQuestion(figure.state, local.daily)) return;
  const { date } = local.daily;
  const played = textOf(texts, 'played');
  const showsHelp = settings.show !== 'practice' || settings.played.hasGivenUp || !!local.feedback.wantsHint;
  const noted = String([date, played, showsHelp]);
  if (attemptsNoted.get(figure) === noted) return;
  attemptsNoted.set(figure, noted);
  dailyAttempt.set({ date, played, isHelped: showsHelp || !!attemptOn(date)?.isHelped });
}

const levelsNoted = new WeakSet<object>();

/** Stores a level that has just been dealt, or finds the last one again if its puzzle is on show, as after a reload. */
function noteLevel(figure: Figure<PathTypes>): void {
  const { level } = figure.state.local;
  if (level && !levelsNoted.has(level)) {
    levelsNoted.add(level);
    levelDealt.set({ number: level.number, ends: endsOf(figure.state) });
  }
  const last = level ? undefined : levelDealt.get();
  if (last?.ends === endsOf(figure.state)) figure.update(asLevel, last.number);
}

/** Celebrates the tap that finishes a puzzle, and stores the score. A link with its moves already played earns nothing. */
export function notePuzzleProgress(figure: Figure<PathTypes>, celebrate: () => void): void {
  const { state } = figure;
  noteAttempt(figure);
  if (state.settings.show !== 'practice') return;
  dealForComparison(figure);
  noteLevel(figure);
  const { solved } = state.local.feedback;
  if (!solved || celebrated.has(solved)) return;
  celebrated.add(solved);
  celebrate();
  const [daily, level = 0] = [dailyOnShow(state), levelOnShow(state)];
  if (level > (levelSolved.get() ?? 0)) levelSolved.set(level);
  if (daily && solved.detail.moves < (scoreOn(daily.date)?.moves ?? Infinity)) {
    dailyScore.set({ date: daily.date, ...solved.detail, isHelped: attemptOn(daily.date)?.isHelped });
  }
}
