import type { Download } from '../../../page/page-kind.ts';
import { TextFile } from '../../../page/text-file.ts';
import type { WalkQuestion } from '../schema.ts';
import { trapsOf } from '../terms.ts';
import type { WalkTrap } from '../types.ts';
import { claimedTraps } from './claim.ts';

/** The files of the traps within a walk's first `moves` moves. */
export function trapFiles(question: WalkQuestion, moves: number): Download[] {
  const aNumber = claimedTraps(question);
  const writer =
    (type: string, header: string, line: (trap: WalkTrap, index: number) => string): Download['write'] =>
    async (signal, onProgress) => {
      const file = new TextFile(header);
      const job = { signal, onProgress: ({ moves: made = 0 }) => onProgress(made / (moves || 1)) };
      for await (const traps of trapsOf({ ...question, limit: moves }, job)) {
        await file.append(traps.length, (index, count) => line(traps[index] as WalkTrap, count));
      }
      return file.toBlob(type);
    };
  return [
    {
      label: 'Traps: b-file',
      fileName: `${aNumber?.replace('A', 'b') ?? 'knightwalk-traps-b-file'}.txt`,
      write: writer('text/plain', '', ({ number }, index) => `${index + question.base} ${number}\n`),
    },
    {
      label: 'Traps: CSV',
      fileName: `${aNumber ?? 'knightwalk-traps'}.csv`,
      write: writer('text/csv', 'move,number,x,y\n', ({ move, number, square }) => `${move},${number},${square}\n`),
    },
  ];
}
