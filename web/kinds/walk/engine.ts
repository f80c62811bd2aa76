import walkModule from '#wasm/walk';
import type { Call, JobOptions } from '../../engine/calls.ts';
import { sessionType } from '../../engine/session.ts';
import { type Keeping, outcomeOf, type Terms } from '../../run/status.ts';
import { termsOf } from '../../run/terms.ts';
import { type SettingError, wrongValue } from '../../settings/errors.ts';
import { isHexagonal, type Numbering, numberedEdge } from '../../settings/numbering.ts';
import { squareIn } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import type { WalkQuestion } from './schema.ts';
import type { WalkSession, WalkStatus } from './session.ts';
import bundle from './session.ts?worker';
import type { WalkResult, WalkTrap } from './types.ts';

/** The sessions of walks. `keeping` says how much of its history a walk keeps. */
export const walkSessions = (keeping: Keeping) => sessionType<typeof WalkSession>(walkModule, bundle, keeping);

/** The most traps that a figure lists. A test checks that the module has the same limit. */
export const mostTrapsListed = 10_000;

/**
 * Turns a walk's status into the result that the `walk` function gives. A table does this for every row, and V8 is
 * slow to add properties after a spread.
 */
export const walkResult = ({ state, moves, squares, last, at, largest, traps }: WalkStatus): WalkResult =>
  Object.assign(outcomeOf(state), { moves, squares, last, lastSquare: at, largest, traps });

export const pastEdge = (numbering: Numbering): string =>
  `lies past the coordinate limit. Use a square ${isHexagonal(numbering) ? 'with x, y and x+y ' : ''}within ±${formatCount(numberedEdge)}`;

/** What to call a finite board in a sentence. */
export const boardName = (side: number, numbering: Numbering): string =>
  isHexagonal(numbering) ? `the board with ${counted(side, 'hexagon')} on a side` : `the ${side}×${side} board`;

export const startOffBoard = ({ start, board, base, numbering }: WalkQuestion): SettingError =>
  wrongValue(
    'start',
    String(start),
    board === 'infinite'
      ? pastEdge(numbering)
      : `is off ${boardName(board, numbering)}. Use one of its squares, such as ${base}`,
  );

/** Throws if the engine has refused a walk, whose start is then off its board. */
export async function checkStart(call: Call<WalkQuestion, WalkSession>, question: WalkQuestion): Promise<void> {
  if (!(await call.ask('terrain'))) throw startOffBoard(question);
}

/** The squares that a walk lands on, or those on which it has no move to make, in chunks. */
export const listWalk = (list: 'terms' | 'traps', question: WalkQuestion, job?: JobOptions) =>
  termsOf(
    {
      sessions: walkSessions(list),
      question,
      goal: question.limit,
      noun: 'walk',
      edge: `±${formatCount(numberedEdge)}`,
      check: (call) => checkStart(call, question),
    },
    job,
  );

export const listTraps = ({ moves, numbers, squares }: Terms, first = 0, end = moves.length): WalkTrap[] =>
  Array.from(moves.subarray(first, end), (move, index) => ({
    move,
    number: numbers[first + index] as number,
    square: squareIn(squares, first + index),
  }));
