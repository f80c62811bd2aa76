// The files of any run's terms: plain text, a b-file and CSV.
import type { JobOptions, Progress } from '../../engine/calls.ts';
import { TextFile } from '../../page/export/files.ts';
import type { Download } from '../../page/figure-tab.ts';
import { quoted } from '../../settings/rule.ts';
import { counted, formatCount } from '../../settings/text.ts';
import type { TermChunk } from '../status.ts';

/** A list of a run's squares that can be saved. */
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
  /** The moves that the run makes, by which the progress of a list of unknown length is measured. */
  moves: number;
  chunks(job: JobOptions): AsyncGenerator<TermChunk, void>;
}

interface TermFormat {
  label: string;
  mostTerms: number;
  fileName: string;
  type: string;
  header?: string;
  line(chunk: TermChunk, index: number, line: number): string;
}

function formatsOf({ aNumber, stem, offset, axes, hasFormula }: Sequence): TermFormat[] {
  const csvLine = ({ moves, numbers, squares, values }: TermChunk, index: number) => {
    const move = moves[index] === Infinity ? '' : moves[index];
    const square = squares.subarray(axes.length * index, axes.length * (index + 1));
    return `${move},${numbers[index]},${square}${hasFormula ? `,${values[index]}` : ''}\n`;
  };
  return [
    {
      label: 'Text',
      mostTerms: 10_000_000,
      fileName: `${aNumber ?? stem}.txt`,
      type: 'text/plain',
      line: ({ values }, index) => `${values[index]}\n`,
    },
    {
      label: 'OEIS b-file',
      mostTerms: 10_000_000,
      fileName: `${aNumber?.replace('A', 'b') ?? `${stem}-b-file`}.txt`,
      type: 'text/plain',
      line: ({ values }, index, line) => `${line + offset} ${values[index]}\n`,
    },
    {
      label: 'CSV',
      mostTerms: 1_000_000,
      fileName: `${aNumber ?? stem}.csv`,
      type: 'text/csv',
      header: `move,number,${axes}${hasFormula ? ',term' : ''}\n`,
      line: csvLine,
    },
  ];
}

/** Each file plays the run again, and is written a chunk at a time. */
export const termFiles = (sequence: Sequence): Download[] =>
  formatsOf(sequence).map(({ label, mostTerms, fileName, type, header, line }) => {
    const { length, moves } = sequence;
    const most = length === undefined ? Infinity : Math.min(length, mostTerms);
    async function write(signal: AbortSignal, onProgress: (share: number) => void): Promise<Blob> {
      const file = new TextFile(header);
      const report = (made: Progress) => onProgress(length ? file.lines / most : (made.moves ?? 0) / (moves || 1));
      for await (const chunk of sequence.chunks({ signal, onProgress: report })) {
        await file.append(Math.min(chunk.numbers.length, most - file.lines), (...at) => line(chunk, ...at));
        if (file.lines >= most) break;
      }
      return file.toBlob(type);
    }
    return { label: length && most < length ? `${label}, first ${formatCount(most)} terms` : label, fileName, write };
  });

/** Says how long a sequence is, and what its CSV holds. `formula` is the text of its `terms`, if it has one. */
export const termsNote = ({ length = 0, axes, hasFormula }: Sequence, formula: string, extent: string): string =>
  `${counted(length, 'term')}${hasFormula ? ` of ${quoted(formula)}` : ''}${extent}. The CSV has move, number, ${axes.join(', ')}${hasFormula ? ', term' : ''}.`;
