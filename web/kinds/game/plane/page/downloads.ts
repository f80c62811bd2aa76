import { fileOf } from '../../../../element/canvas.ts';
import { withSession } from '../../../../engine/calls.ts';
import type { Figure } from '../../../../figure/figure.ts';
import type { Download, Downloads } from '../../../../page/figure-tab.ts';
import { reachedBy } from '../../../../run/status.ts';
import { contextOf } from '../../../../view/canvas-painter.ts';
import { sizeOf } from '../../../../view/geometry.ts';
import type { Palette } from '../../../../view/palette.ts';
import { gameDownloads } from '../../shared/page/downloads.ts';
import { planeSessions } from '../engine.ts';
import type { GameTypes } from '../kind-types.ts';
import { offsetOf } from '../presets.ts';
import { claimedPreset } from './claim.ts';

type GameFigure = Figure<GameTypes>;

export function squareDownloads(figure: GameFigure): Downloads | undefined {
  const aNumber = claimedPreset(figure.state.settings);
  return gameDownloads(figure, planeSessions, aNumber ? { aNumber, offset: offsetOf(aNumber) as number } : undefined);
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
    withSession(planeSessions('everything'), settings, { signal }, async (call) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = contextOf(canvas);
      await call.ask('run', reachedBy(status));
      for (let top = high[1]; top >= low[1]; top -= rowsAtOnce) {
        const cells: typeof status.bounds = {
          low: [low[0], Math.max(low[1], top - rowsAtOnce + 1)],
          high: [high[0], top],
        };
        const bytes = await call.ask('pixels', { cells, shift: 0 }, move, status.rings ?? 0, colours);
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
