// The mode in which the reader moves the piece. The moves are the `played` setting, so that a link holds them.

import undoIcon from '#icon/outline/arrow-back-up';
import hintIcon from '#icon/outline/bulb';
import dealIcon from '#icon/outline/dice-5';
import giveUpIcon from '#icon/outline/flag';
import againIcon from '#icon/outline/refresh';
import type { Answers } from '../../../figure/answers.ts';
import { aspectOf, besideButtons, look, roomOf } from '../../../figure/camera.ts';
import { withNotes } from '../../../figure/caption.ts';
import { tap } from '../../../figure/input.ts';
import { type Action, type Caption, tapVerb, type Update, withLocal } from '../../../figure/model.ts';
import { animate, seek } from '../../../figure/playback.ts';
import { borrow, edit } from '../../../figure/settings.ts';
import type { Camera } from '../../../settings/bookmark.ts';
import type { Values } from '../../../settings/setting-texts.ts';
import { contains, isSameSquare, type Square, squareIn, squaresIn } from '../../../settings/square.ts';
import { counted } from '../../../settings/text.ts';
import { cameraOn } from '../../../view/camera.ts';
import { boundsOf, clampToRect, grown, overlap } from '../../../view/geometry.ts';
import { dot, fillSquare, leapLine, outline } from '../../../view/shapes.ts';
import { chooseBothEnds } from '../actions.ts';
import {
  type Feedback,
  type Mode,
  movesIn,
  type PathContext,
  type PathFigure,
  type PathState,
  type PathTypes,
  reachOf,
} from '../model.ts';
import { writeEnemies } from '../notation.ts';
import { paintReach, paintRoute } from '../picture.ts';
import { endsRect, nameOn, obstacleSettings, type PathQuestion, writePlayed } from '../schema.ts';
import type { Difficulty, PathSession, Puzzle } from '../session.ts';
import type { PathResult } from '../types.ts';
import { answerCaption, routeChips, threatWords } from '../words.ts';

/** Gives the moves played, up to the first that is not legal. Until the engine has checked them, all are taken as legal. */
export function legalLandings({ settings, local }: PathState, answers: Answers<PathSession>): Square[] {
  const { squares } = settings.played;
  if (settings.show !== 'practice' || !settings.from || !squares.length || local.isPlayedStale) return [];
  return squares.slice(0, answers.current('legalMoves', [squares]));
}

/** Replaces the feedback on the reader's last act, and ends any hop that is under way. */
const withFeedback = (state: PathState, feedback: Feedback): PathState =>
  seek(withLocal(state, { feedback }), Infinity);

const withMoves = (state: PathState, squares: Square[], hasGivenUp = false): PathState =>
  withFeedback(edit(state, { played: writePlayed({ squares, hasGivenUp }, state.settings) }), {});

export const startOver = (state: PathState): PathState => withMoves(withLocal(state, { isPlayedStale: false }), []);

/** Moves the piece to a square, or says why it cannot go. The engine answers in order, so quick taps keep their order. */
async function tryMove(tapped: PathState, figure: PathFigure, square: Square): Promise<Update<PathTypes>> {
  const pieceSquare = ({ settings }: PathState) => figure.frame.facts.landings.at(-1) ?? (settings.from as Square);
  const from = pieceSquare(tapped);
  const [inReach, threat] = await Promise.all([figure.ask('reach', from), figure.ask('threatTo', square)]);
  return (state) => {
    const { settings } = state;
    const { landings } = figure.frame.facts;
    if (!isSameSquare(from, pieceSquare(state))) return tap(state, figure, square);
    if (squaresIn(inReach).some((other) => isSameSquare(square, other))) {
      const detail = { moves: landings.length + 1, best: (figure.frame.result as PathResult).moves as number };
      const solved = isSameSquare(square, settings.to) ? { type: 'solved' as const, detail } : undefined;
      return animate(seek(withFeedback(withMoves(state, [...landings, square]), { solved }), landings.length));
    }
    if (isSameSquare(square, from)) return state;
    const isBlocked = settings.blocked.some((other) => isSameSquare(square, other));
    const why = threatWords(settings, square, threat) ?? (isBlocked ? 'blocked' : 'not in reach');
    return withFeedback(state, { remark: `${nameOn(settings, square)} is ${why}.` });
  };
}

/** Once a puzzle is over, two taps choose the ends of the next. The result stays until the second, so a stray tap loses nothing. */
function chooseNextEnd(state: PathState, figure: PathFigure, square: Square): PathState {
  const { nextStart } = state.local.feedback;
  if (isSameSquare(square, nextStart)) return withFeedback(state, {});
  if (nextStart) return startOver(chooseBothEnds(state, figure, nextStart, square));
  const remark = `Choose a target for a new puzzle from ${nameOn(state.settings, square)}.`;
  return withFeedback(state, { nextStart: square, remark });
}

