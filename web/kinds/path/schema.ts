import { type BoardSize, pathBoardRect, readBoardSize, writeBoardSize } from '../../settings/board.ts';
import { type Camera, viewField } from '../../settings/display.ts';
import { type Piece, pieceField } from '../../settings/piece.ts';
import type { KindSchema, Setting } from '../../settings/roles.ts';
import { blockedList, maxListLength, oneOf } from '../../settings/schema.ts';
import { contains, maxCoordinate, readSquareBy, readSquares, type Square } from '../../settings/square.ts';
import { refuse } from '../../settings/text.ts';
import { doubtChessMoves, nameReaderFor, writeSquare } from './square-names.ts';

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
  board === 'infinite' ? String(square) : writeSquare(square, endsRect({ board }));

export const endsRect = ({ board }: Pick<PathQuestion, 'board'>) => pathBoardRect(board, maxCoordinate);

const readOnBoard = {
  role: 'question' as const,
  dependsOn: ['board'],
  doubt: (typed: string, question: PathQuestion) => doubtChessMoves(typed, endsRect(question)),
};

const endField: Setting<Square | null, PathQuestion> = {
  ...readOnBoard,
  initial: () => null,
  read(text, question) {
    if (!text) return null;
    const board = endsRect(question);
    const square = readSquareBy(text, nameReaderFor(board));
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
    ...readOnBoard,
    maxLength: maxListLength,
    initial: () => [],
    read: (text, question) => blockedList(readSquares(text, nameReaderFor(endsRect(question)))),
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
