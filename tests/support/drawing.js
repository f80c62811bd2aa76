import { crc32 } from 'node:zlib';
import { zlibSync } from 'fflate';
import { labelsOf } from '../../web/figure/caption.ts';
import { defaultColours } from '../../web/view/palette.ts';
import { SvgPainter } from '../../web/view/svg-painter.ts';
import { wrapText } from '../../web/view/text-layout.ts';
import { rest, startFigure } from './figure.js';
import { pixelsOf, recordingPainter } from './recording-painter.js';

/** A palette whose colours are their own names, or what `write` makes of those, so that a recording reads plainly. */
const paletteOf = (theme, write = (name) => name) => ({
  ...Object.fromEntries(Object.keys(defaultColours).map((name) => [name, write(name)])),
  isDark: theme === 'dark',
});

export function callsOf({ picture }, theme = 'light') {
  const painter = recordingPainter();
  picture.paint(painter, paletteOf(theme));
  return painter.calls;
}

/** Encodes a raster with fflate, whose bytes are the same on every machine. Those of Node's zlib are not. */
function pngUrlOf(raster) {
  const { width, height } = raster;
  const uint32 = (value) => Buffer.from(Uint32Array.of(value).buffer).swap32();
  function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
  }
  const bytes = new Uint8Array(pixelsOf(raster).buffer);
  const [noFilter, eightBitRgba] = [Buffer.of(0), Buffer.of(8, 6, 0, 0, 0)];
  const rows = Array.from({ length: height }, (_, y) => [noFilter, bytes.subarray(4 * width * y, 4 * width * (y + 1))]);
  const png = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), eightBitRgba])),
    chunk('IDAT', zlibSync(Buffer.concat(rows.flat()), { level: 9 })),
    chunk('IEND', Buffer.of()),
  ]);
  return `data:image/png;base64,${png.toString('base64')}`;
}

/** Lists what a frame says, each part after its name. */
function wordsOf({ caption, controls, picture: { timeline, animation } }, position) {
  const { headline, detail, chips = [], legend, actions = [] } = caption;
  const words = {
    headline,
    detail,
    chips: chips.map(({ text, state, note }) => [text, state, note].filter(Boolean).join(' ')).join('; '),
    legend: legend && labelsOf(legend).join('; '),
    actions: actions.map(({ label, disabled }) => (disabled ? `(${label})` : label)).join('; '),
    card: controls?.card?.text,
    timeline:
      timeline &&
      `${Math.floor(Math.min(position, animation.length))} of ${animation.length}, ${timeline.label} ${timeline.count}`,
  };
  return Object.entries(words).flatMap(([name, text]) => (text ? [`${name}: ${text}`] : []));
}

/** Gives an SVG file the palette's colours as custom properties. */
function withColours(svg, theme) {
  const properties = Object.entries(defaultColours).map(
    ([name, [light, dark]]) => `--${name}:${theme === 'dark' ? dark : light}`,
  );
  return svg.replace('</title>\n', `$&<style>svg{${properties.join(';')}}</style>\n`);
}

/** The words under a picture wrap by their count of letters, so that no font can change a recording. */
const type = { size: 12, leading: 17, margin: 8, lettersPerLine: 72, width: 512 };

/** The figure that a link opens as the text of an SVG file: its picture, and under that its words. */
export async function drawingOf(link, { theme, position = Infinity, playing = false, ...state } = {}) {
  const figure = await rest(startFigure(link));
  const frame = await figure.still({ ...state, playhead: { position, playing, speed: 0 } });
  const { width, height } = frame.picture.viewport;
  const lines = wordsOf(frame, position).flatMap((text) =>
    wrapText(text, (line) => line.length, type.lettersPerLine, Infinity),
  );
  const yOf = (row) => height + (row + 1) * type.leading;
  const sheet = { width: Math.max(width, type.width), height: yOf(lines.length) };
  const palette = paletteOf(theme, (name) => `var(--${name})`);
  const painter = new SvgPainter(sheet, pngUrlOf);
  painter.boxes([0, 0, sheet.width, sheet.height], palette.background);
  painter.within([0, 0, width, height], () => frame.picture.paint(painter, palette));
  for (const [row, line] of lines.entries()) {
    painter.text(line, type.margin, yOf(row), type.size, palette.text, 400, 'left');
  }
  return withColours(await painter.toBlob(link).text(), theme);
}
