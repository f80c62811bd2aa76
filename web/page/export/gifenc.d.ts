/** The package has no types. These are the parts in use. */
declare module 'gifenc' {
  /** Red, green and blue for each index. */
  type Colours = number[][];

  interface FrameOptions {
    palette: Colours;
    /** The frame's time in milliseconds, which the file rounds to tens. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Colours;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    stream: { bytesView(): Uint8Array<ArrayBuffer>; reset(): void };
  };
}
