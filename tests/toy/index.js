// The least that a kind can be: it marks the square that has a number.

import walkModule from '#wasm/walk';
import { sessionType } from '../../web/engine/session.ts';
import { aspectOf, viewportOf } from '../../web/figure/camera.ts';
import { bookmarkSchema } from '../../web/settings/bookmark.ts';
import { captionField } from '../../web/settings/caption.ts';
import { wholeNumber } from '../../web/settings/numbers.ts';
import { paintBoard } from '../../web/view/board-layer.ts';
import { cameraOn } from '../../web/view/camera.ts';
import { around } from '../../web/view/geometry.ts';
import { fillSquare } from '../../web/view/shapes.ts';
import program from './session.js?worker';

const board = around([0, 0], 2);

export const spotKind = {
  name: 'spot',
  boardName: 'Small board',
  schema: {
    number: { role: 'question', initial: () => 1, read: (text) => wholeNumber(text, 1, 25) },
    caption: captionField,
    ...bookmarkSchema,
  },
  sessions: sessionType(walkModule, program),
  local: {},
  frame(state, answers) {
    const square = answers.current('locate', []);
    const home = cameraOn(board, aspectOf(state));
    const viewport = viewportOf(state, home);
    function paint(painter, palette) {
      paintBoard({ painter, viewport, palette }, board);
      if (square) fillSquare({ painter, viewport, palette }, square, '#f0f', 1);
    }
    return {
      phase: square ? 'answered' : 'working',
      result: square,
      picture: { board, isBounded: true, home, viewport, paint },
      caption: { headline: square ? `${state.settings.number} is at ${square}` : 'Looking' },
      input: { origin: [0, 0] },
    };
  },
};
