/** `'b1'`, `'1,0'` or `[1, 0]`. */
export type SquareInput = string | readonly number[];
/** `'knight'`, `'knight+0,2'`, `[2, 3]`, or a list of names and leaps. */
export type PieceInput = string | readonly number[] | readonly (string | readonly number[])[];
/** `1000000`, `'1,000,000'` or `'1e6'`. */
export type NumberInput = number | bigint | string;

export interface Progress {
  /** Searched or visited so far. */
  squares: number;
  /** Walks only. */
  moves?: number;
}

export interface JobOptions {
  /** Rejects the job with the signal's reason. */
  signal?: AbortSignal;
  /** Called about ten times a second while a long job runs. */
  onProgress?: (progress: Progress) => void;
}
