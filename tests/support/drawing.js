import { rest, startFigure } from './figure.js';
import { recordingPainter, transcriptOf } from './recording-painter.js';

/** Each colour is its own name, so that a recording reads plainly. */
const paletteOf = (theme) => new Proxy({}, { get: (_, name) => (name === 'isDark' ? theme === 'dark' : name) });

export function callsOf({ picture }, theme = 'light') {
  const painter = recordingPainter();
  picture.paint(painter, paletteOf(theme));
  return painter.calls;
}

/** The words and the painter's calls of the figure that a link opens, as text. */
export async function drawingOf(link, { theme, position = Infinity, playing = false, ...state } = {}) {
  const figure = await rest(startFigure(link));
  const frame = await figure.still({ ...state, playhead: { position, playing, speed: 0 } });
  const { headline, detail, chips = [], legend, actions = [] } = frame.caption;
  const { timeline, animation } = frame.picture;
  const at = Math.floor(Math.min(position, animation.length));
  const words = {
    headline,
    detail,
    chips: chips.map(({ text, state, note }) => [text, state, note].filter(Boolean).join(' ')).join('; '),
    legend: legend?.moves,
    actions: actions.map(({ label, disabled }) => (disabled ? `(${label})` : label)).join('; '),
    card: frame.card?.text,
    timeline: timeline && `${at} of ${animation.length}, ${timeline.label} ${timeline.count}`,
  };
  const said = Object.entries(words).flatMap(([name, text]) => (text ? [`${name}: ${text}`] : []));
  return [link, ...said, '', ...transcriptOf(callsOf(frame, theme)), ''].join('\n');
}
