import { withSession } from '../engine/async-session.ts';
import { anyTraps, recordedWalks } from '../kinds/walk/engine.ts';
import { walkNumbers } from '../kinds/walk/functions.ts';
import type { WalkQuestion } from '../kinds/walk/schema.ts';

export interface TermFormat {
  label: string;
  mostMoves: number;
  fileName(claimed: string | undefined): string;
  type: string;
  header?: string;
  needsSquares?: boolean;
  /** `squares` is the whole walk as x, y, x, y, ..., if it is needed. */
  line(move: number, number: number, base: number, squares: Int32Array): string;
}

export const termFormats: TermFormat[] = [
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

/** Short enough to write without a stall. */
const linesAtOnce = 16_384;

const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** Walks the first `moves` moves again, and writes them a chunk at a time. */
export async function termFile(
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
  const { piece, numbering, choose, trap, board, base, start, blocked } = question;
  const options = { piece: piece.text, numbering, choose, trap, board, base, start, blocked, limit: moves };
  const parts = [new Blob([format.header ?? ''])];
  let move = 0;
  for await (const numbers of walkNumbers(options, { signal })) {
    for (let first = 0; first < numbers.length; first += linesAtOnce) {
      let text = '';
      for (const number of numbers.subarray(first, first + linesAtOnce)) {
        text += format.line(move++, number, base, squares);
      }
      parts.push(new Blob([text]));
      await nextTask();
    }
    onProgress(move / (moves + 1));
  }
  return new Blob(parts, { type: format.type });
}
