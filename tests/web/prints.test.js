// Checks the PNG that is written in bands, and the picture of a whole game at one pixel a square.
import { crc32, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { wholeBoard, wholeBoardPictures } from '../../web/kinds/game/plane/page/whole-board.ts';
import { PngWriter } from '../../web/page/export/png-writer.ts';
import { around, forEachSquare, indexIn } from '../../web/view/geometry.ts';
import { defaultPalette } from '../../web/view/palette.ts';
import { openFigure } from '../support/figure.js';
import { pixelsOf, recordingPainter } from '../support/recording-painter.js';

/** Reads a PNG's chunks, and checks each one's CRC. */
async function chunksOf(blob) {
  const bytes = Buffer.from(await blob.arrayBuffer());
  expect(bytes.toString('latin1', 0, 8)).toBe('\x89PNG\r\n\x1a\n');
  const chunks = {};
  for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const end = at + 8 + bytes.readUInt32BE(at);
    expect(bytes.readUInt32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)));
    const type = bytes.toString('latin1', at + 4, at + 8);
    chunks[type] = [...(chunks[type] ?? []), bytes.subarray(at + 8, end)];
  }
  return Object.fromEntries(Object.entries(chunks).map(([type, parts]) => [type, Buffer.concat(parts)]));
}

test.each([
  ['noise', (x, y, channel) => Math.imul(x * 7919 + y * y * 104_729 + channel, x * x + y + 0x9e3779b1) >>> 24],
  ['flat stripes', (x, y, channel) => (x > 600 || y % 500 > 250 ? 200 : channel)],
])('a PNG of %s that is written in bands and parts reads back as it was', async (_, valueAt) => {
  const [width, height, bandRows] = [1000, 770, 110];
  const imageOf = (left, across, top) => ({
    width: across,
    data: Uint8ClampedArray.from({ length: 4 * across * bandRows }, (_, at) =>
      valueAt(left + ((at >> 2) % across), top + Math.floor(at / 4 / across), at % 4),
    ),
  });
  const file = new PngWriter([width, height], 11_811.02);
  for (let top = 0; top < height; top += bandRows) {
    const images = [imageOf(0, 700, top), imageOf(700, 300, top)];
    file.addRows(images, 0, 7);
    file.addRows(images, 7, bandRows - 7);
  }
  const chunks = await chunksOf(file.finish());
  expect(Object.keys(chunks)).toEqual(['IHDR', 'pHYs', 'IDAT', 'IEND']);
  expect(chunks.IHDR.toString('hex')).toBe('000003e8000003020802000000');
  expect(chunks.pHYs.toString('hex')).toBe('00002e2300002e2301');
  const rows = inflateSync(chunks.IDAT);
  const stride = 3 * width + 1;
  let wrong = 0;
  for (let at = 0; at < rows.length; at++) {
    const [column, y] = [(at % stride) - 1, Math.floor(at / stride)];
    if (column >= 0 && y) rows[at] += rows[at - stride];
    wrong += Number(rows[at] !== (column < 0 ? 2 : valueAt(Math.floor(column / 3), y, column % 3)));
  }
  expect([rows.length, wrong]).toEqual([stride * height, 0]);
});

/** Draws a whole board in two parts side by side, and gives each pixel as a colour, or `null` where none is drawn. */
async function wholeBoardOf(figure) {
  const artwork = wholeBoard(figure, figure.frame.facts.status, defaultPalette(false), figure);
  const [width, height] = artwork.size;
  const rows = Array.from({ length: height }, () => []);
  for (const part of [
    [0, 0, 4, height],
    [4, 0, width - 4, height],
  ]) {
    const painter = recordingPainter();
    (await artwork.fetch(1, undefined, part))(painter);
    const bytes = Buffer.from(pixelsOf(painter.calls.find(([name]) => name === 'image')[1]).buffer);
    for (let at = 0; at < bytes.length; at += 4) {
      rows[Math.floor(at / 4 / part[2])].push(bytes[at + 3] ? bytes.readUIntBE(at, 3) : null);
    }
  }
  return rows;
}

test.each([
  ['grid=go', 0, [0x17171b, 0xf4f2ec]],
  ['numbering=hexagonal&palette=123456', 0.5, [0x123456, 0xd62728]],
])('at one pixel a square, a game with %s has each piece in its place and colour', async (settings, lean, colours) => {
  const figure = await openFigure(`#game?rings=6&${settings}`);
  const area = around([0, 0], 6);
  const { owners } = await figure.ask('squares', area);
  const expected = Array.from({ length: 13 }, () => Array(13).fill(null));
  forEachSquare(area, ([x, y]) => {
    if (lean && Math.abs(x + y) > 6) return;
    expected[6 - y][6 + x + Math.floor(lean * y)] = colours[owners[indexIn(area, [x, y])] - 1] ?? null;
  });
  expect(await wholeBoardOf(figure)).toEqual(expected);
});

test('a board too large for a pixel a square says so', async () => {
  const { state, frame } = await openFigure('#game?rings=1');
  const offerAt = (rings) => {
    const status = { ...frame.facts.status, rings, bounds: around([0, 0], rings) };
    return wholeBoardPictures({ state, frame: { facts: { ...frame.facts, status } } }, defaultPalette(false), 'game');
  };
  expect(offerAt(16_383).files.map(({ fileName }) => fileName)).toEqual(['game-32767x32767.png']);
  expect(offerAt(16_384)).toEqual({ files: [], note: expect.stringMatching(/too large.*32,769 × 32,769/) });
});