/** The settings that put a dealt puzzle on a board. With `keepsObstacles` they leave its walls and enemies alone. */
export function puzzleValues(board: Pick<PathQuestion, 'board'>, puzzle: Puzzle, keepsObstacles: boolean): Values {
  const name = (square: Square) => nameOn(board, square);
  const obstacles = {
    blocked: puzzle.blocked.map(name).join(' ') || null,
    enemies: writeEnemies(puzzle.enemies) || null,
  };
  return {
    from: name(puzzle.from),
    to: name(puzzle.to),
    ...(!keepsObstacles && obstacles),
    show: 'practice',
    played: null,
  };
}

/** Turns to practice with a new puzzle, in one edit. Obstacles that come with it are borrowed, and so not the reader's. */
export async function deal(figure: PathFigure, difficulty: Difficulty): Promise<(state: PathState) => PathState> {
  const { keepsObstacles } = difficulty;
  const puzzle = await figure.ask('deal', Math.floor(Math.random() * 2 ** 31), difficulty);
  return (state) => {
    const remark = puzzle ? undefined : 'There is no puzzle here: the piece cannot move.';
    const values = puzzle ? puzzleValues(state.settings, puzzle, keepsObstacles) : { show: 'practice', played: null };
    const dealt = look(withFeedback(edit(state, values), { remark }), null);
    return puzzle && !keepsObstacles ? borrow(dealt, obstacleSettings) : dealt;
  };
}

/** Deals two new ends, 3 to 6 moves apart. The rest of the board is its author's, and stays as it is. */
const dealEnds: Update<PathTypes> = (_state, figure) =>
  deal(figure, { moves: 3 + Math.floor(Math.random() * 4), walls: 0, enemies: 0, keepsObstacles: true });

/** Turns to practice with the ends and the moves that there are. Only an empty board is dealt a puzzle. */
export const startPractice: Update<PathTypes> = (state, figure) =>
  state.settings.from ? edit(state, { show: 'practice' }) : dealEnds(state, figure);

function actionsOf({ landings, settings }: PathContext, isUnderWay: boolean): Action<PathTypes>[] {
  const { hasGivenUp } = settings.played;
  const hint: Action<PathTypes> = {
    id: 'hint',
    label: 'Hint',
    icon: hintIcon,
    disabled: !isUnderWay,
    run: (state) => withFeedback(state, { wantsHint: true }),
  };
  const isOver = !isUnderWay && (hasGivenUp || landings.length > 0);
  return [
    {
      id: 'undo',
      label: 'Undo',
      icon: undoIcon,
      disabled: !landings.length || hasGivenUp,
      run: (state) => withMoves(state, landings.slice(0, -1)),
    },
    isOver ? { id: 'try-again', label: 'Try again', icon: againIcon, run: startOver } : hint,
    {
      id: 'give-up',
      label: 'Give up',
      icon: giveUpIcon,
      disabled: !isUnderWay,
      run: (state) => withMoves(state, landings, true),
    },
    { id: 'new-puzzle', label: 'New puzzle', icon: dealIcon, run: dealEnds },
  ];
}

interface PuzzleProgress {
  isUnderWay: boolean;
  hasArrived: boolean;
  hint?: Square;
}

function captionOf(context: PathContext, track: ArrayLike<number>, progress: PuzzleProgress): Caption<PathTypes> {
  const { feedback } = context.state.local;
  const { isUnderWay, hasArrived, hint } = progress;
  const { headline, ...answer } = answerCaption(context);
  const actions = actionsOf(context, isUnderWay);
  const remarked = (text = '') => [feedback.remark, text].filter(Boolean).join(' ');
  if (!context.isFound) {
    const prompt = context.settings.from
      ? answer.detail
      : `${tapVerb(context.state)} two squares, or ask for a new puzzle.`;
    return { ...answer, headline, detail: remarked(prompt), actions };
  }

  const moves = context.landings.length;
  const isReply = moves > 0 || !isUnderWay || !!hint || !!feedback.remark;
  const made = counted(moves, 'move');
  if (isUnderWay) {
    const soFar = moves ? `${made} so far.` : 'Can you find a way?';
    const detail = remarked(hint ? `Hint: go to ${context.name(hint)}.` : soFar);
    return { headline, detail, chips: routeChips(context, moves ? track : []), actions, isReply };
  }
  const extra = moves - (context.route?.moves ?? 0);
  if (hasArrived && !extra) {
    return {
      headline,
      detail: remarked(`You arrived in ${made}: a shortest path.`),
      chips: routeChips(context, track),
      actions,
      isReply,
    };
  }
  const outcome = hasArrived ? `You arrived in ${made}: ${extra} more than the best.` : `You made ${made}.`;
  return { headline, detail: remarked(`${outcome} A shortest path is dotted.`), chips: answer.chips, actions, isReply };
}

