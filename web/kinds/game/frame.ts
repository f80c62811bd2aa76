import { type Caption, withNotes } from '../../figure/caption.ts';
import type { Frame, Phase } from '../../figure/kind.ts';
import { cancelAction, goOnAction, unreachedNote } from '../../figure/long-job.ts';
import { memo } from '../../figure/memo.ts';
import type { Answers } from '../../figure/query-cache.ts';
import type { FigureState } from '../../figure/state.ts';
import { contains, isSameSquare, type Square } from '../../settings/square.ts';
import { leapLine, outline } from '../../view/marks.ts';
import type { DrawContext } from '../../view/painter.ts';
import type { Explanation } from './answers.ts';
import { colourOf } from './colours.ts';
import { gameResult } from './engine.ts';
import type { GameTypes, TurnPicture } from './kind-types.ts';
import { leapingPicture } from './leaping-picture.ts';
import { placingPicture } from './placing-picture.ts';
import { type Play, playOf, reachedBy, unaskedGoal } from './play.ts';
import type { GameSession } from './session.ts';
import { describeSquare, endCaption, partwayCaption, runningCaption } from './words.ts';

const resultOf = memo(gameResult);
/** More than this takes too long to play again while someone waits. */
const costlySquares = { place: 1e8, leap: 1e6 };

export const goOn = goOnAction<GameTypes>((figure) => figure.setLocal({ allowed: Infinity }));

function phaseOf({ settings, status, isRunning }: Play): Phase {
  if (!status) return 'opening';
  if (settings.turn === 'leap' && status.moves > settings.limit) return 'overrun';
  return isRunning ? 'working' : 'answered';
}

function captionOf(play: Play, turn: TurnPicture): Caption<GameTypes> {
  const { state, status, isRunning, isPaused } = play;
  if (!status) return { headline: 'Playing', isFleeting: true };
  const cancel = cancelAction<GameTypes>((figure) => figure.setLocal({ allowed: reachedBy(status) }));
  const actions = isRunning ? [cancel] : isPaused ? [goOn] : [];
  if (!play.isEnd) return { ...partwayCaption(play, status, turn), actions };
  if (isRunning) return { ...runningCaption(play, status), actions };
  const note = status.state !== 'trapped' && unreachedNote(state.playhead, status.moves, isPaused);
  return { ...withNotes(endCaption(play, status), [note]), actions };
}

/** A placing game can tell only of the squares that are settled. */
function explain({ answers, status }: Play, square: Square | undefined, slot: string): Explanation | undefined {
  if (!square || !status || (status.rings !== null && !contains(status.bounds, square))) return undefined;
  return answers.current('explain', [square], { slot, version: status.moves }) ?? undefined;
}

/** Outlines a square, and joins an empty one to the pieces on show that keep the players off it. */
function paintExplanation(draw: DrawContext, { state, move }: Play, { square, taken, keptOffBy }: Explanation): void {
  for (const piece of taken ? [] : keptOffBy.flat().filter((landing) => landing.move <= move)) {
    leapLine(draw, piece.square, square, draw.palette.surface);
    leapLine(draw, piece.square, square, colourOf(state.colours, piece.player), true);
  }
  outline(draw, square, draw.palette.accent);
}

export function gameFrame(state: FigureState<GameTypes>, answers: Answers<GameSession>): Frame<GameTypes> {
  const { settings, local } = state;
  const play = playOf(state, answers);
  const { status } = play;
  const phase = phaseOf(play);
  const turn = (settings.turn === 'place' ? placingPicture : leapingPicture)(play);
  const { picture, paint } = turn;
  const explained = state.resolution ? undefined : explain(play, local.pinned ?? state.hovered, 'card');
  const underCursor = explain(play, state.cursor, 'cursor');
  return {
    phase,
    result: status && phase === 'answered' && !play.isPaused ? resultOf(status) : undefined,
    isCostly: !!status && status.squares > costlySquares[settings.turn],
    keepsSession: !!status && reachedBy(status) > unaskedGoal(settings),
    picture: {
      ...picture,
      timeline: { unit: 'move', label: 'Move', count: play.move, isLogarithmic: settings.turn === 'place' },
      paint(painter, palette) {
        const draw = { painter, viewport: picture.viewport, palette };
        paint(draw);
        if (explained) paintExplanation(draw, play, explained);
      },
    },
    caption: captionOf(play, turn),
    card: explained && { text: describeSquare(play, explained), actions: local.pinned && [] },
    origin: local.pinned ?? picture.piece ?? [0, 0],
    cursorText: underCursor && describeSquare(play, underCursor),
    facts: { status },
    tap: (figure, square) => figure.setLocal({ pinned: isSameSquare(square, local.pinned) ? undefined : square }),
    dismiss: (figure) => figure.setLocal({ pinned: undefined }),
  };
}
