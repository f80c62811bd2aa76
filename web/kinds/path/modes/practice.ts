import undoIcon from '#icon/outline/arrow-back-up';
import hintIcon from '#icon/outline/bulb';
import dealIcon from '#icon/outline/dice-5';
import giveUpIcon from '#icon/outline/flag';
import { aspectOf, besideButtons, look } from '../../../figure/camera.ts';
import { tap } from '../../../figure/input.ts';
import { type Action, type Caption, type FigureState, type Update, withLocal } from '../../../figure/model.ts';
import { animate, seek } from '../../../figure/playback.ts';
import { edit } from '../../../figure/settings.ts';
import type { Camera } from '../../../settings/bookmark.ts';
import { contains, isSameSquare, type Square, squareIn, squaresIn } from '../../../settings/square.ts';
import { counted } from '../../../settings/text.ts';
import { cameraOn } from '../../../view/camera.ts';
import { boundsOf, clampToRect, grown, overlap } from '../../../view/geometry.ts';
import { dot, fillSquare, leapLine } from '../../../view/shapes.ts';
import {
  type Attempt,
  type Mode,
  movesIn,
  type PathContext,
  type PathFigure,
  type PathState,
  type PathTypes,
  reachOf,
} from '../model.ts';
import { paintReach, paintRoute } from '../picture.ts';
import { endsRect, nameOn } from '../schema.ts';
import type { PathResult } from '../types.ts';
import { answerCaption, routeChips, threatWords } from '../words.ts';

const squareOfPiece = ({ local, settings }: FigureState<PathTypes>): Square | null =>
  local.attempt.landings.at(-1) ?? settings.from;

/** A hint, a remark or an event lasts only until the next thing that the reader does. */
function amend(state: PathState, changes: Partial<Attempt>): PathState {
  const { landings, hasGivenUp } = state.local.attempt;
  return seek(withLocal(state, { attempt: { landings, hasGivenUp, ...changes } }), Infinity);
}

/** The engine answers in order, so quick taps are each judged from the right square. */
async function tryMove(tapped: PathState, figure: PathFigure, square: Square): Promise<Update<PathTypes>> {
  const from = squareOfPiece(tapped) as Square;
  const [inReach, threat] = await Promise.all([figure.ask('reach', from), figure.ask('threatTo', square)]);
  return (state) => {
    const { settings, local } = state;
    const { landings } = local.attempt;
    if (!isSameSquare(from, squareOfPiece(state))) return tap(state, figure, square);
    if (squaresIn(inReach).some((other) => isSameSquare(square, other))) {
      const detail = { moves: landings.length + 1, best: (figure.frame.result as PathResult).moves as number };
      const solved = isSameSquare(square, settings.to) ? { type: 'solved' as const, detail } : undefined;
      return animate(seek(amend(state, { landings: [...landings, square], solved }), landings.length));
    }
    if (isSameSquare(square, from)) return state;
    const isBlocked = settings.blocked.some((other) => isSameSquare(square, other));
    const why = threatWords(settings, square, threat) ?? (isBlocked ? 'blocked' : 'not in reach');
    return amend(state, { remark: `${nameOn(settings, square)} is ${why}.` });
  };
}

/** The reader's moves outlast a change of the blocked squares, up to the first of those that they landed on. */
export function attemptAfter({ settings, local }: FigureState<PathTypes>, changed: string[]): Attempt {
  const { landings, hasGivenUp } = local.attempt;
  if (String(changed) === 'hints') return local.attempt;
  if (hasGivenUp || changed.some((name) => name !== 'blocked')) return { landings: [] };
  const lost = landings.findIndex((square) => settings.blocked.some((other) => isSameSquare(square, other)));
  return { landings: lost < 0 ? landings : landings.slice(0, lost) };
}

/** A stray tap must not wipe a puzzle that is over. Only one on its start does, to try it again. */
function tryAgain(state: PathState, _figure: PathFigure, square: Square): PathState {
  const { from } = state.settings;
  if (isSameSquare(square, from)) return amend(state, { landings: [], hasGivenUp: false });
  return from ? amend(state, { remark: `Choose ${nameOn(state.settings, from)} to try again.` }) : state;
}

/** Turns to practice with two new ends, in one edit. */
export async function dealPuzzle(_state: PathState, figure: PathFigure): Promise<Update<PathTypes>> {
  const ends = squaresIn(await figure.ask('deal', Math.floor(Math.random() * 2 ** 31)));
  return (state) => {
    const [from, to] = ends.map((square) => nameOn(state.settings, square));
    const remark = from ? undefined : 'There is no puzzle here: the piece cannot move.';
    const dealt = edit(state, { ...(from && to && { from, to }), show: 'practice' });
    return look(amend(dealt, { landings: [], hasGivenUp: false, remark }), null);
  };
}

