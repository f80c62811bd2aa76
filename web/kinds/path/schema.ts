import { type Bookmark, bookmarkSchema } from '../../settings/bookmark.ts';
import { type Captioned, captionField } from '../../settings/caption.ts';
import { refuse } from '../../settings/errors.ts';
import { blockedList, maxListLength, oneOf, switchField } from '../../settings/fields.ts';
import { type GridStyle, gridField } from '../../settings/grid.ts';
import { type Mark, marksField } from '../../settings/marks.ts';
import { loneNumber } from '../../settings/numbers.ts';
import { type ChosenColours, paletteField } from '../../settings/palette.ts';
import { type Piece, pieceField } from '../../settings/piece.ts';
import type { KindSchema, Setting } from '../../settings/schema.ts';
import {
  type BoardSize,
  contains,
  maxCoordinate,
  pathBoardRect,
  readBoardSize,
  type Square,
  writeBoardSize,
} from '../../settings/square.ts';
import { tidy } from '../../settings/text.ts';
import { loneKnight, looksLikeFen, type Position, readFen } from './fen.ts';
import { type Enemy, readEnemies, readSquareOn, readSquaresOn, writeEnemies, writeSquare } from './notation.ts';

export interface PathQuestion {
  piece: Piece;
  board: BoardSize;
  fen: Position | null;
  from: Square | null;
  to: Square | null;
  blocked: Square[];
  enemies: Enemy[];
}

export const obstacleSettings = ['blocked', 'enemies'] as const;

export const modeNames = ['path', 'all', 'distances', 'search', 'graph', 'practice'] as const;
export type ModeName = (typeof modeNames)[number];

export const algorithmNames = ['breadth-first', 'dijkstra', 'a-star', 'both-ends'] as const;
export type Algorithm = (typeof algorithmNames)[number];

/** The reader's attempt at a puzzle. */
export interface Played {
  /** The squares landed on, in order. They may not all be legal, since only the engine knows what enemies attack. */
  squares: Square[];
  hasGivenUp: boolean;
}

export interface PathSettings extends PathQuestion, Bookmark, Captioned {
  show: ModeName;
  /** The search that `show=graph` teaches. */
  algorithm: Algorithm;
  /** Whether practice marks the squares in reach, and those that enemies attack. */
  hints: boolean;
  grid: GridStyle;
  palette: ChosenColours;
  marks: Mark<Square>[];
  /** Which of the shortest routes is on show, counting from 1. */
  route: bigint;
  played: Played;
}

function namerFor({ board }: Pick<PathQuestion, 'board'>): (square: Square) => string {
  const rect = endsRect({ board });
  return (square) => (board === 'infinite' ? `${square[0]},${square[1]}` : writeSquare(square, rect));
}

export const nameOn = (question: Pick<PathQuestion, 'board'>, square: Square): string => namerFor(question)(square);

export const endsRect = ({ board }: Pick<PathQuestion, 'board'>) => pathBoardRect(board, maxCoordinate);

const readOnBoard = {
  role: 'question' as const,
  dependsOn: ['board'],
  isVerbatim: true,
};

const endField: Setting<Square | null, PathQuestion> = {
  ...readOnBoard,
  initial: () => null,
  read(text, question) {
    if (!tidy(text)) return null;
    const board = endsRect(question);
    const square = readSquareOn(board, text);
    return contains(board, square)
      ? square
      : refuse(`is off the board. Use a square from a1 to ${nameOn(question, board.high)}`);
  },
  write: (square, question) => nameOn(question, square as Square),
  keepsCamera: ({ board }) => board !== 'infinite',
};

export const pathQuestionSchema: KindSchema<PathQuestion> = {
  piece: { ...pieceField, keepsCamera: () => true },
  board: {
    role: 'question',
    initial: () => [8, 8],
    read: (text) =>
      readBoardSize(text, 4096) ?? refuse('is not a board. Use a size such as 8 or 12x9, from 1 to 4096, or infinite'),
    write: writeBoardSize,
  },
  fen: {
    ...readOnBoard,
    // This leaves room for the other tags of a game in PGN.
    maxLength: 2000,
    initial: () => null,
    read(text, { board }) {
      if (!tidy(text)) return null;
      const position = readFen(text);
      return String(board) === '8,8' ? position : refuse('needs a chessboard. Leave board out, or use 8');
    },
    write: (position) => (position as Position).text,
    keepsCamera: () => true,
  },
  from: {
    ...endField,
    initial: ({ fen }) => loneKnight(fen),
    read: (text, question) => endField.read(text, question) ?? loneKnight(question.fen),
  },
  to: endField,
  blocked: {
    ...readOnBoard,
    maxLength: maxListLength,
    initial: () => [],
    read: (text, question) => blockedList(readSquaresOn(endsRect(question), text)),
    write: (squares, question) => squares.map(namerFor(question)).join(' '),
    key: String,
    keepsCamera: () => true,
  },
  enemies: {
    role: 'question',
    dependsOn: ['board'],
    // This leaves room for the longest list, written in words.
    maxLength: 2000,
    initial: () => [],
    read(text, question) {
      if (looksLikeFen(text)) refuse('is a chess position. Give it as fen instead');
      if (text && question.fen) refuse('cannot be combined with fen, which has its own enemies. Keep one of them');
      return readEnemies(text, question.board === 'infinite' ? undefined : endsRect(question));
    },
    write: writeEnemies,
    keepsCamera: () => true,
  },
};

const routeField: Setting<bigint, unknown> = {
  role: 'bookmark',
  // No count within the budget has more digits.
  maxLength: 100_000,
  initial: () => 1n,
  read(text) {
    const digits = /^\d+$|^\d{1,3}([, ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : undefined;
    const route = digits ?? (Number.isSafeInteger(loneNumber(text)) ? loneNumber(text) : 0);
    return BigInt(route) > 0n ? BigInt(route) : refuse('is not a whole number from 1');
  },
};

export const writePlayed = ({ squares, hasGivenUp }: Played, question: PathQuestion): string =>
  [...squares.map(namerFor(question)), ...(hasGivenUp ? ['resigns'] : [])].join(' ');

const playedField: Setting<Played, PathQuestion> = {
  ...readOnBoard,
  role: 'bookmark',
  outlasts: [...obstacleSettings],
  maxLength: 100_000,
  initial: () => ({ squares: [], hasGivenUp: false }),
  read(text, question) {
    const moves = text.trim().replace(/\bresigns$/i, '');
    return { squares: [...readSquaresOn(endsRect(question), moves)], hasGivenUp: moves !== text.trim() };
  },
  write: writePlayed,
};

const algorithms = oneOf(algorithmNames);
const algorithmAliases = new Map([
  ['bfs', 'breadth-first'],
  ['a*', 'a-star'],
  ['astar', 'a-star'],
  ['bidirectional', 'both-ends'],
]);
const algorithmField: typeof algorithms = {
  ...algorithms,
  read: (text, settings) => algorithms.read(algorithmAliases.get(text) ?? text, settings),
};

export const pathSchema: KindSchema<PathSettings> = {
  ...pathQuestionSchema,
  show: { role: 'picture', ...oneOf(modeNames) },
  algorithm: { role: 'picture', ...algorithmField },
  hints: { role: 'picture', keepsMove: true, ...switchField('hints', true) },
  grid: gridField,
  palette: paletteField,
  marks: marksField<Square, PathQuestion>({
    dependsOn: ['board'],
    read: (text, question) => readSquareOn(endsRect(question), text),
    write: (square, question) => nameOn(question, square),
  }),
  route: routeField,
  played: playedField,
  caption: captionField,
  ...bookmarkSchema,
};
