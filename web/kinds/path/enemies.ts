import { refuse } from '../../settings/errors.ts';
import { entriesOf } from '../../settings/numbers.ts';
import { contains, isSameSquare, namedSquare, type Rect, type Square, squareName } from '../../settings/square.ts';

/** In the order of their letters below, and of their symbols in Unicode. */
export const chessmen = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;
export type Chessman = (typeof chessmen)[number];
const letters = 'KQRBNP';

export interface Enemy {
  man: Chessman;
  square: Square;
}

/** A test holds this to the module's own limit. */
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

/** `board` is absent if it is infinite. */
export function readEnemies(text: string, board?: Rect): Enemy[] {
  const enemies: Enemy[] = [];
  for (const entry of entriesOf(withLetters(text))) {
    const name = String(entry);
    const man = chessmen[letters.indexOf(name.charAt(0).toUpperCase())];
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