function actionsOf({ landings, hasGivenUp }: Attempt, isUnderWay: boolean): Action<PathTypes>[] {
  return [
    {
      id: 'undo',
      label: 'Undo',
      icon: undoIcon,
      disabled: !landings.length || hasGivenUp,
      run: (state) => amend(state, { landings: landings.slice(0, -1) }),
    },
    {
      id: 'hint',
      label: 'Hint',
      icon: hintIcon,
      disabled: !isUnderWay,
      run: (state) => amend(state, { wantsHint: true }),
    },
    {
      id: 'give-up',
      label: 'Give up',
      icon: giveUpIcon,
      disabled: !isUnderWay,
      run: (state) => amend(state, { hasGivenUp: true }),
    },
    { id: 'new-puzzle', label: 'New puzzle', icon: dealIcon, run: dealPuzzle },
  ];
}

interface PuzzleProgress {
  isUnderWay: boolean;
  hasArrived: boolean;
  hint?: Square;
}

function captionOf(context: PathContext, track: ArrayLike<number>, progress: PuzzleProgress): Caption<PathTypes> {
  const { attempt } = context.state.local;
  const { isUnderWay, hasArrived, hint } = progress;
  const { headline, ...answer } = answerCaption(context);
  const actions = actionsOf(attempt, isUnderWay);
  const remarked = (text = '') => [attempt.remark, text].filter(Boolean).join(' ');
  if (!context.isFound) {
    const prompt = context.settings.from ? answer.detail : 'Click two squares, or ask for a new puzzle.';
    return { ...answer, headline, detail: remarked(prompt), actions };
  }

  const moves = attempt.landings.length;
  const made = counted(moves, 'move');
  if (isUnderWay) {
    const soFar = moves ? `${made} so far.` : 'Can you find a way?';
    const detail = remarked(hint ? `Hint: go to ${context.name(hint)}.` : soFar);
    return { headline, detail, chips: routeChips(context, moves ? track : []), actions };
  }
  const extra = moves - (context.route?.moves ?? 0);
  if (hasArrived && !extra) {
    return {
      headline,
      detail: remarked(`You arrived in ${made}: a shortest path.`),
      chips: routeChips(context, track),
      actions,
    };
  }
  const outcome = hasArrived ? `You arrived in ${made}: ${extra} more than the best.` : `You made ${made}.`;
  return { headline, detail: remarked(`${outcome} The best, dotted:`), chips: answer.chips, actions };
}

/** The smallest square, in pixels, on which a puzzle opens. */
const playable = 26;

/** Where the whole board is too small to play on: around the puzzle, or failing that around the piece. */
function playableCamera({ state, settings, best }: PathContext, track: ArrayLike<number>): Camera | undefined {
  const here = squareOfPiece(state);
  const board = endsRect(settings);
  const aspect = aspectOf(state);
  const reach = Math.max(...settings.piece.leaps.flat());
  const widest = Math.max((state.size[0] - state.margins[0]) / playable, (2 * reach + 1) * Math.max(1, aspect));
  if (!here || !settings.to || cameraOn(board, aspect).span * playable <= state.size[0]) return undefined;
  // Once it is over, there is a whole route to look at and nothing to play.
  if (state.local.attempt.hasGivenUp || isSameSquare(here, settings.to)) {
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
  track: ({ settings, state }) => [settings.from ?? [], ...state.local.attempt.landings].flat(),
  home: playableCamera,
  frame(context, _viewport, track) {
    const { state, settings, answers } = context;
    const { hasGivenUp, wantsHint } = state.local.attempt;
    const here = squareOfPiece(state) as Square;
    const hasArrived = isSameSquare(here, settings.to);
    const isUnderWay = context.isFound && !hasArrived && !hasGivenUp;
    const hasPuzzle = !!settings.to && !!settings.from && (!context.route || movesIn(context.best) > 0);
    const isBest = hasArrived && movesIn(track) === context.route?.moves;
    const reach = reachOf(context, settings.hints && (isUnderWay || !settings.to) && here);
    const onward = isUnderWay && wantsHint && answers.current('between', [here, settings.to as Square]);
    const hint = onward && onward.squares.length > 2 ? squareIn(onward.squares, 1) : undefined;
    return {
      caption: captionOf(context, track, { isUnderWay, hasArrived, hint }),
      origin: here ?? undefined,
      describe: (square) => (reach.some((other) => isSameSquare(square, other)) ? 'in reach' : ''),
      tap: isUnderWay ? tryMove : hasPuzzle ? tryAgain : undefined,
      paint(draw) {
        const { palette } = draw;
        if (hint) fillSquare(draw, hint, palette.accent, 0.3);
        if (hint) leapLine(draw, here, hint, palette.accent, true);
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
