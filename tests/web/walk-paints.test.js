import { describe, expect, test } from 'vitest';
import { positionOnShow, seek } from '../../web/figure/playback.ts';
import { edit } from '../../web/figure/settings.ts';
import { callsOf } from '../support/drawing.js';
import { openFigure, rest, tap } from '../support/figure.js';
import { classic, plainWalk } from '../support/walk-oracle.js';

/** The colours of the raster's pixels that lie in the picture. */
function pixelsInView(frame) {
  const [, { width, height, fill }, [left, top, across, down]] = callsOf(frame).find(([name]) => name === 'image');
  const pixels = new Uint32Array(width * height);
  fill(pixels);
  return pixels.filter((pixel, index) => {
    const at = [left + ((index % width) * across) / width, top + (Math.floor(index / width) * down) / height];
    return pixel && at.every((part) => part >= 0 && part < 512);
  });
}

const rangeOf = ({ labels }) => labels.map((label) => Number(label.replace('−', '-').replace(/[^-\d.]/g, '')));

/** The fill of the disc that each number stands on. */
const discsOf = (frame) =>
  new Map(callsOf(frame).flatMap((call, i, calls) => (call[0] === 'disc' ? [[calls[i + 1]?.[1], call[4]]] : [])));

describe.each(['time', 'lateness', 'direction'])('painted by %s', (paint) => {
  const link = `#walk?piece=gnu&limit=2000000&paint=${paint}`;

  test.each(['', '&view=400,300,300'])('a long walk%s has many colours', async (view) => {
    const pixels = pixelsInView((await openFigure(link + view)).frame);
    expect(new Set(pixels).size).toBeGreaterThan(paint === 'direction' ? 8 : 200);
  });

  test('scrubbing hides later moves, with no new raster', async () => {
    const figure = await openFigure(`${link}&view=400,300,300`);
    const sourceOf = ({ frame }) => callsOf(frame).find(([name]) => name === 'image')[1].source;
    const [source, count] = [sourceOf(figure), pixelsInView(figure.frame).length];
    figure.update(seek, 700_000);
    expect(sourceOf(await rest(figure))).toBe(source);
    expect(pixelsInView(figure.frame).length).toBeLessThan(0.7 * count);
  });
});

test('the legend of time spans the moves in view', async () => {
  const { legend } = (await openFigure('#walk?piece=wazir&limit=2000000&view=400,0,300')).frame.caption;
  // The wazir follows the spiral, so it is on ring r after about 4r² moves.
  const [low, high] = rangeOf(legend);
  expect(Math.abs(low - 4 * 250 ** 2)).toBeLessThan(1e5);
  expect(Math.abs(high - 4 * 550 ** 2)).toBeLessThan(1e5);
});

test('close up, each square has the colour that the legend gives its lateness', async () => {
  const { frame } = await openFigure('#walk?paint=lateness&move=12');
  const { legend } = frame.caption;
  const [low, high] = rangeOf(legend);
  const discs = discsOf(frame);
  for (const [move, number] of [...plainWalk(classic, [0, 0]).terms.entries()].slice(1, 12)) {
    const share = ((move - number) / Math.sqrt(number) - low) / (high - low);
    expect([share >= 0 && share <= 1, discs.get(String(number))]).toEqual([true, legend.ramp.colour(share)]);
  }
});

test('the legend’s arrows match the leaps', async () => {
  const { frame } = await openFigure('#walk?piece=wazir&paint=direction&limit=9');
  const { ramp, labels } = frame.caption.legend;
  const colourOf = (arrow) => ramp.colour(labels.findIndex((label) => label.endsWith(arrow)) / (labels.length - 1));
  expect(['2', '3', '4', '6'].map((number) => discsOf(frame).get(number))).toEqual([...'→↑←↓'].map(colourOf));
});

test('show=numbers has the numbers and nothing of the walk, and keeps the reader’s move', async () => {
  const figure = await openFigure('#walk?board=4&numbering=diagonal&move=3');
  figure.update(edit, { show: 'numbers', paint: 'direction' });
  const calls = callsOf((await tap(figure, [1, 2])).frame);
  const texts = calls.flatMap(([name, text]) => (name === 'text' ? [Number(text)] : []));
  expect(texts).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 18, 19, 25]);
  expect(calls.filter(([name]) => name === 'disc' || name === 'icon')).toEqual([]);
  expect([figure.frame.controls?.card.text, figure.frame.picture.timeline]).toEqual(['9 at (1, 2)', undefined]);
  figure.update(edit, { show: 'walk' });
  expect(positionOnShow(await rest(figure))).toBe(3);
});
