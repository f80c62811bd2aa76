import { streamFrom } from '../../engine/stream.ts';
import type { JobOptions } from '../../engine/types.ts';
import { LimitError } from '../../settings/errors.ts';
import { faultError } from '../../settings/rule.ts';
import { squareIn } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { anyTraps, numberedEdge, startOffBoard, unrecordedWalks } from './engine.ts';
import type { WalkQuestion } from './schema.ts';
import type { Traps, WalkStatus } from './session.ts';
import type { WalkTrap } from './types.ts';

/** How far a list had got at the last chunk that was given. */
type Reached = Pick<WalkStatus, 'state' | 'moves' | 'fault'>;

/** A list that ends for any reason but a trap or its limit of moves must not pass for whole. */
function checkEnding({ state, moves, fault }: Reached): void {
  if (fault) throw faultError(fault);
  if (state !== 'memory' && state !== 'edge') return;
  const limit = state === 'memory' ? 'the memory cap' : `the coordinate limit, ±${formatCount(numberedEdge)},`;
  throw new LimitError(state, `The walk reached ${limit} after ${counted(moves, 'move')}.`);
}

/** The terms of the squares that a walk lands on, in chunks. */
export function termsOf(question: WalkQuestion, job?: JobOptions): AsyncGenerator<Float64Array, void> {
  let given: Reached | undefined;
  return streamFrom(unrecordedWalks, question, job, async function* (session) {
    if (!(await session.ask('layout'))) throw startOffBoard(question);
    if (!given) {
      const { values, fault } = await session.ask('startTerm');
      given = { state: fault ? 'faulted' : 'running', moves: 0, fault };
      if (!fault) yield values;
    } else if (given.state === 'running') {
      await session.ask('run', given.moves, anyTraps);
    }
    while (given.state === 'running') {
      const { values, fault, status } = await session.ask('terms', question.limit);
      given = fault ? { ...status, state: 'faulted', fault } : status;
      session.report(status);
      if (values.length) yield values;
    }
    checkEnding(given);
  });
}

export const listTraps = ({ moves, numbers, squares }: Traps, first = 0, end = moves.length): WalkTrap[] =>
  Array.from(moves.subarray(first, end), (move, index) => ({
    move,
    number: numbers[first + index] as number,
    square: squareIn(squares, first + index),
  }));

/** The squares on which the piece has no move to make, in chunks. */
export function trapsOf(question: WalkQuestion, job?: JobOptions): AsyncGenerator<WalkTrap[], void> {
  let given: Reached = { state: 'running', moves: 0 };
  return streamFrom(unrecordedWalks, question, job, async function* (session) {
    if (!(await session.ask('layout'))) throw startOffBoard(question);
    if (given.moves && given.state === 'running') await session.ask('run', given.moves, anyTraps);
    while (given.state === 'running') {
      const { traps, status } = await session.ask('traps', question.limit);
      given = status;
      session.report(status);
      yield traps.flatMap((some) => listTraps(some));
    }
    checkEnding(given);
  });
}
