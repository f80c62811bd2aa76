/** A `Painter` that keeps its `calls`, each as its name and then its arguments. */
export function recordingPainter() {
  const calls = [];
  const methods = ['boxes', 'polygons', 'lines', 'disc', 'text', 'icon', 'image'].map((name) => [
    name,
    (...args) => void calls.push([name, ...args]),
  ]);
  return { calls, within: (_box, paint) => paint(), ...Object.fromEntries(methods) };
}

export function pixelsOf(raster) {
  const pixels = new Uint32Array(raster.width * raster.height);
  raster.fill(pixels);
  return pixels;
}

function written(value) {
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  if (Array.isArray(value)) return `[${value.map(written).join(' ')}]`;
  return value?.fill ? `${value.width}x${value.height} [${pixelsOf(value).join(' ')}]` : String(value);
}

/** Writes a line for each call that draws something, so that two pictures can be compared to a hundredth of a pixel. */
export const transcriptOf = (calls) =>
  calls.filter(([, first]) => first.length !== 0).map((call) => call.map(written).join(' '));
