import { withSession } from '../../../engine/async-session.ts';
import type { JobOptions } from '../../../engine/types.ts';
import type { FigureHandle } from '../../../figure/handle.ts';
import type { Download, Downloads } from '../../../page/page-kind.ts';
import { TextFile } from '../../../page/text-file.ts';
import { quoted, termsField } from '../../../settings/rule.ts';
import { squareIn } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { anyTraps, recordedWalks } from '../engine.ts';
import type { WalkTypes } from '../kind-types.ts';
import type { WalkQuestion } from '../schema.ts';
import { termsOf } from '../terms.ts';
import { claimedPreset } from './claim.ts';
import { trapFiles } from './trap-files.ts';

interface TermFormat {
  label: string;
  mostMoves: number;
  fileName(claimed: string | undefined): string;
  type: string;
  open(question: WalkQuestion, job: JobOptions): Promise<{ header?: string; line(move: number, term: number): string }>;
}

/** Where the walk goes, with a last column for its terms if they are not the squares' numbers. */
async function openCsv(question: WalkQuestion, job: JobOptions): ReturnType<TermFormat['open']> {
  const squares = await withSession(recordedWalks, question, job, async (engine) => {
    await engine.ask('run', question.limit, anyTraps);
    return engine.ask('track', 0, question.limit + 1);
  });
  if (!question.terms.bytecode) {
    return { header: 'move,number,x,y\n', line: (move, number) => `${move},${number},${squareIn(squares, move)}\n` };
  }
  const numbers: number[] = [];
  for await (const chunk of termsOf({ ...question, terms: termsField.initial(question) }, job)) {
    for (const number of chunk) numbers.push(number);
  }
  return {
    header: 'move,number,x,y,term\n',
    line: (move, term) => `${move},${numbers[move]},${squareIn(squares, move)},${term}\n`,
  };
}

const termFormats: TermFormat[] = [
  {
    label: 'Text',
    mostMoves: 10_000_000,
    fileName: (claimed) => `${claimed ?? 'knightwalk'}.txt`,
    type: 'text/plain',
    open: async () => ({ line: (_move, term) => `${term}\n` }),
  },
  {
    label: 'OEIS b-file',
    mostMoves: 10_000_000,
    fileName: (claimed) => `${claimed?.replace('A', 'b') ?? 'knightwalk-b-file'}.txt`,
    type: 'text/plain',
    // Every preset's offset in the OEIS is the number of its first square.
    open: async ({ base }) => ({ line: (move, term) => `${move + base} ${term}\n` }),
  },
  {
    label: 'CSV',
    mostMoves: 1_000_000,
    fileName: (claimed) => `${claimed ?? 'knightwalk'}.csv`,
    type: 'text/csv',
    open: openCsv,
  },
];

/** Walks to the question's `limit` again, and writes its terms a chunk at a time. */
async function termFile(
  format: TermFormat,
  question: WalkQuestion,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { header, line } = await format.open(question, { signal });
  const file = new TextFile(header);
  for await (const terms of termsOf(question, { signal })) {
    await file.append(terms.length, (index, move) => line(move, terms[index] as number));
    onProgress(file.lines / (question.limit + 1));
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
      write: (signal, onProgress) => termFile(format, { ...settings, limit: written }, signal, onProgress),
    };
  });
  if (settings.trap === 'back') files.push(...trapFiles(settings, moves));
  const listed = settings.terms.bytecode && ` of ${quoted(settings.terms.text)}`;
  const length = `This walk has ${counted(moves + 1, 'term')}${listed}${frame.facts.status?.state === 'trapped' ? '' : ' so far'}.`;
  const limits = `Text and b-files go to 10 million moves; CSV (move, number, x, y${listed ? ', term' : ''}) to 1 million.`;
  return { heading: 'The terms', files, note: `${length} ${limits}` };
}
