// The files of any run's terms: plain text, a b-file and CSV.
import type { Progress } from '../../engine/calls.ts';
import { cutSuffix } from '../../page/export/cut-field.ts';
import { TextFile } from '../../page/export/files.ts';
import type { Download } from '../../page/figure-tab.ts';
import { quoted } from '../../settings/rule.ts';
import { counted, formatCount } from '../../settings/text.ts';
import type { TermChunk } from '../status.ts';
import { mostTerms, type Sequence } from './sequence.ts';

interface TermFormat {
  label: string;
  mostTerms: number;
  /** `suffix` says where the file is cut, if it is. */
  fileName(suffix: string): string;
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
      mostTerms,
      fileName: (suffix) => `${aNumber ?? stem}${suffix}.txt`,
      type: 'text/plain',
      line: ({ values }, index) => `${values[index]}\n`,
    },
    {
      label: 'OEIS b-file',
      mostTerms,
      // The OEIS asks for this name, however many terms the file has.
      fileName: (suffix) => `${aNumber?.replace('A', 'b') ?? `${stem}${suffix}-b-file`}.txt`,
      type: 'text/plain',
      line: ({ values }, index, line) => `${line + offset} ${values[index]}\n`,
    },
    {
      label: 'CSV',
      mostTerms: 1_000_000,
      fileName: (suffix) => `${aNumber ?? stem}${suffix}.csv`,
      type: 'text/csv',
      header: `move,number,${axes}${hasFormula ? ',term' : ''}\n`,
      line: csvLine,
    },
  ];
}

/** Each file plays the run again, and is written a chunk at a time. It holds at most the first `cut` terms. */
export const termFiles = (sequence: Sequence, cut = Infinity): Download[] =>
  formatsOf(sequence).map(({ label, mostTerms: room, fileName, type, header, line }) => {
    const { length, moves } = sequence;
    const most = length === undefined ? cut : Math.min(length, room, cut);
    async function write(signal: AbortSignal, onProgress: (share: number) => void): Promise<Blob> {
      const file = new TextFile(header);
      const report = (made: Progress) => onProgress(length ? file.lines / most : (made.moves ?? 0) / (moves || 1));
      for await (const chunk of sequence.chunks({ signal, onProgress: report })) {
        await file.append(Math.min(chunk.numbers.length, most - file.lines), (...at) => line(chunk, ...at));
        if (file.lines >= most) break;
      }
      return file.toBlob(type);
    }
    const isFull = !!length && room < Math.min(length, cut);
    return {
      label: isFull ? `${label}, first ${formatCount(room)} terms` : label,
      fileName: fileName(cutSuffix(most, length)),
      write,
    };
  });

/** Says how long a sequence is, and what its CSV holds. `formula` is the text of its `terms`, if it has one. */
export const termsNote = ({ length = 0, axes, hasFormula }: Sequence, formula: string, extent: string): string =>
  `${counted(length, 'term')}${hasFormula ? ` of ${quoted(formula)}` : ''}${extent}. The CSV has move, number, ${axes.join(', ')}${hasFormula ? ', term' : ''}.`;
