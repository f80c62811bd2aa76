import { refuse } from './errors.ts';
import { entriesOf } from './numbers.ts';
import type { Setting } from './schema.ts';
import type { Square } from './square.ts';

/** A leaper on the plane, such as `knight`, `2,3` or the sum `knight+0,2`. */
export interface Piece {
  /** The clean text, with names kept as they were given. */
  text: string;
  /** The leaps are distinct and sorted, so that equal pieces have equal lists. */
  leaps: Square[];
}

/** The text that each name stands for. */
export const namedPieces: Record<string, string> = {
  knight: '1,2',
  wazir: '0,1',
  ferz: '1,1',
  dabbaba: '0,2',
  alfil: '2,2',
  camel: '1,3',
  zebra: '2,3',
  giraffe: '1,4',
  antelope: '3,4',
  king: 'wazir+ferz',
  gnu: 'knight+camel',
  wildebeest: 'gnu',
};

export const maxLeaps = 8;
const maxLeapPart = 1000;
const advice = `Use a leap such as 2,3, a sum such as knight+0,2, or one of ${Object.keys(namedPieces).join(', ')}`;

/** Reads one term of a sum: a name or a leap. */
function readTerm(term: string | Square): Piece {
  if (typeof term === 'string') {
    const meaning = Object.hasOwn(namedPieces, term) ? namedPieces[term] : undefined;
    return { text: term, leaps: readPiece(meaning ?? refuse(`is not a piece. ${advice}`, term)).leaps };
  }
  const leap: Square = [Math.min(...term), Math.max(...term)];
  if (leap[0] < 0 || leap[1] === 0 || leap[1] > maxLeapPart) {
    refuse(`is not a leap. Use two numbers from 0 to ${maxLeapPart}, not both 0`, String(term));
  }
  return { text: String(leap), leaps: [leap] };
}

export function readPiece(text: string): Piece {
  const terms = new Set<string>();
  const leaps = new Map<string, Square>();
  for (const entry of entriesOf(text)) {
    const term = readTerm(entry);
    terms.add(term.text);
    for (const leap of term.leaps) leaps.set(String(leap), leap);
    if (leaps.size > maxLeaps) refuse(`has too many leaps. Use up to ${maxLeaps}`);
  }
  if (!leaps.size) refuse(`is not a piece. ${advice}`);
  return { text: [...terms].join('+'), leaps: [...leaps.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]) };
}

export const pieceField: Setting<Piece, unknown> = {
  role: 'question',
  initial: () => readPiece('knight'),
  read: readPiece,
  write: (piece) => piece.text,
  key: (piece) => String(piece.leaps),
};

export const isKnight = (piece: Piece): boolean => String(piece.leaps) === namedPieces.knight;

/** What to call the piece in a sentence. */
export const pieceNoun = (piece: Piece): string =>
  isKnight(piece) ? 'knight' : /^[a-z]+$/.test(piece.text) ? piece.text : 'piece';