/** The smallest square, in pixels, on which a puzzle opens. */
const playable = 26;

/** If the whole board's squares are too small to play on, frames the puzzle, or failing that the piece. */
function playableCamera(
  { state, settings, best, landings }: PathContext,
  track: ArrayLike<number>,
): Camera | undefined {
  const here = landings.at(-1) ?? settings.from;
  const board = endsRect(settings);
  const aspect = aspectOf(state);
  const reach = Math.max(...settings.piece.leaps.flat());
  const widest = Math.max(roomOf(state)[0] / playable, (2 * reach + 1) * Math.max(1, aspect));
  if (!here || !settings.to || cameraOn(board, aspect).span * playable <= state.size[0]) return undefined;
  // Once the puzzle is over, there is a whole route to look at and nothing to play.
  if (settings.played.hasGivenUp || isSameSquare(here, settings.to)) {
    const both = overlap(grown(boundsOf([...Array.from(track), ...best]), reach), board);
    return besideButtons(state, ([width, height]) => cameraOn(both, width / height));
  }
  const around = (squares: number[]) => overlap(grown(boundsOf(squares), reach), board);
  const puzzle = around([...Array.from(track), ...settings.to]);
  return besideButtons(state, ([width, height]) => {
    const whole = cameraOn(puzzle, width / height);
    const { x, y } = whole.span <= widest ? whole : cameraOn(around(here), width / height);
    const span = Math.min(widest, Math.max(whole.span, 8));
    const margin = (span * Math.min(1, height / width)) / 2 - 0.5;
    const centre = clampToRect([x, y], board, margin);
    return { x: centre[0], y: centre[1], span };
  });
}

/** The reader moves the piece, and sees the best route only afterwards. */
export const practiceMode: Mode = {
  label: 'Practice',
  track: ({ settings, landings }) => [settings.from ?? [], ...landings].flat(),
  home: playableCamera,
  frame(context, _viewport, track) {
    const { state, settings, answers, landings } = context;
    const { hasGivenUp, squares: played } = settings.played;
    const { wantsHint, nextStart } = state.local.feedback;
    const illegal = played[landings.length];
    const here = (landings.at(-1) ?? settings.from) as Square;
    const hasArrived = isSameSquare(here, settings.to);
    const isUnderWay = context.isFound && !hasArrived && !hasGivenUp;
    const hasPuzzle = !!settings.to && !!settings.from && (!context.route || movesIn(context.best) > 0);
    const isBest = hasArrived && movesIn(track) === context.route?.moves;
    const reach = reachOf(context, settings.hints && (isUnderWay || !settings.to) && here);
    const onward = isUnderWay && wantsHint && answers.current('between', [here, settings.to as Square]);
    const hint = onward && onward.squares.length > 2 ? squareIn(onward.squares, 1) : undefined;
    return {
      caption: withNotes(captionOf(context, track, { isUnderWay, hasArrived, hint }), [
        illegal && `The move to ${context.name(illegal)} is not legal here, so the moves stop before it.`,
      ]),
      origin: here ?? undefined,
      describe: (square) => (reach.some((other) => isSameSquare(square, other)) ? 'in reach' : ''),
      tap: isUnderWay ? tryMove : hasPuzzle ? chooseNextEnd : undefined,
      paint(draw) {
        const { palette } = draw;
        if (hint) fillSquare(draw, hint, palette.accent, 0.3);
        if (hint) leapLine(draw, here, hint, palette.accent, true);
        if (nextStart) outline(draw, nextStart, palette.start);
        paintReach(draw, reach);
        if (isUnderWay && settings.to && !contains(draw.viewport.squares, settings.to)) {
          // The target is out of sight, so the nearest square of the picture points the way.
          const edge = clampToRect(settings.to, draw.viewport.squares, 1);
          leapLine(draw, edge, settings.to, palette.end, true);
          dot(draw, edge, 0.16, 4, palette.end);
        }
        const outlined = settings.blocked.length > 0;
        if (!isUnderWay && !isBest) paintRoute(draw, context.best, { colour: palette.start, dotted: true, outlined });
        paintRoute(draw, track, { outlined });
      },
    };
  },
};
