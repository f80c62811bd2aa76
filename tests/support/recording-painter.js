import { createHash } from 'node:crypto';

const digest = (data) => createHash('sha1').update(data).digest('hex').slice(0, 12);

function written(value) {
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  if (Array.isArray(value)) {
    const text = value.map(written).join(' ');
    return value.length > 16 ? `[${value.length} numbers ${digest(text)}]` : `[${text}]`;
  }
  if (value?.fill) {
    const pixels = new Uint32Array(value.width * value.height);
    value.fill(pixels);
    return `${value.width}x${value.height} ${digest(pixels)}`;
  }
  return String(value).length > 60 ? digest(value) : String(value);
}

/** A `Painter` that keeps its `calls`, each as its name and then its arguments. */
export function recordingPainter() {
  const calls = [];
  const methods = ['boxes', 'lines', 'disc', 'text', 'icon', 'image'].map((name) => [
    name,
    (...args) => void calls.push([name, ...args]),
  ]);
  return { calls, ...Object.fromEntries(methods) };
}

/** A line for each call that leaves a mark. Long lists, and long runs of labels, stand as digests. */
export function transcriptOf(calls) {
  const isLabel = ([name]) => name === 'text' || name === 'disc';
  const lineOf = (call) =>
    call
      .map(written)
      .join(' ')
      .replace(/( undefined)+$/, '');
  const runs = [];
  for (const call of calls.filter(([, first]) => first.length !== 0)) {
    if (isLabel(call) && runs.length && isLabel(runs.at(-1)[0])) runs.at(-1).push(call);
    else runs.push([call]);
  }
  return runs.flatMap((run) => {
    const lines = run.map(lineOf);
    return run.length > 6 ? [lines[0], `and ${run.length - 1} more labels ${digest(lines.join())}`] : lines;
  });
}
