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

/** The text that each name of a rider stands for. */
export const namedRiders: Record<string, string> = {
  rook: 'wazirrider',
  bishop: 'ferzrider',
  queen: 'rook+bishop',
  nightrider: 'knightrider',
};

/** One of a piece's ways to move. */
export interface Move<Leap = Square> {
  leap: Leap;
  /** Whether the piece may make the leap any number of times in a straight line. */
  rides: boolean;
  /** Whether the leap goes only as it is written, and not also turned and mirrored. */
  isOneWay: boolean;
}

/** The piece of a player who places or colours on the plane, such as `queen`, `1,5rider` or `>1,2+wazir`. */
export interface Attacker extends Piece {
  /** The moves that ride or go one way, distinct and sorted. They are not among `leaps`, and a leaper has none. */
  specials?: Move[];
}

export const maxLeaps = 8;
export const maxOneWayLeaps = 48;
const maxLeapPart = 1000;
const leaperNames = Object.keys(namedPieces).join(', ');
const leaperAdvice = `Use a leap such as 2,3, a sum such as knight+0,2, or one of ${leaperNames}`;
const attackerAdvice = `Use a leap such as 2,3 or >2,-3, a rider such as 2,3rider, a sum such as knight+0,2, or one of ${leaperNames}, ${Object.keys(namedRiders).join(', ')}`;
const meanings = new Map(Object.entries({ ...namedPieces, ...namedRiders }));

/** One term of a sum: a name or a leap, with any `>` before it and `rider` after it. */
interface Term {
  stem: string | Square;
  rides: boolean;
  isOneWay: boolean;
}

/** A `>` or a `rider` with nothing to belong to is given as a name, for the caller to refuse. */
function termsOf(text: string): Term[] {
  const spaced = text.replace(/-?>|→|&gt;/g, ' > ').replace(/(?<=[\w)\]}])[ _-]?rider\b/g, ' -rider ');
  const terms: Term[] = [];
  for (const stem of entriesOf(spaced)) {
    const last = terms.at(-1);
    if (last && stem === '-rider') last.rides = true;
    else if (last?.stem === '>') Object.assign(last, { stem, isOneWay: true });
    else terms.push({ stem, rides: false, isOneWay: false });
  }
  return terms.map((term) =>
    term.stem === 'night' && term.rides ? { ...term, stem: 'nightrider', rides: false } : term,
  );
}

const writeTerm = ({ stem, rides, isOneWay }: Term): string => `${isOneWay ? '>' : ''}${stem}${rides ? 'rider' : ''}`;

/** The names and leaps that a piece's text holds, in order. */
export const termsIn = (text: string): string[] => termsOf(text).map(writeTerm);

export const writeMove = ({ leap, ...manner }: Move): string => writeTerm({ stem: leap, ...manner });

export const movesOf = <Leap>({
  leaps,
  specials = [],
}: {
  leaps: Leap[];
  specials?: Move[];
}): Move<Leap | Square>[] => [...leaps.map((leap) => ({ leap, rides: false, isOneWay: false })), ...specials];

/** Gives a term's clean text, and its moves. */
function readTerm(term: Term, advice: string): [string, Move[]] {
  const { stem, rides, isOneWay } = term;
  if (typeof stem === 'string') {
    if (isOneWay || stem === '>')
      refuse('is not a one-way leap. Put > before two numbers, as in >1,-2', writeTerm(term));
    const moves = movesOf(readAttacker(meanings.get(stem) ?? refuse(`is not a piece. ${advice}`, writeTerm(term))));
    return [writeTerm(term), moves.map((move) => ({ ...move, rides: rides || move.rides }))];
  }
  const leap: Square = isOneWay ? stem : [Math.min(...stem), Math.max(...stem)];
  const length = Math.max(...leap.map(Math.abs));
  const least = isOneWay ? -maxLeapPart : 0;
  if (leap[0] < least || length === 0 || length > maxLeapPart) {
    refuse(`is not a leap. Use two numbers from ${least} to ${maxLeapPart}, not both 0`, writeTerm(term));
  }
  const move = { leap, rides, isOneWay };
  return [writeMove(move), [move]];
}

/** `advice` ends the message about a word that is no piece. */
export function readAttacker(text: string, advice = attackerAdvice): Attacker {
  if (/\+[^+()[\]{}]*[)\]}][ _-]?rider/.test(text.replace(/[([{][^+()[\]{}]*[)\]}]/g, ''))) {
    refuse('has rider after a sum in brackets. Put it after each part that rides, as in camelrider+zebrarider');
  }
  const texts = new Set<string>();
  const [ordinary, oneWay] = [new Map<string, Move>(), new Map<string, Move>()];
  for (const term of termsOf(text)) {
    const [clean, moves] = readTerm(term, advice);
    texts.add(clean);
    for (const move of moves) {
      const known = move.isOneWay ? oneWay : ordinary;
      // A ride includes its own first leap.
      if (!known.get(String(move.leap))?.rides) known.set(String(move.leap), move);
    }
    if (ordinary.size > maxLeaps) refuse(`has too many leaps. Use up to ${maxLeaps}`);
    if (oneWay.size > maxOneWayLeaps) refuse(`has too many one-way leaps. Use up to ${maxOneWayLeaps}`);
  }
  if (!texts.size) refuse(`is not a piece. ${advice}`);
  const moves = [...ordinary.values(), ...oneWay.values()].sort(
    ({ leap: a }, { leap: b }) => a[0] - b[0] || a[1] - b[1],
  );
  const specials = moves.filter(({ rides, isOneWay }) => rides || isOneWay);
  const leaps = moves.filter((move) => !specials.includes(move)).map(({ leap }) => leap);
  return { text: [...texts].join('+'), leaps, ...(specials.length > 0 && { specials }) };
}

/** Reads a leaper. It refuses a rider or a one-way leap, and says who may have one. */
export function readPiece(text: string): Piece {
  const piece = readAttacker(text, leaperAdvice);
  const [special] = piece.specials ?? [];
  if (!special) return piece;
  const what = special.rides ? 'rides along a line' : 'has a one-way leap';
  return refuse(`${what}, which is only for players who place or colour on the plane. ${leaperAdvice}`, text.trim());
}

/** The clean text of a piece with some moves. The whole piece, or else each move, goes by its name if it has one. */
export function writeMoves(moves: Move[]): string {
  const keyOf = (some: Move[]) => String(some.map(writeMove).sort());
  const nameOf = (some: Move[]) =>
    [...meanings.keys()].find((name) => keyOf(movesOf(readAttacker(name))) === keyOf(some));
  const writeOne = (move: Move) => {
    const stem = nameOf([{ ...move, rides: false }]) ?? move.leap;
    return nameOf([move]) ?? writeTerm({ ...move, stem });
  };
  return nameOf(moves) ?? moves.map(writeOne).join('+');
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
