// Writes a PNG a few rows at a time, so that a picture far larger than any canvas needs no more memory than its rows.

import { Zlib } from 'fflate/browser';
import type { Size } from '../../view/viewport.ts';

const crcTable = Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) crc = (crc >>> 8) ^ (crcTable[(crc ^ byte) & 255] as number);
  return ~crc;
}

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((bits) => (value >>> bits) & 255);

function chunk(type: string, data: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crcOf(bytes.subarray(4, -4))), data.length + 8);
  return bytes;
}

const signature = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** The header's bytes for 8 bits to a channel, red, green and blue, and no interlacing. */
const rgbFormat = [8, 2, 0, 0, 0];
/** This filter stores each byte less the one above it, so that the many rows that repeat become zeros. */
const upFilter = 2;
/** The unit of a `pHYs` chunk that says how large the picture prints. */
const perMetre = 1;
/** Compressed bytes are gathered into a Blob, which the browser may keep on disk, once there are this many. */
const bytesPerBlob = 1 << 20;

/** An opaque PNG file, whose rows are added from the top. */
export class PngWriter {
  private readonly blobs: Blob[] = [];
  private chunks: Uint8Array<ArrayBuffer>[];
  private chunkBytes = 0;
  private readonly above: Uint8Array;
  private readonly zlib = new Zlib({ level: 3 }, (data) => this.addData(data));

  constructor(
    private readonly size: Size,
    pixelsPerMetre?: number,
  ) {
    this.above = new Uint8Array(3 * size[0]);
    this.chunks = [Uint8Array.from(signature), chunk('IHDR', [...size.flatMap(bigEndian), ...rgbFormat])];
    const density = pixelsPerMetre && bigEndian(Math.round(pixelsPerMetre));
    if (density) this.chunks.push(chunk('pHYs', [...density, ...density, perMetre]));
  }

  /** Adds `count` rows, from row `first` of some images of one height that lie side by side. Their alpha is ignored. */
  addRows(images: Pick<ImageData, 'width' | 'data'>[], first: number, count: number): void {
    const { above } = this;
    const filtered = new Uint8Array(count * (3 * this.size[0] + 1));
    for (let row = first, to = 0; row < first + count; row++) {
      filtered[to++] = upFilter;
      let column = 0;
      for (const { width, data } of images) {
        for (let from = 4 * width * row, end = from + 4 * width; from < end; from += 4) {
          for (let channel = 0; channel < 3; channel++) {
            const value = data[from + channel] as number;
            filtered[to++] = value - (above[column] as number);
            above[column++] = value;
          }
        }
      }
    }
    this.zlib.push(filtered);
  }

  finish(): Blob {
    this.zlib.push(new Uint8Array(), true);
    return new Blob([...this.blobs, ...this.chunks, chunk('IEND', [])], { type: 'image/png' });
  }

  private addData(data: Uint8Array): void {
    if (data.length) this.chunks.push(chunk('IDAT', data));
    this.chunkBytes += data.length;
    if (this.chunkBytes < bytesPerBlob) return;
    this.blobs.push(new Blob(this.chunks));
    this.chunks = [];
    this.chunkBytes = 0;
  }
}
