// Shares a table's rows out among the pool's workers in batches, and puts their outcomes back in order.

import type { Call } from '../../engine/calls.ts';
import { poolSize } from '../../engine/session.ts';
import { SettingError } from '../../settings/errors.ts';
import type { WalkQuestion } from '../walk/schema.ts';
import type { RowOutcome, TableSession, Totals } from './session.ts';

export const rowsAtOnce = 512;
/** A batch is sized to take about this long: its messages then cost little, and no worker idles long at the end. */
const batchMs = 50;
/** How long a batch's settings may take to read. A long formula with k in it is parsed again for each row. */
const readingMs = 15;

/** A row's outcome, or the reason why its settings cannot be read. */
type Found = RowOutcome | SettingError;

const sumOf = (a: Totals, b: Totals): Totals => ({ squares: a.squares + b.squares, moves: a.moves + b.moves });

export class RowFinder {
  /** The rows that have been found and not yet taken, by their indices. */
  private readonly found = new Map<number, Found>();
  /** For each row, 1 if it is in a batch or has been found. */
  private readonly isAsked: Uint8Array;
  private readonly batches = new Set<Promise<void>>();
  /** The first batches have one row each, so that a few long walks are spread over all the workers. */
  private batchSize = 1;
  private taken: Totals = { squares: 0, moves: 0 };
  private reportedMoves = 0;

  /** `next` is the index of the first row to find, and `length` is the table's. */
  constructor(
    private readonly call: Call<WalkQuestion, TableSession>,
    private readonly changesAt: (index: number) => Partial<WalkQuestion>,
    private next: number,
    length: number,
  ) {
    this.isAsked = new Uint8Array(length);
  }

  /** Gives the next rows, at least one. Batches are begun only during this call, so an unread table comes to rest. */
  async take(): Promise<Found[]> {
    this.share();
    while (!this.found.has(this.next)) {
      await Promise.race(this.batches);
      if (!this.found.has(this.next)) this.share();
    }
    const rows: Found[] = [];
    for (; this.found.has(this.next); this.next++) {
      const row = this.found.get(this.next) as Found;
      this.found.delete(this.next);
      rows.push(row);
      if (row && 'status' in row) this.taken = sumOf(this.taken, row.status);
    }
    this.report(this.taken);
    return rows;
  }

  /** Gives each free worker the first rows that nobody has, up to a little way past the reader. */
  private share(): void {
    const workers = poolSize();
    const end = Math.min(this.isAsked.length, this.next + 2 * workers * rowsAtOnce);
    while (this.batches.size < workers) {
      const first = this.isAsked.indexOf(0, this.next);
      if (first < 0 || first >= end) return;
      const rows = this.read(first, Math.min(first + this.batchSize, end));
      if (!rows.length) return;
      const batch: Promise<void> = this.find(first, rows).then(() => void this.batches.delete(batch));
      // A failure also reaches the reader by the next `take`, which may never be called.
      batch.catch(() => {});
      this.batches.add(batch);
    }
  }

  /** Reads the settings of the rows from `first` towards `end`, and marks them as asked. */
  private read(first: number, end: number): Partial<WalkQuestion>[] {
    const deadline = performance.now() + readingMs;
    const rows: Partial<WalkQuestion>[] = [];
    for (let index = first; index < end && !this.isAsked[index]; index++) {
      this.isAsked[index] = 1;
      try {
        rows.push(this.changesAt(index));
      } catch (error) {
        if (!(error instanceof SettingError)) throw error;
        this.found.set(index, error);
        break;
      }
      if (performance.now() > deadline) break;
    }
    return rows;
  }

  private async find(first: number, rows: Partial<WalkQuestion>[]): Promise<void> {
    const askedAt = performance.now();
    const outcomes = await this.call.askWatching('outcomes', [first, rows], (walk) => {
      if (first === this.next) this.report(sumOf(this.taken, walk));
    });
    const { length } = outcomes;
    for (const [index, outcome] of outcomes.entries()) this.found.set(first + index, outcome);
    this.isAsked.fill(0, first + length, first + rows.length);
    const fitting = Math.ceil((length * batchMs) / (performance.now() - askedAt));
    this.batchSize = Math.min(fitting, 4 * length, rowsAtOnce);
  }

  /** A walk that moves to another worker begins again, but the progress that is reported never goes back. */
  private report(totals: Totals): void {
    if (totals.moves < this.reportedMoves) return;
    this.reportedMoves = totals.moves;
    this.call.report(totals);
  }
}
