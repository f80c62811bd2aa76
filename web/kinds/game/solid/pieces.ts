// Reads a player's piece in a solid, where a leap has three parts and a piece of the plane gains a part of 0.
import { refuse } from '../../../settings/errors.ts';
import { plainNumber } from '../../../settings/numbers.ts';
import { maxLeaps, namedPieces, readPiece } from '../../../settings/piece.ts';
import type { Leaper, LeaperReader } from '../shared/players.ts';

export const maxLeapPart = 16;

const advice = 'Use a leap such as 1,1,3, with commas between its parts, or a name such as knight';

/** A piece's terms: each is a leap's numbers with commas between them, or else a word. */
const termsIn = (text: string): string[] => text.match(/-?\d[\d.]*(?: *, *-?\d[\d.]*)*|[^\s+,;()[\]{}]+/g) ?? [];

/** Reads one part of a leap or of a cell. A part such as 000 is NaN, because it belongs to a number in thousands. */
export const partIn = (text: string): number => (/^0\d\d$/.test(text) ? Number.NaN : plainNumber(text));

function readTerm(term: string): Leaper {
  if (/^[a-z]/.test(term)) {
    if (!Object.hasOwn(namedPieces, term)) refuse(`is not a piece. ${advice}`, term);
    return { text: term, leaps: readPiece(term).leaps.map((leap) => [0, ...leap]) };
  }
  const parts = term.split(',').map((part) => partIn(part.trim()));
  if (parts.length < 2 || parts.length > 3) refuse(`is not a leap of two or three parts. ${advice}`, term);
  if (!parts.every((part) => part >= 0 && part <= maxLeapPart) || !parts.some(Boolean)) {
    refuse(`is not a leap in space. Use whole numbers from 0 to ${maxLeapPart}, not all 0`, term);
  }
  parts.sort((a, b) => a - b);
  return { text: String(parts), leaps: [[0, ...parts].slice(-3)] };
}

function readSpacePiece(text: string): Leaper {
  const read = termsIn(text).map(readTerm);
  if (!read.length) refuse(`is not a piece. ${advice}`);
  const leaps = new Map(read.flatMap((term) => term.leaps).map((leap) => [String(leap), leap]));
  if (leaps.size > maxLeaps) refuse(`has too many leaps. Use up to ${maxLeaps}`);
  return {
    text: [...new Set(read.map((term) => term.text))].join('+'),
    leaps: [...leaps.keys()].sort().map((key) => leaps.get(key) as number[]),
  };
}

export const spacePieces: LeaperReader = {
  read: readSpacePiece,
  termsIn,
  spaceJoins: true,
};
