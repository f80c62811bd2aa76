// Chess positions in Forsyth-Edwards Notation: reading one as it is pasted, and sorting its pieces into two armies.

import { refuse } from '../../settings/errors.ts';
import { isSameSquare, type Square } from '../../settings/square.ts';
import { counted } from '../../settings/text.ts';
import { chessmanOf, type Enemy } from './notation.ts';

export type Side = 'white' | 'black';

export interface Position {
  /** The FEN, less whatever was pasted round it. */
  text: string;
  mover: Side;
  white: Enemy[];
  black: Enemy[];
}

/** Finds the FEN in a PGN tag, a chess site's address or an engine's command, and parts its fields with spaces. */
function unwrapped(given: string): string {
  const text = given
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/%(20|2f|2b)/gi, decodeURIComponent)
    .replace(/[\u2010-\u2015\u2212]/g, '-');
  const [, inner = text] =
    /\[\s*FEN\s+["“]([^"”]*)/i.exec(text) ??
    /[?&]fen=([^&#]*)/i.exec(text) ??
    /\/(?:analysis|editor)\/(?:(?:standard|chess960|fromPosition)\/)?([^?#]*)/.exec(text) ??
    [];
  return inner
    .replace(/["'`“”‘’_+;]/g, ' ')
    .replace(/^\s*(position\s+)?fen\b\s*[:=]?/i, '')
    .replace(/\/\s+(?![wb](\s|$))/g, '/')
    .replace(/\s+\//g, '/')
    .trim();
}

function readRanks(placement: string): Record<Side, Enemy[]> {
  const ranks = placement.split('/');
  if (ranks.length === 1) refuse('is not a FEN. Use 8 ranks with / between them, such as 4k3/8/8/3q4/8/8/8/1N2K3 w');
  if (ranks.length !== 8) refuse(`has ${counted(ranks.length, 'rank')}. A FEN has 8, with / between them`);
  const armies: Record<Side, Enemy[]> = { white: [], black: [] };
  for (const [row, rank] of ranks.entries()) {
    let x = 0;
    for (const sign of rank) {
      const man = chessmanOf(sign);
      if (man) armies[sign < 'a' ? 'white' : 'black'].push({ man, square: [x++, 7 - row] });
      else if (/[1-9]/.test(sign)) x += Number(sign);
      else
        refuse(`on rank ${8 - row} is not a piece. Use KQRBNP for White, kqrbnp for Black, and 1 to 8 for gaps`, sign);
    }
    if (x !== 8) refuse(`has ${counted(x, 'square')} on rank ${8 - row}. A rank has 8`, rank || placement);
  }
  return armies;
}

/** Castling, the square for en passant and the two counts of moves, as far as they are given. */
const laterFields = /^(-|[KQA-Hkqa-h]{1,4})( (-|[a-h][36])( \d+( \d+)?)?)?(?= |$)/;

export function readFen(given: string): Position {
  const [first = '', turn, ...rest] = unwrapped(given).split(/\s+/);
  const placement = first.replace(/[/.,]$/, '');
  const armies = readRanks(placement);
  const later = rest.join(' ');
  if (looksLikeFen(`${turn} ${later}`)) refuse('holds more than one position. Keep one of them');
  if (rest.includes('moves')) refuse('has moves after its position. Give the FEN of the position that they reach');
  if (turn && !/^(w|b|white|black)$/i.test(turn)) refuse('is not the side to move. Use w or b', turn);
  const letter = turn?.charAt(0).toLowerCase();
  const text = [placement, letter, laterFields.exec(later)?.[0]].filter(Boolean).join(' ');
  return { text, mover: letter === 'b' ? 'black' : 'white', ...armies };
}

/** Whether a text is meant as a FEN, even a wrong one. No list of enemies has a rank that is empty or full of letters. */
export const looksLikeFen = (text: string): boolean =>
  /([a-z1-9]{1,9}\/){4}/i.test(unwrapped(text)) && /\/([1-8]|[kqrbnp]{3})/i.test(unwrapped(text));

/** The square of the mover's knight, if it has just one. */
export function loneKnight(position: Position | null): Square | null {
  const [knight, other] = position?.[position.mover].filter(({ man }) => man === 'knight') ?? [];
  return knight && !other ? knight.square : null;
}

export const opponentOf = (side: Side): Side => (side === 'white' ? 'black' : 'white');

/** The pieces that stand still: the `enemies`, or both sides of a position, less whatever is on the start. */
export function armiesOf(question: {
  fen: Position | null;
  from: Square | null;
  enemies: Enemy[];
}): Record<'friends' | 'enemies', Enemy[]> {
  const { fen, from, enemies } = question;
  if (!fen) return { friends: [], enemies };
  const standing = (side: Side) => fen[side].filter(({ square }) => !isSameSquare(square, from));
  return { friends: standing(fen.mover), enemies: standing(opponentOf(fen.mover)) };
}
