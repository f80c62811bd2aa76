// The walk's captions: what it says and offers while it runs, partway through and at its end.

import { latticeOf } from '../../figure/camera.ts';
import { offBoardNote, withNotes } from '../../figure/caption.ts';
import { type Caption, type FigureState, tapVerb } from '../../figure/model.ts';
import { skip } from '../../figure/playback.ts';
import { runActions, unreachedNote } from '../../run/progress.ts';
import { chessboardCorner } from '../../settings/grid.ts';
import { isHexagonal, numberedEdge, numberingWords } from '../../settings/numbering.ts';
import { pieceNoun } from '../../settings/piece.ts';
import { aimOf, allowedBy, quoted } from '../../settings/rule.ts';
import { isSameSquare } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { styleOn } from '../../view/board-layer.ts';
import { showTrap, showWhole, stepBack, stopPicking, stopWhenTrapped } from './actions.ts';
import { candidateChips, decisionCaption, type PieceState, takenBy } from './decision.ts';
import { boardName } from './engine.ts';
import { opening } from './film.ts';
import type { Scene, WalkProgress, WalkTypes } from './model.ts';
import type { WalkQuestion } from './schema.ts';
import type { Visit, WalkStatus } from './session.ts';

const numberingOf = ({ numbering, base, board }: WalkQuestion): string =>
  `The numbers run outwards from ${base}, ${numberingWords[numbering].course}, over ${
    board === 'infinite' ? 'a board that goes on for ever' : boardName(board, numbering)
  }.`;

const ruleOf = (rules: WalkQuestion): string =>
  `The ${pieceNoun(rules.piece)} always hops to the ${aimOf(rules.choose, 'square', isHexagonal(rules.numbering))} in reach that it has not visited${allowedBy(rules.only)}.`;

/** Says each rule that differs from the classic walk's and is not plain to see. A table says the same of all its walks. */
export function ruleNotes({ numbering, base, choose, only, trap }: WalkQuestion): (string | false)[] {
  return [
    (numbering !== 'spiral' || base !== 1) && `The numbers run from ${base}, ${numberingWords[numbering].course}.`,
    choose !== 'lowest' && `The piece takes the ${aimOf(choose, 'square', isHexagonal(numbering))} in reach.`,
    !!only.bytecode && `A square is allowed only where ${quoted(only.text)}.`,
    trap === 'back' && 'When trapped, the piece steps back and goes on.',
  ];
}

export const blockedNote = (count: number): string | false =>
  count > 0 && `${counted(count, 'square')} ${count === 1 ? 'is' : 'are'} blocked.`;

const historyNote = ({ firstKept }: WalkStatus): string =>
  firstKept ? ' Only the overview and the last million moves are kept.' : '';

/** The caption of a walk that has stopped. One that has not reached its `limit` is only paused. */
export function endCaption(status: WalkStatus, rules: WalkQuestion, hasBlocked = false): Caption<WalkTypes> {
  const { state, stuck, traps, last } = status;
  const { limit } = rules;
  const moves = counted(status.moves, 'move');
  const squares = counted(status.squares, 'square');
  const others = [hasBlocked && 'is blocked', rules.only.bytecode && 'is ruled out'].filter(Boolean).join(', ');
  const taken = `${others && `${others} or `}has been visited`;
  const why = status.moves ? `Every square in reach ${taken}.` : 'It has no square to go to.';
  const behind = traps ? `, past ${counted(traps, 'dead end')}` : '';
  const place = `On ${last}, having visited ${squares}${behind}.`;
  const caption = (headline: string, detail: string) => ({ headline, detail: detail + historyNote(status) });

  if (state === 'trapped') return caption(`Trapped on ${last}`, `After ${moves} (${squares}). ${why}`);
  if (state === 'faulted') return caption('Stopped by a formula', `After ${moves}. ${place}`);
  if (state === 'memory') return caption(`Stopped at the memory limit`, `After ${moves}. ${place}`);
  if (state === 'edge') {
    return caption(
      'Stopped at the coordinate limit',
      `After ${moves}: a square in reach lies past ±${formatCount(numberedEdge)}. ${place}`,
    );
  }
  if (status.moves < limit) return caption(`Paused after ${moves}`, `${place} Its limit is ${counted(limit, 'move')}.`);
  if (stuck)
    return caption(`Dead end ${formatCount(traps)}, on ${last}`, `Stopped after ${moves} (${squares}). ${why}`);
  return caption(`Stopped after ${moves}`, `That is its limit: it could go on. ${place}`);
}

