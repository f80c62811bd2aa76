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
import { BlobFile } from './blob-file.ts';
import type { Encoder, Timing } from './encoder.ts';

const chunkSize = 2 ** 20;
/** Fine lines under a moving camera need more than filmed scenes do. */
const quality = new Quality('very-high');

/** MP4 where the browser can encode H.264, which every site takes; else WebM. */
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
