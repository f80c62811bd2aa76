import { expect, test } from 'vitest';
import { jump } from '../../web/figure/camera.ts';
import { advanced, play, positionOnShow } from '../../web/figure/playback.ts';
import { contains } from '../../web/settings/square.ts';
import { callsOf } from '../support/drawing.js';
import { actionsOf, openFigure, press } from '../support/figure.js';
import { transcriptOf } from '../support/recording-painter.js';
import { classic, plainWalk } from '../support/walk-oracle.js';

const rate = 30;

/** Every frame, made as for a video: from the playhead alone, with no glide. */
async function filmOf(link, size = [512, 512]) {
  const figure = await openFigure(link);
  const frames = [];
  for (let playhead = { position: 0, playing: true, speed: 0 }; ; ) {
    frames.push(await figure.still({ playhead, size }));
    if (!playhead.playing) return frames;
    playhead = advanced(playhead, 1 / rate, frames.at(-1).picture.animation);
  }
}

const textsOf = (frame) => callsOf(frame).flatMap(([name, text]) => (name === 'text' ? [text] : []));

test('the classic film numbers the board, says the rule, and names the trap’s squares, in about 25 seconds', async () => {
  const frames = await filmOf('#walk');
  const seconds = (headline) => frames.filter(({ caption }) => caption.headline === headline).length / rate;
  expect(Math.abs(frames.length / rate - 25)).toBeLessThan(1.5);
  for (const headline of ['Number the squares', 'Follow one rule']) expect(seconds(headline)).toBeGreaterThan(2);
  for (const headline of ['On 10, next 3', 'On 2467, next 2084']) expect(seconds(headline)).toBeGreaterThan(0.6);

  const written = textsOf(frames[1.5 * rate]);
  expect(written.length).toBeGreaterThan(5);
  expect(written).toEqual(written.map((_, index) => String(index + 1)));
  expect(written.length).toBeLessThan(textsOf(frames[2 * rate]).length);

  const { terms } = plainWalk(classic, [0, 0]);
  const takers = [1733, 1735, 1903, 1907, 2269, 2273, 2465, 2467].map((number) => terms.indexOf(number));
  expect(textsOf(frames.at(-2 * rate))).toEqual(
    expect.arrayContaining(takers.map((move) => `move ${move.toLocaleString('en-US')}`)),
  );
  expect(frames.slice(0, -1).filter((frame) => actionsOf({ frame })[0]?.id !== 'skip')).toEqual([]);
});

test.each([
  ['#walk', [640, 360]],
  ['#walk?numbering=diagonal', [360, 640]],
  ['#walk?piece=zebra&board=150', [512, 512]],
  ['#walk?board=5', [512, 512]],
  ['#walk?piece=gnu&limit=30000', [512, 512]],
])('the camera of %s never cuts, and keeps the piece in sight', async (link, size) => {
  const pictures = (await filmOf(link, size)).map(({ picture }) => picture);
  const steps = pictures.slice(1).map(({ home }, index) => {
    const { x, y, span } = pictures[index].home;
    return Math.hypot(home.x - x, home.y - y, home.span - span) / span;
  });
  expect(Math.max(...steps)).toBeLessThan(0.1);
  expect(steps.at(-1)).toBeLessThan(0.005);
  expect(pictures.filter(({ viewport, piece }) => !contains(viewport.squares, piece.map(Math.round)))).toEqual([]);
});

test('a chosen speed plays only the moves', async () => {
  const figure = await openFigure('#walk');
  const headlineAt = async (position) =>
    (await figure.still({ playhead: { position, playing: true, speed: 1 } })).caption.headline;
  expect([await headlineAt(0.1), await headlineAt(2014.9)]).toEqual(['On 1, next 10', 'On 2467, next 2084']);
});

test('while the film lingers on the trap, the move on show is the last', async () => {
  const figure = await openFigure('#walk?move=2014');
  for (figure.update(play, figure); !figure.frame.caption.headline.startsWith('Trapped'); ) figure.tick(0.1);
  expect([positionOnShow(figure), figure.state.playhead.playing]).toEqual([2015, true]);
});

test('Skip ends on the figure that the link opens', async () => {
  const figure = await openFigure('#walk');
  const opened = transcriptOf(callsOf(figure.frame));
  figure.update(play, figure);
  figure.tick(1);
  (await press(figure, 'skip')).update(jump);
  expect(transcriptOf(callsOf(figure.frame))).toEqual(opened);
});