/**
 * Describes a square at the move `now`. Without `now` the walk is not on show, so only the square's number and place
 * are given.
 */
export function describeSquare(visit: Visit, now?: number): string {
  const { number, square, move, blocked } = visit;
  const place = `${number} at (${square.join(', ')})`;
  if (now === undefined) return place;
  const when = move === Infinity ? 'not visited' : `${move > now ? 'to be visited' : 'visited'} on ${takenBy(visit)}`;
  return `${place}: ${blocked || move <= 0 ? takenBy(visit) : when}`;
}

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
    chips: isClose && decision ? candidateChips(decision) : undefined,
    actions: [isClose ? showWhole : showTrap(status), ...(canStepBack ? [stepBack(status)] : [])],
  };
}

/** By this move of a film, the reader has had time to read the rule. */
const ruleLearnt = 100;

/**
 * The caption of a narrated film. It has no chips and hardly changes length, so that Skip keeps still under the
 * reader's finger.
 */
function narration(state: FigureState<WalkTypes>, run: WalkProgress, piece: PieceState, scene: Scene): WalkCaption {
  const { settings, status } = run;
  const detail = ruleOf(settings);
  if (scene.opening !== undefined) {
    if (scene.opening < opening.rule) return { headline: 'Number the squares', detail: numberingOf(settings) };
    return { headline: 'Follow one rule', detail };
  }
  if (!status) return { headline: 'Walking', isFleeting: true };
  if (piece.move === status.moves) return endCaption(status, settings, !!run.terrain?.blocked.length);
  const { headline } = partwayCaption(state, status, piece);
  const wonders = piece.move > ruleLearnt && settings.board === 'infinite';
  const question = 'There is no end to the squares that it has not visited. Can it go on for ever?';
  return { headline, detail: wonders ? question : detail, isFleeting: true };
}

export function numbersCaption(state: FigureState<WalkTypes>): WalkCaption {
  const { settings, local } = state;
  if (local.isPicking)
    return {
      headline: 'Pick a start',
      detail: `${tapVerb(state)} any square. Zoom out for more.`,
      actions: [stopPicking],
    };
  const unused = settings.paint !== 'time' && '“paint” is not in use while only the numbers are shown.';
  return withNotes({ headline: 'The numbered board', detail: numberingOf(settings) }, [unused]);
}

/** Says how many of the outlined chessboards a walk that has stopped has been on. */
function chessboardsNote(state: FigureState<WalkTypes>, { answers, terrain, status }: WalkProgress): string | false {
  if (!terrain || styleOn(latticeOf(state), state.settings.grid) !== 'boards') return false;
  const count = answers.current('chessboards', [chessboardCorner(terrain.board)], { version: status?.moves }) ?? -1;
  return count > 0 && `It has been on ${counted(count, 'chessboard')}.`;
}

/** Chooses the words and the buttons for where the piece is in its walk. */
export function walkCaption(
  state: FigureState<WalkTypes>,
  run: WalkProgress,
  piece: PieceState,
  scene: Scene,
): WalkCaption {
  const { status, isRunning } = run;
  const engineActions = runActions<WalkTypes>(run);
  if (scene.isNarrated) {
    return { ...narration(state, run, piece, scene), actions: [skip, ...engineActions] };
  }
  if (!status) return { headline: 'Walking', isFleeting: true };
  const onBoard = (run.terrain?.blocked.length ?? 0) / 2;
  let caption: WalkCaption;
  if (piece.move < status.moves) caption = partwayCaption(state, status, piece);
  else if (isRunning) caption = runningCaption(status, run.goal);
  else caption = piece.isStuck ? stuckCaption(state, status, piece, onBoard > 0) : endCaption(status, state.settings);
  const offBoard = state.settings.blocked.length - onBoard;
  const canGoOn = run.isPaused && state.playhead.position <= state.settings.limit;
  // Partway through, the caption explains one move, and the rules belong with the answer.
  const isAtEnd = piece.move >= status.moves;
  const notes = [
    isAtEnd && !isRunning && chessboardsNote(state, run),
    ...(isAtEnd ? [...ruleNotes(state.settings), blockedNote(onBoard)] : []),
    !isRunning && unreachedNote(state.playhead, status, canGoOn),
    offBoardNote(offBoard),
  ];
  const wayOut = isAtEnd && state.settings.trap === 'back' ? [stopWhenTrapped] : [];
  return { ...withNotes(caption, notes), actions: [...engineActions, ...(caption.actions ?? []), ...wayOut] };
}
