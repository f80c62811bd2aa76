// Squares, their names, and the boards that they lie on.
import { refuse } from './errors.ts';
import { entriesOf, loneNumber, lonePair } from './numbers.ts';
import { unbracketed } from './text.ts';

/** x runs right and y runs up. */
export type Square = [x: number, y: number];

/** The squares from `low` to `high`, both included. */
export interface Rect {
  low: Square;
  high: Square;
}

/** A coarse view of the board: `cells`, each 2^shift squares wide, listed row by row from the bottom. */
export interface Grid {
  cells: Rect;
  shift: number;
}

export const maxCoordinate = 1e9;

export const isSameSquare = (a: Square | null | undefined, b: Square | null | undefined): boolean =>
  !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** Whether a square is in a rectangle. Destructuring would take most of the time that this spends on a long list. */
export const contains = ({ low, high }: Rect, square: Square): boolean =>
  square[0] >= low[0] && square[0] <= high[0] && square[1] >= low[1] && square[1] <= high[1];

/** Reads the square at `index` of a list written as x, y, x, y, ... */
export const squareIn = (coordinates: ArrayLike<number>, index: number): Square => [
  coordinates[2 * index] as number,
  coordinates[2 * index + 1] as number,
];

export const squaresIn = (coordinates: ArrayLike<number>): Square[] =>
  Array.from({ length: coordinates.length / 2 }, (_, index) => squareIn(coordinates, index));

/** The letters of the file `x`: a to z, then aa, ab and so on. */
export const fileName = (x: number): string =>
  (x < 26 ? '' : fileName(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));

/** A square's chess name, such as b1, where it has one on a `finite` board, and otherwise its x,y. */
export const squareName = ([x, y]: Square, finite: boolean): string =>
  finite && x >= 0 && y >= 0 ? fileName(x) + (y + 1) : `${x},${y}`;

/** The square that a chess name such as b1 stands for; nothing if the text is no such name. */
export function namedSquare(text: string): Square | undefined {
  const [, file, rank] = /^([a-z]{1,9}) ?(0*[1-9]\d*)$/.exec(text) ?? [];
  if (!file) return undefined;
  return [[...file].reduce((x, letter) => x * 26 + letter.charCodeAt(0) - 96, 0) - 1, Number(rank) - 1];
}

function checked(square: Square | undefined, entry?: string): Square {
  if (!square) refuse('is not a square. Use a name such as b1, or x,y such as 1,0', entry);
  if (square.some((coordinate) => Math.abs(coordinate) > maxCoordinate)) {
    refuse('is too far out. Use coordinates within ±1,000,000,000', entry);
  }
  return square;
}

/** Gives the square that a word names, or nothing if it names none. */
type NameReader = (name: string) => Square | undefined;

export const readSquareBy = (text: string, readName: NameReader): Square =>
  checked(readName(unbracketed(text)) ?? lonePair(text));

export const readSquare = (text: string): Square => readSquareBy(text, namedSquare);

export function* readSquares(text: string, readName: NameReader): Generator<Square> {
  for (const entry of entriesOf(text)) {
    yield checked(typeof entry === 'string' ? readName(entry) : entry, String(entry));
  }
}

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

/** The squares on which a path may start or end. On the infinite board they lie within ±`edge`. */
export const pathBoardRect = (size: BoardSize, edge: number): Rect =>
  size === 'infinite' ? { low: [-edge, -edge], high: [edge, edge] } : { low: [0, 0], high: [size[0] - 1, size[1] - 1] };
