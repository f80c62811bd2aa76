// The kind of `<knight-wave>`, and its frame.

import { type Answers, memo } from '../../figure/answers.ts';
import { withNotes } from '../../figure/caption.ts';
import { locateMarks, withMarks } from '../../figure/marks.ts';
import { type FigureKind, type FigureState, type Frame, withLocal } from '../../figure/model.ts';
import { forgetAllowance, runFrame } from '../../run/progress.ts';
import { isSameSquare, type Square } from '../../settings/square.ts';
import { capitalised } from '../../settings/text.ts';
import { around } from '../../view/geometry.ts';
import type { DrawContext, Painter } from '../../view/painter.ts';
import { outline } from '../../view/shapes.ts';
import { paintChart, walkerColours } from './chart.ts';
import { noLeapAnywhere, waveResult, waveSessions } from './functions.ts';
import { momentOf, type WaveMoment, type WaveTypes } from './moment.ts';
import { panesOf } from './panes.ts';
import { detailOf, layersOf, nightPalette, paintPane } from './picture.ts';
import type { Walker } from './question.ts';
import { waveSchema } from './schema.ts';
import type { SquareReading, WaveSession, WaveStatus } from './session.ts';
import { describeSquare, markedNote, waveCaption } from './words.ts';

const resultOf = memo(waveResult);
const refusalOf = memo<WaveStatus, ReturnType<typeof noLeapAnywhere>>(noLeapAnywhere);

function read(
  { answers, wave, time }: WaveMoment,
  square: Square | undefined,
  slot: string,
  isBlended = false,
): SquareReading | undefined {
  // In a film the last move's reading stays until the next arrives, so that the card does not blink.
  const [reading, args] = square && wave ? answers.latest('read', [Math.floor(time), square, isBlended], { slot }) : [];
  return isSameSquare(args?.[1], square) ? reading : undefined;
}

/** Names one of two panes, and parts it from the other. */
function paintHeading({ painter, viewport }: DrawContext, walker: Walker): void {
  const middle = viewport.width / 2;
  painter.boxes([0, 0, 3, viewport.height, viewport.width - 3, 0, 3, viewport.height], nightPalette.background);
  painter.lines([middle - 26, 17, middle + 26, 17], nightPalette.background, 22, 0.8);
  painter.text(capitalised(walker), middle, 17, 13, walkerColours[walker], 700);
}

export function waveFrame(state: FigureState<WaveTypes>, answers: Answers<WaveSession>): Frame<WaveTypes> {
  const { settings, local } = state;
  const moment = momentOf(state, answers);
  const { status, walkers } = moment;
  const { boxes, chart, pane: viewport, ...view } = panesOf(moment);
  const layers = layersOf(moment, viewport);
  const pointedAt = state.resolution
    ? undefined
    : read(moment, local.pinned ?? state.hovered, 'card', detailOf(viewport) === 'blended');
  const underCursor = read(moment, state.cursor, 'cursor');

  // This frame's picture is only what lies over every pane alike.
  const overlay: Frame<WaveTypes> = {
    ...runFrame(moment, resultOf),
    ...(status?.state === 'trapped' && { refusal: refusalOf(status), result: undefined }),
    picture: {
      ...view,
      viewport,
      animation: status && { length: status.moves, speed: moment.speed },
      timeline: { unit: 'move', label: 'Move', count: Math.floor(moment.time) },
      paint(painter, palette) {
        if (pointedAt) outline({ painter, viewport, palette }, pointedAt.square, palette.text);
      },
    },
    caption: withNotes(waveCaption(moment, layers.snapshot), [
      markedNote(moment, layers.terrain),
      layers.highlight?.note,
    ]),
    spoken: { cursor: underCursor && describeSquare(moment, underCursor) },
    input: {
      origin: local.pinned ?? moment.wave?.start ?? [0, 0],
      tap: (shown, _, square) => withLocal(shown, { pinned: isSameSquare(square, local.pinned) ? undefined : square }),
      dismiss: (shown) => withLocal(shown, { pinned: undefined }),
    },
    controls: {
      card: pointedAt && {
        text: describeSquare(moment, pointedAt),
        y: viewport.y(pointedAt.square[1]),
        actions: local.pinned && [],
      },
    },
    facts: { status },
  };
  const frame = withMarks(overlay, chart ? { ...state, margins: [0, 0] } : state, locateMarks(settings.marks, answers));

  function paint(painter: Painter): void {
    const draw = { painter, viewport, palette: nightPalette };
    for (const [index, box] of boxes.entries()) {
      painter.within(box, () => {
        paintPane(draw, moment, layers, index);
        frame.picture.paint(painter, nightPalette);
        if (walkers.length > 1) paintHeading(draw, walkers[index] as Walker);
      });
    }
    if (chart) painter.within(chart, () => paintChart(painter, [chart[2], chart[3]], moment, layers.snapshot));
  }
  return { ...frame, picture: { ...frame.picture, viewport: view.viewport, paint } };
}

/** Where a quantum or a random piece may be after some moves. */
export const waveKind: FigureKind<WaveTypes> = {
  name: 'wave',
  boardName: 'Numbered board of chances',
  isFilm: true,
  schema: waveSchema,
  sessions: waveSessions('everything'),
  local: {},
  frame: waveFrame,
  nameSquare: async (figure, square) => String((await figure.ask('numbers', around(square, 0)))[0]),
  onChange: (state, change) =>
    forgetAllowance(change.isNewQuestion ? withLocal(state, { pinned: undefined }) : state, change),
};
