// Reads and writes squares and enemies in chess notation.

import { refuse } from '../../settings/errors.ts';
import { entriesOf } from '../../settings/numbers.ts';
import {
  contains,
  isSameSquare,
  namedSquare,
  type Rect,
  readSquareBy,
  readSquares,
  type Square,
  squareName,
} from '../../settings/square.ts';
import { tidy } from '../../settings/text.ts';

// Chess players write a square as a move to it, such as Nc2, but a wide board has a file called nc. The readers below
// tell the two apart. They take text as it was given, because only a chess move has one capital letter.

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

/** The chessmen, in the order of their letters below and of their symbols in Unicode. */
export const chessmen = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;
export type Chessman = (typeof chessmen)[number];
const letters = 'KQRBNP';

/** The chessman that a letter of either case stands for. */
export const chessmanOf = (letter: string): Chessman | undefined => chessmen[letters.indexOf(letter.toUpperCase())];

export interface Enemy {
  man: Chessman;
  square: Square;
}

/** The most enemies on a board. A test checks that the module has the same limit. */
export const maxEnemies = 64;

export const writeEnemies = (enemies: Enemy[]): string =>
  enemies.map(({ man, square }) => letters[chessmen.indexOf(man)] + squareName(square, true)).join(' ');

export const enemyPhrase = ({ man, square }: Enemy): string => `the ${man} on ${squareName(square, true)}`;

/** Turns `♛d5`, `q d5` and `queen on d5` into `qd5`. */
const withLetters = (text: string): string =>
  text
    .replace(/[♔-♟][\ufe0e\ufe0f]?/g, (symbol) => ` ${letters[(symbol.charCodeAt(0) - 0x2654) % 6]}`)
    .replace(new RegExp(`\\b(${chessmen.join('|')})( +on)?\\b`, 'g'), (_, man) => letters.charAt(chessmen.indexOf(man)))
    .toLowerCase()
    .replace(/\b([kqrbnp]) +(?=[a-z]+\d)/g, '$1');

/** Reads a list such as `Qd5 Rf1`. `board` is absent if the board is infinite. */
export function readEnemies(text: string, board?: Rect): Enemy[] {
  const enemies: Enemy[] = [];
  for (const entry of entriesOf(withLetters(text))) {
    const name = String(entry);
    const man = chessmanOf(name.charAt(0));
    const square = namedSquare(name.slice(1));
    if (!man || !square) refuse('is not a piece and a square. Use K, Q, R, B, N or P and a square, such as Qd5', name);
    const written = writeEnemies([{ man, square }]);
    if (!board) refuse('needs a finite board. Use a size such as 8 or 12x9', written);
    if (!contains(board, square)) {
      refuse(`is off the board. Use a square from a1 to ${squareName(board.high, true)}`, written);
    }
    const other = enemies.find((enemy) => isSameSquare(enemy.square, square));
    if (other && other.man !== man) refuse(`shares its square with ${enemyPhrase(other)}. Keep one of them`, written);
    if (!other && enemies.push({ man, square }) > maxEnemies)
      refuse(`is too long a list. Use up to ${maxEnemies} pieces`);
  }
  return enemies;
}
