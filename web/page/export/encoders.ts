// Encodes a canvas's frames as a GIF or a video. This is a script of its own, so the page imports only its types.

import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import {
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  WebMOutputFormat,
} from 'mediabunny';
import { contextOf } from '../../view/canvas-painter.ts';

/** Makes a file from what a canvas shows, a frame at a time. */
export interface Encoder {
  /** Takes the canvas as it stands, for this many frames. It resolves once there is room for more. */
  add(frames: number): Promise<void>;
  finish(): Promise<Blob>;
  /** Frees what an unfinished file holds. */
  cancel(): Promise<void>;
}

export interface Timing {
  /** The frames in each second. */
  rate: number;
  /** The frames in the whole film. */
  frames: number;
}

export type FilmFormat = 'video' | 'gif';

export type Encoders = Record<FilmFormat, (canvas: HTMLCanvasElement, timing: Timing) => Promise<Encoder>>;

/** A file that is written in pieces. They are kept as a Blob, which is off the page's heap and can move to disk. */
export class BlobFile {
  private blob = new Blob();

  /** Writes a piece, which may replace earlier bytes or leave a gap, because a video's header is filled in last. */
  write(bytes: Uint8Array<ArrayBuffer>, position = this.blob.size): void {
    const { blob } = this;
    const gap = new Uint8Array(Math.max(0, position - blob.size));
    this.blob = new Blob([blob.slice(0, position), gap, bytes, blob.slice(position + bytes.length)]);
  }

  toBlob(type: string): Blob {
    return new Blob([this.blob], { type });
  }
}

/** The disposal method that leaves a frame in place, to show through the next. */
const keepFrame = 1;

/** Makes a GIF in which each frame has its own colours, and holds only the pixels that have changed. */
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

const chunkSize = 2 ** 20;
/** Fine lines under a moving camera need a higher bit rate than filmed scenes do. */
const quality = new Quality('very-high');

/** Makes an MP4 where the browser can encode H.264, which every site takes, and otherwise a WebM. */
export async function videoEncoder(canvas: HTMLCanvasElement, { rate, frames }: Timing): Promise<Encoder> {
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height, quality, frameRate: rate });
  if (!codec) throw new Error('This browser cannot make a video here. It can make a GIF.');
  // With its index at the front, a file plays while it loads. Reserving room for that keeps no frame in memory.
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat();
  const file = new BlobFile();
  const sink = new WritableStream<StreamTargetChunk>({ write: ({ data, position }) => file.write(data, position) });
  const output = new Output({ format, target: new StreamTarget(sink, { chunked: true, chunkSize }) });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: rate, maximumPacketCount: frames });
  await output.start();
  let added = 0;
  return {
    async add(count) {
      // Editors and upload forms expect a steady rate, so a held frame is repeated.
      for (const end = added + count; added < end; added++) await source.add(added / rate, 1 / rate);
    },
    async finish() {
      await output.finalize();
      return file.toBlob(format.mimeType);
    },
    cancel: () => output.cancel(),
  };
}
