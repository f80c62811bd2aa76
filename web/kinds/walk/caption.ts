import { offBoardNote, withNotes } from '../../figure/caption.ts';
import type { Caption, FigureState } from '../../figure/model.ts';
import { skip } from '../../figure/playback.ts';
import { runActions, unreachedNote } from '../../run/progress.ts';
import { isSameSquare } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { showTrap, showWhole, stepBack, stopPicking } from './actions.ts';
import { decisionCaption, optionChips } from './decision-words.ts';
import type { WalkTypes } from './kind-types.ts';
import type { PieceState } from './piece.ts';
import type { WalkProgress } from './run.ts';
import type { WalkStatus } from './session.ts';
import { opening, type Story } from './story.ts';
import { endCaption, historyNote, numberingOf, ruleOf } from './words.ts';

type WalkCaption = Caption<WalkTypes>;

function partwayCaption(
  state: FigureState<WalkTypes>,
  status: WalkStatus,
  { move, decision }: PieceState,
): WalkCaption {
  const isFleeting = state.playhead.playing;
  if (decision?.next) return { ...decisionCaption(state.settings, decision, decision.next), isFleeting };
  // An export cannot be paused.
  const aside = state.resolution ? ruleOf(state.settings) : 'Pause to see why a square is chosen.';
  const detail = move < status.firstKept ? historyNote(status).trim() : aside;
  // Where the move is still recorded, its decision is on the way, and that is what should be read out.
  return { headline: `Move ${formatCount(move)}`, detail, isFleeting: isFleeting || !status.firstKept };
}

function runningCaption(status: WalkStatus, goal: number): WalkCaption {
  const { moves } = status;
  const detail = `${counted(moves, 'move')} so far, of ${formatCount(Math.max(moves, goal))} at most.`;
  return {
    headline: 'Walking',
    detail: detail + historyNote(status),
    progress: moves / (goal || moves),
    isFleeting: true,
  };
}

function stuckCaption(
  state: FigureState<WalkTypes>,
  status: WalkStatus,
  { decision }: PieceState,
  hasBlocked: boolean,
): WalkCaption {
  const { camera, settings } = state;
  const isClose = isSameSquare(status.at, camera && [camera.x, camera.y]);
  const canStepBack = settings.trap === 'back' ? status.state === 'moves' : status.moves > 0;
  return {
    ...endCaption(status, settings, hasBlocked),
    chips: isClose && decision ? optionChips(decision) : undefined,
    actions: [isClose ? showWhole : showTrap(status), ...(canStepBack ? [stepBack(status)] : [])],
  };
}

/** By this move of a film, the reader has had time to read the rule. */
const ruleLearnt = 100;

/** The words are of one length and there are no chips, so that Skip keeps still under the reader's finger. */
function storyCaption(state: FigureState<WalkTypes>, run: WalkProgress, piece: PieceState, story: Story): WalkCaption {
  const { settings, status } = run;
  const detail = ruleOf(settings);
  if (story.opening !== undefined) {
    if (story.opening < opening.rule) return { headline: 'Number the squares', detail: numberingOf(settings) };
    return { headline: 'Follow one rule', detail };
  }
  if (!status) return { headline: 'Walking', isFleeting: true };
  if (piece.move === status.moves) return endCaption(status, settings, !!run.layout?.blocked.length);
  const { headline } = partwayCaption(state, status, piece);
  const wonders = piece.move > ruleLearnt && settings.board === 'infinite';
  const question = 'There is no end to the squares that it has not visited. Can it go on for ever?';
  return { headline, detail: wonders ? question : detail, isFleeting: true };
}

export function numbersCaption({ settings, local }: FigureState<WalkTypes>): WalkCaption {
  if (!local.isPicking) return { headline: 'The numbered board', detail: numberingOf(settings) };
  return { headline: 'Pick a start', detail: 'Tap any square. Zoom out for more.', actions: [stopPicking] };
}

/** Chooses the words and the buttons for where the piece is in its walk. */
export function walkCaption(
  state: FigureState<WalkTypes>,
  run: WalkProgress,
  piece: PieceState,
  story: Story,
): WalkCaption {
  const { status, isRunning } = run;
  const engineActions = runActions<WalkTypes>(run);
  if (story.isTold) {
    return { ...storyCaption(state, run, piece, story), actions: [skip, ...engineActions] };
  }
  if (!status) return { headline: 'Walking', isFleeting: true };
  const onBoard = (run.layout?.blocked.length ?? 0) / 2;
  let caption: WalkCaption;
  if (piece.move < status.moves) caption = partwayCaption(state, status, piece);
  else if (isRunning) caption = runningCaption(status, run.goal);
  else caption = piece.isStuck ? stuckCaption(state, status, piece, onBoard > 0) : endCaption(status, state.settings);
  const offBoard = state.settings.blocked.length - onBoard;
  const canGoOn = run.isPaused && state.playhead.position <= state.settings.limit;
  const notes = [!isRunning && unreachedNote(state.playhead, status, canGoOn), offBoardNote(offBoard)];
  return { ...withNotes(caption, notes), actions: [...engineActions, ...(caption.actions ?? [])] };
}
