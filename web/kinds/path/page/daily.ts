// The levels of puzzle, and the puzzle of each day, which every browser deals alike from its date.

import { withSession } from '../../../engine/calls.ts';
import { readOptions } from '../../../settings/schema.ts';
import type { Values } from '../../../settings/setting-texts.ts';
import { counted } from '../../../settings/text.ts';
import { pathSessions } from '../engine.ts';
import { puzzleValues } from '../modes/practice.ts';
import { pathQuestionSchema } from '../schema.ts';
import type { Difficulty, Puzzle } from '../session.ts';

/** The last seven levels are Monday's to Sunday's, so a change to them would alter every past day's puzzle. */
export const levels = [
  { moves: 3, walls: 0, enemies: 0 },
  { moves: 4, walls: 0, enemies: 0 },
  { moves: 5, walls: 0, enemies: 0 },
  { moves: 5, walls: 8, enemies: 0 },
  { moves: 6, walls: 12, enemies: 0 },
  { moves: 7, walls: 16, enemies: 0 },
  { moves: 8, walls: 8, enemies: 1 },
  { moves: 9, walls: 8, enemies: 2 },
  { moves: 10, walls: 6, enemies: 3 },
  { moves: 12, walls: 6, enemies: 4 },
];

/** Levels count from 1. */
export const difficultyOf = (level: number, keepsObstacles = false): Difficulty =>
  ({ ...levels[level - 1], keepsObstacles }) as Difficulty;

/** The date on the reader's own calendar, as 2026-12-30. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/** Deals a date's puzzle for the knight on a chessboard, in a session of its own. */
export async function dealDaily(date: string): Promise<Values> {
  const daysToSunday = (7 - new Date(date).getUTCDay()) % 7;
  const difficulty = difficultyOf(levels.length - daysToSunday);
  const chessboard = readOptions(pathQuestionSchema, {});
  const seed = Number(date.replaceAll('-', ''));
  const puzzle = await withSession(pathSessions, chessboard, undefined, (session) =>
    session.ask('deal', seed, difficulty),
  );
  return puzzleValues(chessboard, puzzle as Puzzle, false);
}

/** The fewest moves in which the reader solved a date's puzzle, and the fewest that are possible. */
export interface DailyScore {
  date: string;
  moves: number;
  best: number;
  /** The reader had taken a hint, given up, or looked at the route. */
  isHelped?: boolean;
}

const mostExtraMarks = 10;

/** The line that the reader shares. It has a mark for each move, and names no square. */
export function scoreLine({ date, moves, best, isHelped }: DailyScore): string {
  const extra = moves - best;
  const marks = '🟩'.repeat(best) + '🟨'.repeat(Math.min(extra, mostExtraMarks));
  const verdict = extra ? `${extra} over the best` : isHelped ? 'the fewest' : 'a perfect score';
  return `Knightwalk ${date} ♞ ${marks} ${counted(moves, 'move')}, ${verdict}${isHelped ? ', with help' : ''}`;
}
