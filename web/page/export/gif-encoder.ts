import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { contextOf } from '../../view/canvas-painter.ts';
import { BlobFile } from './blob-file.ts';
import type { Encoder, Timing } from './encoder.ts';

/** The disposal method that leaves a frame in place, to show through the next. */
const keepFrame = 1;

/** Each frame has its own colours, and holds only the pixels that have changed. */
export async function gifEncoder(canvas: HTMLCanvasElement, { rate }: Timing): Promise<Encoder> {
  const { width, height } = canvas;
  // Only the first request for a context may give it settings.
  canvas.getContext('2d', { willReadFrequently: true });
  const gif = GIFEncoder();
  const file = new BlobFile();
  let before: Uint32Array | undefined;

  function flush(): void {
    file.write(gif.stream.bytesView());
    gif.stream.reset();
  }

  return {
    async add(frames) {
      const { data } = contextOf(canvas).getImageData(0, 0, width, height);
      const pixels = new Uint32Array(data.buffer);
      const colours = quantize(data, 255);
      const indices = applyPalette(data, colours);
      const transparentIndex = colours.length;
      for (let i = 0; before && i < pixels.length; i++) if (pixels[i] === before[i]) indices[i] = transparentIndex;
      gif.writeFrame(indices, width, height, {
        palette: [...colours, [0, 0, 0]],
        delay: (1000 * frames) / rate,
        transparent: !!before,
        transparentIndex,
        dispose: keepFrame,
      });
      before = pixels;
      flush();
    },
    async finish() {
      gif.finish();
      flush();
      return file.toBlob('image/gif');
    },
    async cancel() {},
  };
}
