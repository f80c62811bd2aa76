import type { Rect } from './square.ts';
import { loneNumber, lonePair } from './text.ts';

export type BoardSize = [width: number, height: number] | 'infinite';

/** Reads `8`, `12x9` or `infinite`; nothing if it is none of these, or if a side is not from 1 to `maxSide`. */
export function readBoardSize(text: string, maxSide: number): BoardSize | undefined {
  if (/^(infinite|infinity|inf|∞)$/.test(text)) return 'infinite';
  const parts = text.split(/[x×✕*]|by/, 3).map((part) => loneNumber(part.trim()));
  const [width = 0, height = width, extra] = (parts.some(Number.isNaN) && lonePair(text)) || parts;
  const fits = extra === undefined && Math.min(width, height) >= 1 && Math.max(width, height) <= maxSide;
  return fits ? [width, height] : undefined;
}

export const writeBoardSize = (size: BoardSize): string =>
  size === 'infinite' ? size : size[0] === size[1] ? String(size[0]) : size.join('x');

/** The squares of a path board. Only ends are bounded on the infinite one: routes may stray further. */
export const pathBoardRect = (size: BoardSize, edge: number): Rect =>
  size === 'infinite' ? { low: [-edge, -edge], high: [edge, edge] } : { low: [0, 0], high: [size[0] - 1, size[1] - 1] };
