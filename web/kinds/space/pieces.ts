import type { Leaper, LeaperReader } from '../../games/players.ts';
import { refuse } from '../../settings/errors.ts';
import { plainNumber } from '../../settings/numbers.ts';
import { maxLeaps, namedPieces, readPiece } from '../../settings/piece.ts';
import { unbracketed } from '../../settings/text.ts';

export const maxLeapPart = 16;

const advice = 'Use a leap such as 1,1,3, with commas between its parts, or a name such as knight';
/** Numbers with commas between them, or else a word. */
const terms = /-?\d[\d.]*(?: *, *-?\d[\d.]*)*|[^\s+,;()[\]{}]+/g;

/** A part of a leap or of a cell. 000 belongs to a number in thousands, which cannot be told from a list here. */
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
  const read = (text.match(terms) ?? refuse(`is not a piece. ${advice}`)).map(readTerm);
  const leaps = new Map(read.flatMap((term) => term.leaps).map((leap) => [String(leap), leap]));
  if (leaps.size > maxLeaps) refuse(`has too many leaps. Use up to ${maxLeaps}`);
  return {
    text: [...new Set(read.map((term) => term.text))].join('+'),
    leaps: [...leaps.keys()].sort().map((key) => leaps.get(key) as number[]),
  };
}

export const spacePieces: LeaperReader = {
  read: readSpacePiece,
  isOneLeap: (text) => /^\d+(, *\d+){1,2}$/.test(unbracketed(text)),
};
