import { withSession } from '../../../engine/async-session.ts';
import type { FigureHandle } from '../../../figure/handle.ts';
import type { Download, Downloads } from '../../../page/page-kind.ts';
import { TextFile } from '../../../page/text-file.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { anyTraps, recordedWalks } from '../engine.ts';
import type { WalkTypes } from '../kind-types.ts';
import type { WalkQuestion } from '../schema.ts';
import { termsOf } from '../terms.ts';
import { claimedPreset } from './claim.ts';

interface TermFormat {
  label: string;
  mostMoves: number;
  fileName(claimed: string | undefined): string;
  type: string;
  header?: string;
  needsSquares?: boolean;
  /** `squares` is the whole walk as x, y, x, y, ..., if it is needed. */
  line(move: number, number: number, base: number, squares: Int32Array): string;
}

const termFormats: TermFormat[] = [
  {
    label: 'Text',
    mostMoves: 10_000_000,
    fileName: (claimed) => `${claimed ?? 'knightwalk'}.txt`,
    type: 'text/plain',
    line: (_move, number) => `${number}\n`,
  },
  {
    label: 'OEIS b-file',
    mostMoves: 10_000_000,
    fileName: (claimed) => `${claimed?.replace('A', 'b') ?? 'knightwalk-b-file'}.txt`,
    type: 'text/plain',
    // Every preset's offset in the OEIS is the number of its first square.
    line: (move, number, base) => `${move + base} ${number}\n`,
  },
  {
    label: 'CSV',
    mostMoves: 1_000_000,
    fileName: (claimed) => `${claimed ?? 'knightwalk'}.csv`,
    type: 'text/csv',
    header: 'move,number,x,y\n',
    needsSquares: true,
    line: (move, number, _base, squares) => `${move},${number},${squares[2 * move]},${squares[2 * move + 1]}\n`,
  },
];

/** Walks the first `moves` moves again, and writes them a chunk at a time. */
async function termFile(
  format: TermFormat,
  question: WalkQuestion,
  moves: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const squares = format.needsSquares
    ? await withSession(recordedWalks, question, { signal }, async (engine) => {
        await engine.ask('run', moves, anyTraps);
        return engine.ask('track', 0, moves + 1);
      })
    : new Int32Array();
  const file = new TextFile(format.header);
  for await (const numbers of termsOf({ ...question, limit: moves }, { signal })) {
    await file.append(numbers.length, (index, move) =>
      format.line(move, numbers[index] as number, question.base, squares),
    );
    onProgress(file.lines / (moves + 1));
  }
  return file.toBlob(format.type);
}

export function termDownloads({ state: { settings }, frame }: FigureHandle<WalkTypes>): Downloads | undefined {
  const moves = frame.facts.status?.moves;
  if (moves === undefined) return undefined;
  const files = termFormats.map((format): Download => {
    const written = Math.min(moves, format.mostMoves);
    return {
      label: written < moves ? `${format.label}, first ${formatCount(written)} moves` : format.label,
      fileName: format.fileName(claimedPreset(settings)),
      write: (signal, onProgress) => termFile(format, settings, written, signal, onProgress),
    };
  });
  const length = `This walk has ${counted(moves + 1, 'term')}${frame.facts.status?.state === 'trapped' ? '' : ' so far'}.`;
  const limits = 'Text and b-files go to 10 million moves; CSV (move, number, x, y) to 1 million.';
  return { heading: 'The terms', files, note: `${length} ${limits}` };
}
