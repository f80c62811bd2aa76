import hintIcon from '#icon/outline/bulb';
import type { Action, Caption } from '../../../figure/caption.ts';
import type { FigureHandle } from '../../../figure/handle.ts';
import type { FigureState } from '../../../figure/state.ts';
import { isSameSquare, type Square, squareIn, squaresIn } from '../../../settings/square.ts';
import { counted } from '../../../settings/text.ts';
import { dot, leapLine, tint } from '../../../view/marks.ts';
import type { Attempt, PathTypes } from '../kind-types.ts';
import { paintRoute } from '../route-layer.ts';
import { nameOn } from '../schema.ts';
import { answerCaption, routeChips } from '../words.ts';
import type { Mode, PathContext } from './mode.ts';

type PathFigure = FigureHandle<PathTypes>;

const squareOfPiece = ({ local, settings }: FigureState<PathTypes>): Square | null =>
  local.attempt.landings.at(-1) ?? settings.from;

/** A hint or a remark lasts only until the next thing that the reader does. */
function amend(figure: PathFigure, changes: Partial<Attempt>): void {
  figure.setLocal({ attempt: { ...figure.state.local.attempt, wantsHint: false, remark: undefined, ...changes } });
  figure.seek(Infinity);
}

/** The engine answers in order, so quick taps are each judged from the right square. */
async function tryMove(figure: PathFigure, square: Square): Promise<void> {
  const from = squareOfPiece(figure.state) as Square;
  const reach = squaresIn(await figure.ask('reach', from));
  const { settings, local } = figure.state;
  const { landings } = local.attempt;
  if (!isSameSquare(from, squareOfPiece(figure.state))) {
    figure.tap(square);
  } else if (reach.some((other) => isSameSquare(square, other))) {
    amend(figure, { landings: [...landings, square] });
    figure.seek(landings.length);
    figure.animate();
  } else if (!isSameSquare(square, from)) {
    amend(figure, { remark: `${nameOn(settings, square)} is not in reach.` });
  }
}

export async function dealPuzzle(figure: PathFigure): Promise<void> {
  const ends = squaresIn(await figure.ask('deal', Math.floor(Math.random() * 2 ** 31)));
  const [from, to] = ends.map((square) => nameOn(figure.state.settings, square));
  const remark = from ? undefined : 'There is no puzzle here: the piece cannot move.';
  amend(figure, { landings: [], hasGivenUp: false, remark });
  if (!from || !to) return;
  figure.edit({ from, to });
  figure.look(null);
}

function actionsOf({ landings, hasGivenUp }: Attempt, isUnderWay: boolean): Action<PathTypes>[] {
  return [
    {
      id: 'undo',
      label: 'Undo',
      disabled: !landings.length || hasGivenUp,
      run: (figure) => amend(figure, { landings: landings.slice(0, -1) }),
    },
    {
      id: 'hint',
      label: 'Hint',
      icon: hintIcon,
      disabled: !isUnderWay,
      run: (figure) => amend(figure, { wantsHint: true }),
    },
    { id: 'give-up', label: 'Give up', disabled: !isUnderWay, run: (figure) => amend(figure, { hasGivenUp: true }) },
    { id: 'new-puzzle', label: 'New puzzle', run: dealPuzzle },
  ];
}

interface Progress {
  isUnderWay: boolean;
  hasArrived: boolean;
  hint?: Square;
}

function captionOf(context: PathContext, track: ArrayLike<number>, progress: Progress): Caption<PathTypes> {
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
  const arrival = `You arrived in ${made}: ${extra ? `${extra} more than the best` : 'a shortest path'}.`;
  const detail = `${hasArrived ? arrival : `You made ${made}.`} The best, dotted:`;
  return { headline, detail, chips: answer.chips, actions };
}

/** The reader moves the piece, and sees the best route only afterwards. */
export const practiceMode: Mode = {
  label: 'Practice',
  track: ({ settings, state }) => [settings.from ?? [], ...state.local.attempt.landings].flat(),
  frame(context, _viewport, track) {
    const { state, settings, answers } = context;
    const { hasGivenUp, wantsHint } = state.local.attempt;
    const here = squareOfPiece(state) as Square;
    const hasArrived = isSameSquare(here, settings.to);
    const isUnderWay = context.isFound && !hasArrived && !hasGivenUp;
    const reach = squaresIn((isUnderWay && answers.current('reach', [here])) || []);
    const onward = isUnderWay && wantsHint && answers.current('between', [here, settings.to as Square]);
    const hint = onward && onward.squares.length > 2 ? squareIn(onward.squares, 1) : undefined;
    return {
      caption: captionOf(context, track, { isUnderWay, hasArrived, hint }),
      origin: here ?? undefined,
      describe: (square) => (reach.some((other) => isSameSquare(square, other)) ? 'in reach' : ''),
      tap: isUnderWay ? tryMove : undefined,
      paint(draw) {
        const { palette } = draw;
        if (hint) tint(draw, hint, palette.accent, 0.3);
        if (hint) leapLine(draw, here, hint, palette.accent, true);
        for (const square of reach) dot(draw, square, 0.11, 3, palette.accent);
        if (!isUnderWay) paintRoute(draw, context.best, { colour: palette.start, dotted: true });
        paintRoute(draw, track);
      },
    };
  },
};
