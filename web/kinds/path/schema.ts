import { type BoardSize, pathBoardRect, readBoardSize, writeBoardSize } from '../../settings/board.ts';
import { type Camera, viewField } from '../../settings/display.ts';
import { type Piece, pieceField } from '../../settings/piece.ts';
import type { KindSchema, Setting } from '../../settings/roles.ts';
import { blockedList, oneOf } from '../../settings/schema.ts';
import { contains, maxCoordinate, readSquare, readSquares, type Square, squareName } from '../../settings/square.ts';
import { refuse } from '../../settings/text.ts';

export interface PathQuestion {
  piece: Piece;
  board: BoardSize;
  from: Square | null;
  to: Square | null;
  blocked: Square[];
}

export const modeNames = ['path', 'all', 'distances', 'search', 'practice'] as const;
export type ModeName = (typeof modeNames)[number];

export interface PathSettings extends PathQuestion {
  show: ModeName;
  view: Camera | null;
}

export const nameOn = ({ board }: Pick<PathQuestion, 'board'>, square: Square): string =>
  squareName(square, board !== 'infinite');

export const endsRect = ({ board }: Pick<PathQuestion, 'board'>) => pathBoardRect(board, maxCoordinate);

const endField: Setting<Square | null, PathQuestion> = {
  role: 'question',
  initial: () => null,
  read(text, question) {
    if (!text) return null;
    const square = readSquare(text);
    const board = endsRect(question);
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
  from: endField,
  to: endField,
  blocked: {
    role: 'question',
    initial: () => [],
    read: (text) => blockedList(readSquares(text)),
    write: (squares, question) => squares.map((square) => nameOn(question, square)).join(' '),
    key: String,
    keepsCamera: () => true,
  },
};

export const pathSchema: KindSchema<PathSettings> = {
  ...pathQuestionSchema,
  show: { role: 'picture', ...oneOf(modeNames) },
  view: viewField,
};
