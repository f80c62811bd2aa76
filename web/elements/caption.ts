export interface Action {
  label: string;
  run(): void;
  disabled?: boolean;
}

/** A square, named in a list. */
export interface Chip {
  text: string;
  state?: 'chosen' | 'taken';
  /** Why it is taken: "move 12". */
  note?: string;
}

/** A figure in words. The element shows it compactly; the page shows the same, larger. */
export interface Caption {
  /** The answer, with no full stop. */
  headline: string;
  detail?: string;
  chips?: Chip[];
  /** Every digit of a count that `detail` rounds. */
  exactCount?: string;
  /** The distance that a heat map's last colour stands for. */
  legend?: number;
  /** The share of a long job that is done. */
  progress?: number;
  /** It changes too fast to be read aloud. */
  restless?: boolean;
  actions?: Action[];
}

/** What is known of the square that the reader points at. */
export interface Inspection {
  text: string;
  actions?: Action[];
}

/** Something that can be played and scrubbed. */
export interface Timeline {
  at: number;
  length: number;
  /** Together they name the place on show: "Move 12". */
  stage: string;
  count: number;
  /** What one tick is called. */
  unit: string;
}
