// Chess players write a square as a move to it, Nc2, and a wide board has a file nc. This tells the two apart.

import { refuse } from '../../settings/errors.ts';
import { contains, namedSquare, type Rect, type Square, squareName } from '../../settings/square.ts';

/** What may come before the square: a piece, a capture, or the file or rank that the piece left. */
const movePrefixes = [/^[kqrbnp♔-♟]/, /^[kqrbnp♔-♟]x/, /^[kqrbn♔-♟][a-h1-8]x?/, /^[a-h]x/];

/** The square on the board that a chess move goes to. */
function destinationOf(name: string, board: Rect): Square | undefined {
  return movePrefixes
    .map((prefix) => (prefix.test(name) ? namedSquare(name.replace(prefix, '')) : undefined))
    .find((square) => square && contains(board, square));
}

/** A name is a file and a rank if the board has that file, and otherwise a chess move if it can be one. */
export const nameReaderFor =
  (board: Rect) =>
  (text: string): Square | undefined => {
    const name = text.replace(/[#!?+]{1,3}$/, '');
    const square = namedSquare(name);
    return square && square[0] <= board.high[0] ? square : (destinationOf(name, board) ?? square);
  };

/** As x,y wherever its name would be read back as a chess move. */
export function writeSquare(square: Square, board: Rect): string {
  const name = squareName(square, true);
  return square[0] > board.high[0] && destinationOf(name, board) ? String(square) : name;
}

/** Refuses a name that is capitalised as a chess move, where the board also has a file of that name. */
export function doubtChessMoves(typed: string, board: Rect): void {
  for (const [name] of typed.matchAll(/\b[KQRBNP][a-z]{1,3}\d{1,9}\b/g)) {
    const square = namedSquare(name.toLowerCase());
    const destination = destinationOf(name.toLowerCase(), board);
    if (!square || !destination || square[0] > board.high[0]) continue;
    const [move, file] = [squareName(destination, true), name.toLowerCase()];
    refuse(
      `has two readings. Write ${move} for the chess move, or ${file} for the file ${file.replace(/\d+/, '')}`,
      name,
    );
  }
}
