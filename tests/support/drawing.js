import { PathFigure } from '../../web/elements/path/figure.ts';
import { WalkFigure } from '../../web/elements/walk/figure.ts';
import { pathSchema } from '../../web/kinds/path/schema.ts';
import { walkSchema } from '../../web/kinds/walk/schema.ts';
import { readLink } from '../../web/settings/link.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { Viewport } from '../../web/view/viewport.ts';
import { recordingPainter, transcriptOf } from './recording-painter.js';

const kinds = { path: [PathFigure, pathSchema], walk: [WalkFigure, walkSchema] };

/** Each colour is its own name, so that a recording reads plainly. */
const paletteOf = (theme) => new Proxy({}, { get: (_, name) => (name === 'isDark' ? theme === 'dark' : name) });

// Rasters are painted through a canvas, of which this is as much as they use.
globalThis.ImageData = class {
  constructor(width, height) {
    Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
  }
};
function createElement() {
  const canvas = { getContext: () => ({ putImageData: ({ data }) => Object.assign(canvas, { pixels: data }) }) };
  return canvas;
}

/** The words and the painter's calls of the figure that a link opens, as text. */
export async function drawingOf(link, { size = [512, 512], theme, position, playing, hovered, resolution } = {}) {
  const { puzzle, values } = readLink(link);
  const [Figure, schema] = kinds[puzzle];
  const settings = readOptions(schema, values);
  const stage = { camera: settings.view, moveTo() {}, jump() {} };
  const figure = new Figure({ stage, changed() {}, isWrong: () => false });
  figure.configure(settings, { touched: new Set(), byReader: false });
  figure.setAwake(true);
  figure.hovered = hovered;
  if (position !== undefined) Object.assign(figure.playhead, { position, playing: !!playing });
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!figure.isAnswered) continue;
    const painter = recordingPainter();
    const viewport = new Viewport(stage.camera ?? figure.home(size[0] / size[1]), ...size);
    globalThis.document = { createElement };
    figure.paint({ painter, viewport, palette: paletteOf(theme), fineness: resolution });
    delete globalThis.document;
    const { headline, detail, chips = [], legend, actions = [] } = figure.caption();
    const card = figure.inspection?.()?.text;
    if (figure.isFetching || (figure.answer?.isFound && figure.answer.count === undefined)) continue;
    const timeline = figure.timeline();
    figure.setAwake(false);
    const words = {
      headline,
      detail,
      chips: chips.map(({ text, state, note }) => [text, state, note].filter(Boolean).join(' ')).join('; '),
      legend,
      actions: actions.map(({ label, disabled }) => (disabled ? `(${label})` : label)).join('; '),
      card,
      timeline: timeline && `${timeline.at} of ${timeline.length}, ${timeline.stage} ${timeline.count}`,
    };
    const said = Object.entries(words).flatMap(([name, text]) => (text ? [`${name}: ${text}`] : []));
    return [link, ...said, '', ...transcriptOf(painter.calls), ''].join('\n');
  }
}
