// What decides a wave, and how far it can reach. The worker needs these, and none of the parser.

import type { Formula } from '../../settings/formula.ts';
import type { Piece } from '../../settings/piece.ts';

export const walkers = ['quantum', 'random'] as const;
export type Walker = (typeof walkers)[number];

/** A wave's square numbers count from `base`. */
export interface WaveQuestion {
  preset: string | null;
  piece: Piece;
  walker: Walker;
  /** The squares along a side. */
  board: number | 'infinite';
  base: number;
  start: number | 'everywhere';
  only: Formula;
  marked: Formula;
  limit: number;
}

/** The most that one leap changes either coordinate. */
export const reachOf = ({ leaps }: Piece): number => Math.max(...leaps.flat());

/** The spiral's first (2r + 1)² squares fill its rings up to r. */
export const startRing = ({ start, base }: WaveQuestion): number =>
  start === 'everywhere' ? 0 : Math.ceil((Math.sqrt(start - base + 1) - 1) / 2);

/** The rings round 0,0 that hold the whole wave. */
export const ringsOf = (question: WaveQuestion): number =>
  question.board === 'infinite'
    ? startRing(question) + question.limit * reachOf(question.piece)
    : Math.floor(question.board / 2);
