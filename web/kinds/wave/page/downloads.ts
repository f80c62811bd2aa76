// A wave's CSV files: every square's chance at the move on show, and the totals of every move.

import type { Figure } from '../../../figure/figure.ts';
import { positionOnShow } from '../../../figure/playback.ts';
import { TextFile } from '../../../page/export/files.ts';
import type { Download, Downloads } from '../../../page/figure-tab.ts';
import { stemOf } from '../../../run/page/sequence.ts';
import type { Rect } from '../../../settings/square.ts';
import { sizeOf } from '../../../view/geometry.ts';
import type { WaveTypes } from '../moment.ts';
import { walkersOf, waveQuestionSchema } from '../schema.ts';

const rowsAtOnce = 16;
/** A square is left out unless some walker has this chance of being on it. */
const leastListed = 1e-15;

/** Each file holds at most `cut` rows below its heading. */
export function waveDownloads(figure: Figure<WaveTypes>, cut = Infinity): Downloads | undefined {
  const area = figure.frame.facts.status?.wave?.area;
  if (!area) return undefined;
  const move = positionOnShow(figure);
  const stem = stemOf('wave', waveQuestionSchema, figure.state.settings);
  const walkers = walkersOf(figure.state.settings);
  const [{ low, high }, [width, height]] = [area, sizeOf(area)];

  const writeChances: Download['write'] = async (signal, onProgress) => {
    const file = new TextFile(`number,x,y,${walkers}\n`);
    let listed = 0;
    for (let y = low[1]; y <= high[1] && listed < cut; y += rowsAtOnce) {
      signal.throwIfAborted();
      const rows: Rect = { low: [low[0], y], high: [high[0], Math.min(high[1], y + rowsAtOnce - 1)] };
      const [numbers, all] = await Promise.all([figure.ask('numbers', rows), figure.ask('chancesIn', move, rows)]);
      await file.append(numbers.length, (index) => {
        const chances = all.map((list) => list[index] as number);
        if (Math.max(...chances) < leastListed || ++listed > cut) return '';
        return `${numbers[index]},${low[0] + (index % width)},${y + Math.floor(index / width)},${chances}\n`;
      });
      onProgress((y - low[1]) / height);
    }
    return file.toBlob('text/csv');
  };

  const writeMoves: Download['write'] = async () => {
    const history = await figure.ask('history', Infinity);
    const file = new TextFile(`move,${walkers.map((walker) => `${walker}_spread,${walker}_found`)}\n`);
    const totalsAt = (index: number) => history.walkers.map((all) => `${all[index]?.spread},${all[index]?.found}`);
    await file.append(Math.min(history.moves.length, cut), (index) => `${index},${totalsAt(index)}\n`);
    return file.toBlob('text/csv');
  };

  return {
    heading: 'Numbers',
    files: [
      { label: 'CSV of squares', fileName: `${stem}-move-${move}.csv`, write: writeChances },
      { label: 'CSV of moves', fileName: `${stem}-moves.csv`, write: writeMoves },
    ],
    note: 'Each square’s chance at the move on show, or each move’s spread and chance of a find.',
  };
}
