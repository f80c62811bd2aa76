/** Makes a file from what a canvas shows, a frame at a time. */
export interface Encoder {
  /** Takes the canvas as it stands, for this many frames. It resolves once there is room for more. */
  add(frames: number): Promise<void>;
  finish(): Promise<Blob>;
  /** Frees what an unfinished file holds. */
  cancel(): Promise<void>;
}

export interface Timing {
  /** Frames a second. */
  rate: number;
  /** In the whole film. */
  frames: number;
}

export type FilmFormat = 'video' | 'gif';

export type Encoders = Record<FilmFormat, (canvas: HTMLCanvasElement, timing: Timing) => Promise<Encoder>>;
