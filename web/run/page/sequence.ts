// A run's terms as a sequence: what it is called, and how to read the terms round any move of it.

import type { JobOptions } from '../../engine/calls.ts';
import { faultError } from '../../settings/rule.ts';
import {
  differences,
  isDefault,
  type KindSchema,
  readSettings,
  type Schema,
  writeSetting,
} from '../../settings/schema.ts';
import type { TermChunk } from '../status.ts';

/** A list of a run's squares that can be shown and saved. */
export interface Sequence {
  /** How many terms it has, where that is known beforehand. */
  length?: number;
  /** Its published A-number, or else the start of its files' names. */
  aNumber?: string;
  stem: string;
  /** The index of its first term in a b-file. */
  offset: number;
  axes: string[];
  /** Its terms are a formula's values, so a CSV has a column for them besides the squares' numbers. */
  hasFormula: boolean;
  /** Its terms are not in the order of their moves, so its list cannot follow a film. */
  isUnordered?: boolean;
  /** The moves that the run makes, by which the progress of a list of unknown length is measured. */
  moves: number;
  /** Plays the run again from its start. */
  chunks(job: JobOptions): AsyncGenerator<TermChunk, void>;
  /** A run with one term for each move may have them on record, from the move `firstKept` on, and so need no replay. */
  record?: { firstKept: number; read(first: number, count: number): Promise<TermChunk> };
}

/** The most terms that a file holds, and that a run is played again for. */
export const mostTerms = 10_000_000;

/** A file's name has this many characters of each setting at most, since formulas and lists can be very long. */
const longestValue = 24;

/** Names a question for its files, by the settings that are not the defaults: `knightwalk-walk-piece-zebra-start-2`. */
export function stemOf<Question extends object>(
  kind: string,
  schema: KindSchema<Question>,
  question: Question,
): string {
  const fields = schema as Schema<Question>;
  // A preset only gives defaults, so the name spells out what it stands for.
  const spelt = { ...question, preset: null };
  const parts = differences(schema, readSettings(fields, () => null).settings, spelt, 'question')
    .filter((name) => !isDefault(fields, spelt, name))
    .map((name) => {
      const text = (writeSetting(fields, spelt, name) ?? '').slice(0, longestValue).replaceAll('*', 'x');
      return `${name}-${text.replace(/[^\w+-]+/g, '_').replace(/_$/, '')}`;
    });
  return ['knightwalk', kind, ...parts].join('-');
}

/** Some terms in a row, with the move that led to each. `first` terms come before them. */
export interface Excerpt {
  first: number;
  values: number[];
  moves: number[];
  /** No later term can be read: the sequence, or the part of it that is listed, ends here. */
  isLast?: boolean;
  /** Why it ends early, if it does. */
  error?: string;
}

/** The index in the sequence of an excerpt's last term by a move. It is `first - 1` if there is none. */
export function termAt({ first, moves }: Excerpt, move: number): number {
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((moves[middle] as number) <= move) low = middle + 1;
    else high = middle;
  }
  return first + low - 1;
}

/** An excerpt can be used for a move if it has this many terms on each side of it, which is more than a list shows. */
const margin = 64;
/** The terms that are read at once from a record, and that are kept as a sequence's opening. */
const pageLength = 512;
/** A replay keeps at least this many of its latest terms, and at most twice as many. */
const replayKept = 500_000;

/** Reads a sequence round one move after another, in bounded memory. It has one read under way at most. */
export class TermReader {
  /** The first terms, once they have been read. */
  opening?: Excerpt;
  /** The terms round the last move that was read. */
  excerpt?: Excerpt;
  private replay?: { chunks: AsyncGenerator<TermChunk, void>; read: Excerpt };
  private isReading = false;
  private readonly closing = new AbortController();

  /** Reads what is lacking for a move, and says whether it read anything. While a read is under way, it does nothing. */
  async follow(sequence: Sequence, wanted: number): Promise<boolean> {
    const { record } = sequence;
    const move = record && wanted < record.firstKept ? 0 : Math.min(wanted, sequence.moves);
    if (this.isReading || this.serves(sequence, move)) return false;
    this.isReading = true;
    try {
      this.opening ??= await this.around(sequence, 0);
      this.excerpt ??= this.opening;
      if (!this.serves(sequence, move)) this.excerpt = await this.around(sequence, move);
      // The opening of a walk that had only just begun is read again as it grows.
      if (!this.excerpt.first) this.opening = this.excerpt;
      else if (this.opening.values.length < 2 * margin && !this.opening.error)
        this.opening = await this.around(sequence, 0);
    } finally {
      this.isReading = false;
    }
    return !this.closing.signal.aborted;
  }

  close(): void {
    this.closing.abort();
    void this.replay?.chunks.return();
  }

  private serves({ length = Infinity, record }: Sequence, move: number): boolean {
    const { excerpt } = this;
    if (!excerpt) return false;
    if (record && move < record.firstKept) return !excerpt.first;
    const index = record ? move : termAt(excerpt, move);
    const end = excerpt.first + excerpt.values.length;
    const hasEarlier = !excerpt.first || Math.max(index - margin, record?.firstKept ?? 0) >= excerpt.first;
    return hasEarlier && (index + margin < end || end >= length || !!excerpt.isLast || !!excerpt.error);
  }

  private async around(sequence: Sequence, move: number): Promise<Excerpt> {
    const { record, length = Infinity } = sequence;
    if (!record || move < record.firstKept) return this.replayed(sequence, move);
    const first = Math.max(record.firstKept, move - 2 * margin);
    const { values, moves, status } = await record.read(first, Math.min(pageLength, length - first));
    const error = status.fault && faultError(status.fault).message;
    return { first, values: [...values], moves: [...moves], error };
  }

  private async replayed(sequence: Sequence, move: number): Promise<Excerpt> {
    let { replay } = this;
    if (!replay || (replay.read.first && termAt(replay.read, move) - 2 * margin < replay.read.first)) {
      void replay?.chunks.return();
      replay = { chunks: sequence.chunks({ signal: this.closing.signal }), read: { first: 0, values: [], moves: [] } };
      this.replay = replay;
    }
    const { chunks, read } = replay;
    while (!read.isLast && termAt(read, move) + pageLength >= read.first + read.values.length) {
      try {
        const { value: chunk } = await chunks.next();
        if (chunk) append(read, sequence.isUnordered ? { ...chunk, moves: chunk.moves.map(() => Infinity) } : chunk);
        read.isLast = !chunk || read.first + read.values.length >= mostTerms;
      } catch (error) {
        Object.assign(read, { isLast: true, error: (error as Error).message });
      }
    }
    const from = Math.max(0, termAt(read, move) - read.first - 2 * margin);
    const [values, moves] = [read.values.slice(from, from + pageLength), read.moves.slice(from, from + pageLength)];
    const isLast = read.isLast && from + pageLength >= read.values.length;
    return { first: read.first + from, values, moves, isLast, error: isLast ? read.error : undefined };
  }
}

function append(read: Excerpt, { values, moves }: TermChunk): void {
  if (read.values.length > 2 * replayKept) {
    read.first += replayKept;
    read.values = read.values.slice(replayKept);
    read.moves = read.moves.slice(replayKept);
  }
  const count = Math.min(values.length, mostTerms - read.first - read.values.length);
  for (let index = 0; index < count; index++) {
    read.values.push(values[index] as number);
    read.moves.push(moves[index] as number);
  }
}
