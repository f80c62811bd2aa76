import type { Answers } from '../../../figure/answers.ts';
import { locateMarks, withMarks } from '../../../figure/marks.ts';
import { type FigureState, type Frame, withLocal } from '../../../figure/model.ts';
import { runFrame } from '../../../run/progress.ts';
import { contains, isSameSquare, type Square } from '../../../settings/square.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { colourOf } from '../../../view/player-colours.ts';
import { leapLine, outline } from '../../../view/shapes.ts';
import { gameResult, playOf } from '../shared/play.ts';
import { captionOf } from '../shared/words.ts';
import type { Explanation } from './answers.ts';
import type { GameTypes, Play } from './kind-types.ts';
import { leapingPicture } from './leaping-picture.ts';
import { placingPicture } from './placing-picture.ts';
import type { PlaneSession } from './session.ts';
import { describeSquare, partwayCaption } from './words.ts';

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

export function gameFrame(state: FigureState<GameTypes>, answers: Answers<PlaneSession>): Frame<GameTypes> {
  const { settings, local } = state;
  const play = { ...playOf(state, (goal) => answers.job('run', [goal])), state, answers };
  const { status } = play;
  const turn = (settings.turn === 'place' ? placingPicture : leapingPicture)(play);
  const { picture, paint } = turn;
  const explained = state.resolution ? undefined : explain(play, local.pinned ?? state.hovered, 'card');
  const underCursor = explain(play, state.cursor, 'cursor');
  const frame: Frame<GameTypes> = {
    ...runFrame(play, gameResult),
    picture: {
      ...picture,
      timeline: { unit: 'move', label: 'Move', count: play.move, isLogarithmic: settings.turn === 'place' },
      paint(painter, palette) {
        const draw = { painter, viewport: picture.viewport, palette };
        paint(draw);
        if (explained) paintExplanation(draw, play, explained);
      },
    },
    caption: captionOf(play, (known) => partwayCaption(play, known, turn)),
    spoken: { cursor: underCursor && describeSquare(play, underCursor) },
    input: {
      origin: local.pinned ?? picture.piece ?? [0, 0],
      tap: (shown, _, square) => withLocal(shown, { pinned: isSameSquare(square, local.pinned) ? undefined : square }),
      dismiss: (shown) => withLocal(shown, { pinned: undefined }),
    },
    controls: { card: explained && { text: describeSquare(play, explained), actions: local.pinned && [] } },
    facts: { status },
  };
  return withMarks(frame, state, locateMarks(settings.marks, answers));
}
