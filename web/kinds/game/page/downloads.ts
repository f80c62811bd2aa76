import { fileOf } from '../../../element/capture.ts';
import { withSession } from '../../../engine/async-session.ts';
import type { FigureHandle } from '../../../figure/handle.ts';
import type { Download, Downloads } from '../../../page/page-kind.ts';
import { TextFile } from '../../../page/text-file.ts';
import type { Options } from '../../../page/widgets.ts';
import { squareIn } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { contextOf } from '../../../view/canvas-context.ts';
import { sizeOf } from '../../../view/geometry.ts';
import type { Palette } from '../../../view/palette.ts';
import type { GameStatus, TermChunk } from '../answers.ts';
import { recordedGames } from '../engine.ts';
import type { GameTypes } from '../kind-types.ts';
import { reachedBy } from '../play.ts';
import { offsetOf } from '../presets.ts';
import type { GameQuestion } from '../schema.ts';
import { termsOf } from '../terms.ts';
import { pieceName } from '../words.ts';
import { claimedPreset } from './preset-menu.ts';

type GameFigure = FigureHandle<GameTypes>;

interface TermFormat {
  label: string;
  mostTerms: number;
  fileName: string;
  type: string;
  header?: string;
  line(chunk: TermChunk, index: number, line: number): string;
}

function formatsFor(question: GameQuestion): TermFormat[] {
  const claimed = claimedPreset(question);
  const offset = offsetOf(claimed ?? '') ?? question.base;
  const stem = `knightwalk-game-${question.player ? `player-${question.player}` : 'empty'}`;
  return [
    {
      label: 'OEIS b-file',
      mostTerms: 10_000_000,
      fileName: `${claimed?.replace('A', 'b') ?? `${stem}-b-file`}.txt`,
      type: 'text/plain',
      line: ({ numbers }, index, line) => `${line + offset} ${numbers[index]}\n`,
    },
    {
      label: 'CSV',
      mostTerms: 1_000_000,
      fileName: `${claimed ?? stem}.csv`,
      type: 'text/csv',
      header: 'move,number,x,y\n',
      // No move takes an empty square.
      line: ({ moves, numbers, squares }, index) =>
        `${question.player ? moves[index] : ''},${numbers[index]},${squareIn(squares, index)}\n`,
    },
  ];
}

/** The game as far as it is on show. */
const questionOn = (settings: GameQuestion, status: GameStatus): GameQuestion => ({
  ...settings,
  [settings.turn === 'place' ? 'rings' : 'limit']: reachedBy(status),
});

export function termDownloads({ state: { settings }, frame }: GameFigure): Downloads | undefined {
  const { status } = frame.facts;
  if (!status) return undefined;
  const terms = (settings.player ? status.players[settings.player - 1]?.squares : status.empty) ?? 0;
  const files = formatsFor(settings).map(({ label, mostTerms, fileName, type, header, line }): Download => {
    const written = Math.min(terms, mostTerms);
    async function write(signal: AbortSignal, onProgress: (share: number) => void): Promise<Blob> {
      const file = new TextFile(header);
      for await (const chunk of termsOf(questionOn(settings, status as GameStatus), { signal })) {
        await file.append(Math.min(chunk.numbers.length, written - file.lines), (...at) => line(chunk, ...at));
        if (file.lines >= written) break;
        onProgress(file.lines / written);
      }
      return file.toBlob(type);
    }
    return { label: written < terms ? `${label}, first ${formatCount(written)} terms` : label, fileName, write };
  });
  const players: Options = settings.players.map((piece, index) => [
    String(index + 1),
    `Player ${index + 1}: ${pieceName(piece)}`,
  ]);
  const options: Options = settings.turn === 'place' ? [...players, ['0', 'The empty squares']] : players;
  const extent = status.rings === null ? '' : ` within ${counted(Math.max(0, status.rings), 'ring')}`;
  const note = `${counted(terms, 'term')}${extent}. The CSV has move, number, x and y.`;
  return { heading: 'The squares', menu: { setting: 'player', label: 'Whose squares', options }, files, note };
}

/** As for any other PNG. */
const widestPicture = 8192;
const rowsAtOnce = 256;

/** The whole board at the move on show, with no scaling. */
export function wholeBoardPictures(figure: GameFigure, palette: Palette): Download[] {
  const { settings, colours, playhead } = figure.state;
  const { status } = figure.frame.facts;
  const [width, height] = status ? sizeOf(status.bounds) : [Infinity, Infinity];
  if (!status || Math.max(width, height) > widestPicture) return [];
  const { low, high } = status.bounds;
  const move = Math.floor(playhead.position);

  const write: Download['write'] = (signal, onProgress) =>
    withSession(recordedGames, settings, { signal }, async (session) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = contextOf(canvas);
      await session.ask('run', reachedBy(status));
      for (let top = high[1]; top >= low[1]; top -= rowsAtOnce) {
        const cells: typeof status.bounds = {
          low: [low[0], Math.max(low[1], top - rowsAtOnce + 1)],
          high: [high[0], top],
        };
        const bytes = await session.ask('pixels', { cells, shift: 0 }, move, status.rings ?? 0, colours);
        context.putImageData(new ImageData(bytes as Uint8ClampedArray<ArrayBuffer>, width), 0, high[1] - top);
        onProgress((high[1] - top) / height);
      }
      context.globalCompositeOperation = 'destination-over';
      context.fillStyle = palette.light;
      context.fillRect(0, 0, width, height);
      return fileOf(canvas, 'image/png');
    });
  return [
    {
      label: 'PNG, one pixel a square',
      fileName: `${claimedPreset(settings) ?? 'knightwalk-game'}-${width}x${height}.png`,
      write,
    },
  ];
}
