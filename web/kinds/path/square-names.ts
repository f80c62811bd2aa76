// Chess players write a square as a move to it, such as Nc2, but a wide board has a file called nc. These readers tell
// the two apart. They take text as it was given, because only a chess move has one capital letter.
import { refuse } from '../../settings/errors.ts';
import {
  contains,
  namedSquare,
  type Rect,
  readSquareBy,
  readSquares,
  type Square,
  squareName,
} from '../../settings/square.ts';
import { tidy } from '../../settings/text.ts';

/** What may come before a move's square: a piece, a capture, or the file or rank that the piece left. */
const movePrefixes = [/^[kqrbnp♔-♟]/, /^[kqrbnp♔-♟]x/, /^[kqrbn♔-♟][a-h1-8]x?/, /^[a-h]x/];

/** The squares on the board to which `name` may be a chess move. On a wide board Nbd2 may go to bd2 or to d2. */
const destinationsOf = (name: string, board: Rect): Square[] =>
  movePrefixes
    .map((prefix) => (prefix.test(name) ? namedSquare(name.replace(prefix, '')) : undefined))
    .filter((square): square is Square => !!square && contains(board, square));

const namesOf = (squares: Square[]): string =>
  [...new Set(squares.map((square) => squareName(square, true)))].join(' or ');

/** Refuses a name that is capitalised as a chess move, if the board also has a file of that name. */
function refuseMovesLikeFiles(given: string, board: Rect): void {
  for (const [move] of given.matchAll(/\b[KQRBNP][a-z]{1,3}\d{1,9}\b/g)) {
    const name = move.toLowerCase();
    const [file = Infinity] = namedSquare(name) ?? [];
    const destinations = namesOf(destinationsOf(name, board));
    if (destinations && file <= board.high[0]) {
      const advice = `Write ${destinations} for the chess move, or ${name} for the file ${name.replace(/\d+/, '')}`;
      refuse(`has two readings. ${advice}`, move);
    }
  }
}

/** A name is a file and a rank if the board has that file, and otherwise a chess move if it can be one. */
function readName(text: string, board: Rect): Square | undefined {
  const name = text.replace(/[#!?+]{1,3}$/, '');
  const square = namedSquare(name);
  if (square && square[0] <= board.high[0]) return square;
  const destinations = destinationsOf(name, board);
  const choice = namesOf(destinations);
  if (choice.includes(' or ')) refuse(`has two readings. Write ${choice}`, text);
  return destinations[0] ?? square;
}

export function readSquareOn(board: Rect, given: string): Square {
  refuseMovesLikeFiles(given, board);
  return readSquareBy(tidy(given), (name) => readName(name, board));
}

export function readSquaresOn(board: Rect, given: string): Iterable<Square> {
  refuseMovesLikeFiles(given, board);
  return readSquares(tidy(given), (name) => readName(name, board));
}

/** A square's name, or its x,y if it is off the board and its name would be read back as a chess move. */
export function writeSquare(square: Square, board: Rect): string {
  const name = squareName(square, true);
  return square[0] > board.high[0] && destinationsOf(name, board).length ? String(square) : name;
}
