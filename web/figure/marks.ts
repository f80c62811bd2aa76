import type { Mark } from '../settings/marks.ts';
import { isSameSquare, type Square } from '../settings/square.ts';
import { counted } from '../settings/text.ts';
import { isOnBoard } from '../view/lattice.ts';
import { paintMarks } from '../view/mark-layer.ts';
import type { Answers } from './answers.ts';
import { withNotes } from './caption.ts';
import type { FigureState, Frame, KindTypes } from './model.ts';

/** `null` is a square that does not exist, and `undefined` one that has yet to be found. */
type Located = Mark<Square | null | undefined>;

/** Has the engine find numbered squares. While it does, the marks that were there before stay. */
export function locateMarks(
  marks: Mark<number>[],
  answers: Answers<{ locateAll(numbers: number[]): (Square | null)[] }>,
): Located[] {
  if (!marks.length) return [];
  const [squares, args] = answers.latest('locateAll', [marks.flatMap(({ ends }) => ends)]);
  const found = new Map(args?.[0].map((number, index) => [number, squares?.[index]]));
  return marks.map((mark) => ({ ...mark, ends: mark.ends.map((number) => found.get(number)) }));
}

const inWords = ({ names: [from, to], label }: Mark): string =>
  (to ? `arrow from ${from} to ${to}` : from) + (label && `: ${label}`);

/** Draws marks over a frame's picture, and describes them in words for screen readers. */
export function withMarks<K extends KindTypes>(frame: Frame<K>, state: FigureState<K>, marks: Located[]): Frame<K> {
  if (!marks.length) return frame;
  const { picture, caption } = frame;
  const cursor = frame.spoken?.cursor;
  const { viewport, board, piece } = picture;
  const known = marks.filter(({ ends }) => !ends.includes(undefined));
  const shown = known.filter((mark): mark is Mark<Square> =>
    mark.ends.every((end) => end && isOnBoard(viewport.lattice, board, end)),
  );
  const lost = known.length - shown.length;
  const underCursor = shown.filter(({ ends }) => ends.some((end) => isSameSquare(end, state.cursor))).map(inWords);
  return {
    ...frame,
    picture: {
      ...picture,
      paint(painter, palette) {
        picture.paint(painter, palette);
        paintMarks({ painter, viewport, palette, occupied: piece }, shown, state.margins);
      },
    },
    caption: withNotes(caption, [lost > 0 && `${counted(lost, 'mark')} ${lost > 1 ? 'lie' : 'lies'} off the board.`]),
    spoken: {
      marks: shown.length ? `Marked: ${shown.map(inWords).join('; ')}` : undefined,
      cursor: cursor && [cursor.replace(/\.$/, underCursor.length ? '' : '.'), ...underCursor].join('. Marked '),
    },
  };
}
