import { expect, test, vi } from 'vitest';
import { cameraOnShow, look } from '../../web/figure/camera.ts';
import { edit } from '../../web/figure/settings.ts';
import {
  filmEnd,
  framesOf,
  gifLimits,
  obstacleTo,
  planFilm,
  shrunkTo,
  thinnedForGif,
} from '../../web/page/export/film.ts';
import { callsOf } from '../support/drawing.js';
import { openFigure, startFigure } from '../support/figure.js';
import { transcriptOf } from '../support/recording-painter.js';

const design = { shape: 'square', theme: 'light', title: '', hasCaption: true, hasLegend: true };
const rate = 10;
const pictureOf = (frame) => transcriptOf(callsOf(frame));

async function filmOf(figure) {
  const plan = await planFilm(figure, design, rate);
  const frames = [];
  for await (const frame of framesOf(figure, plan, {})) frames.push(frame);
  return { plan, frames };
}

test('a film steps evenly from the start at the reader’s speed, and holds its end for two seconds', async () => {
  const figure = await openFigure('#path?from=a1&to=h8&move=3');
  figure.update(edit, { speed: String(5) });
  const { playheads } = await planFilm(figure, design, rate);
  const hops = Array.from({ length: 12 }, (_, index) => index / 2);
  expect(playheads.map(({ position }) => position)).toEqual([...hops, ...Array(2 * rate).fill(Infinity)]);
});

test.each(['#path?from=a1&to=h8&show=search', '#walk?limit=40', '#game?rings=4', '#game?turn=leap&limit=30'])(
  'the film of %s has every frame, ends on the finished figure, and leaves the figure as it was',
  async (link) => {
    const figure = await openFigure(link);
    const { state } = figure;
    const { plan, frames } = await filmOf(figure);
    const first = await figure.still({ playhead: { position: 0, playing: true, speed: 0 } });
    expect(frames.reduce((sum, [, count]) => sum + count, 0)).toBe(plan.playheads.length);
    expect(pictureOf(frames[0][0])).toEqual(pictureOf(first));
    expect(pictureOf(frames.at(-1)[0])).toEqual(pictureOf(figure.frame));
    expect(frames.at(-1)[1]).toBeGreaterThan(rate / 2);
    expect(figure.state).toBe(state);
  },
);

test('the camera glides where the figure’s own framing would jump', async () => {
  const figure = await openFigure('#walk?limit=300');
  figure.update(edit, { speed: String(1500) });
  const pictures = (await filmOf(figure)).frames.map(([{ picture }]) => picture);
  const spans = pictures.map(({ viewport }) => viewport.camera.span);
  expect(pictures[1].home.span).toBeGreaterThan(1.5 * spans[1]);
  expect(new Set(spans).size).toBeGreaterThan(6);
  expect(spans.at(-1)).toBe(cameraOnShow(figure).span);
});

test('a close-up that would miss the start is given up, unless the reader chose it', async () => {
  const cameraOf = async (figure) => (await filmEnd(figure)).camera;
  expect(await cameraOf(await openFigure('#walk?view=0,0,9'))).toMatchObject({ span: 9 });
  const figure = await openFigure('#walk?view=10,23,9');
  expect(await cameraOf(figure)).toBeNull();
  figure.update(look, { x: 10, y: 23, span: 9 });
  expect(await cameraOf(figure)).toMatchObject({ y: 23 });
  figure.update(look, { x: 0, y: 0, span: 9 }, { isCloseUp: true });
  expect(await cameraOf(figure)).toBeNull();
});

test('a figure with no film, or none yet, says so', async () => {
  expect(obstacleTo(await openFigure('#path?from=a1'))).toMatch(/Nothing moves/);
  expect(obstacleTo(startFigure('#walk'))).toMatch(/once the figure has been worked out/);
  expect(obstacleTo(await openFigure('#path?from=a1&to=h8'))).toBeUndefined();
});

test('a film of over two minutes is refused before any frame is drawn', async () => {
  const figure = await openFigure('#walk');
  figure.update(edit, { speed: String(17) });
  expect(obstacleTo(figure)).toBeUndefined();
  figure.update(edit, { speed: String(16) });
  expect(obstacleTo(figure)).toMatch(/over 2 minutes/);
  await expect(planFilm(figure, design, 1)).rejects.toThrow('over 2 minutes');
});

test('making a film does not have the screen drawn again', async () => {
  const figure = await openFigure('#walk?limit=40');
  let updates = 0;
  figure.listen({ onUpdate: () => updates++ });
  await filmOf(figure);
  expect(updates).toBe(0);
});

test('planning a film reports its progress at every frame', async () => {
  const figure = await openFigure('#path?from=a1&to=h8&speed=5');
  const shares = [];
  await planFilm(figure, design, rate, undefined, (share) => shares.push(share));
  expect(shares).toEqual(Array.from({ length: 12 }, (_, index) => index / 12));
});

test.each([
  [10, 0, 20],
  [25.8, 0, 12.5],
  [60, 0, 100 / 18],
  [60, 10, 10],
])('a GIF of %d seconds, with a least rate of %d, has %d frames a second', (seconds, leastRate, thinnedRate) => {
  const moving = Array.from({ length: 20 * (seconds - 2) }, (_, index) => ({ position: index / 20, playing: true }));
  const playheads = [...moving, ...Array(40).fill({ position: Infinity, playing: false })];
  const thinned = thinnedForGif({ rate: 20, playheads }, leastRate);
  expect(thinned.rate).toBe(thinnedRate);
  expect(thinned.playheads.length <= gifLimits.frames).toBe(!leastRate);
  expect(thinned.playheads.length / thinned.rate).toBeCloseTo(seconds, 0);
  expect(thinned.playheads[7].position).toBeCloseTo(7 / thinnedRate);
  expect(thinned.playheads.at(-1)).toBe(playheads.at(-1));
});

test.each([
  [15e6, 1],
  [50e6, 2],
])('a GIF of %d bytes is encoded %d times to fit', async (bytes, attempts) => {
  const encode = vi.fn(async (scale) => ({ size: bytes * scale ** 2 }));
  expect((await shrunkTo(gifLimits.bytes, encode)).size).toBeLessThanOrEqual(15e6);
  expect(encode).toHaveBeenCalledTimes(attempts);
});

test('a fast film is planned from one frame a second, and its end', async () => {
  const figure = await openFigure('#walk?speed=1000');
  const { playheads, wordings } = await planFilm(figure, design, rate);
  expect([playheads.length, wordings.length]).toEqual([21 + 2 * rate, 4]);
  expect(wordings.at(-1).title).toBe('Trapped on 2084');
});
