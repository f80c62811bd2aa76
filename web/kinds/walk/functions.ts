import walkModule from '#wasm/walk';
import { type JobOptions, withSession } from '../../engine/calls.ts';
import { sessionType } from '../../engine/session.ts';
import { wrongValue } from '../../settings/errors.ts';
import { baseField, squareNumber } from '../../settings/fields.ts';
import { isHexagonal, numberedEdge, numberingField } from '../../settings/numbering.ts';
import { loneNumber } from '../../settings/numbers.ts';
import type { NumberInput, SquareInput } from '../../settings/option-types.ts';
import { faultError } from '../../settings/rule.ts';
import { readOptions, required, type Schema } from '../../settings/schema.ts';
import { readSquare, type Square } from '../../settings/square.ts';
import { checkStart, listTraps, listWalk, pastEdge, walkResult, walkSessions } from './engine.ts';
import type { NumberingQuestion, NumberingSession } from './numbering-session.ts';
import numberingBundle from './numbering-session.ts?worker';
import { walkQuestionSchema } from './schema.ts';
import type { NumberingOptions, WalkOptions, WalkResult, WalkTrap } from './types.ts';

const numberingSessions = sessionType<typeof NumberingSession>(walkModule, numberingBundle);

/** Runs a walk to its trap or its limit, and gives its totals. */
export async function walk(options?: WalkOptions, job?: JobOptions): Promise<WalkResult> {
  const question = readOptions(walkQuestionSchema, options);
  return withSession(walkSessions('totals'), question, job, async (call) => {
    await checkStart(call, question);
    const status = await call.ask('run', question.limit);
    if (status.fault) throw faultError(status.fault);
    return walkResult(status);
  });
}

/** The numbers that a walk lands on, or their `terms`, from the start, in chunks. It goes only as far as it is read. */
export async function* walkNumbers(options?: WalkOptions, job?: JobOptions): AsyncGenerator<Float64Array, void> {
  for await (const { values } of listWalk('terms', readOptions(walkQuestionSchema, options), job)) yield values;
}

/** Every square on which the piece stands with no move to make, in order. */
export async function* walkTraps(options?: WalkOptions, job?: JobOptions): AsyncGenerator<WalkTrap, void> {
  for await (const traps of listWalk('traps', readOptions(walkQuestionSchema, options), job)) {
    for (const trap of listTraps(traps)) {
      job?.signal?.throwIfAborted();
      yield trap;
    }
  }
}

const numberAtSchema: Schema<NumberingQuestion & { square: Square | null }> = {
  numbering: numberingField,
  base: baseField,
  square: { initial: () => null, read: readSquare },
};

const squareOfSchema: Schema<NumberingQuestion & { number: number | null }> = {
  numbering: numberingField,
  base: baseField,
  number: { initial: () => null, read: (text, { base }) => squareNumber(loneNumber(text), base) },
};

/** The number of a square. */
export async function numberAt(options: NumberingOptions & { square: SquareInput }, job?: JobOptions): Promise<number> {
  const { numbering, base, square: given } = readOptions(numberAtSchema, options);
  const square = required('square', given, 'x,y such as 3,4');
  const [number = -1] = await withSession(numberingSessions, { numbering, base }, job, (session) =>
    session.ask('numbers', { low: square, high: square }),
  );
  if (number >= 0) return number;
  const region = numbering === 'half-plane' ? 'y ≥ 0' : 'x and y ≥ 0';
  const isFar = isHexagonal(numbering) || square.some((coordinate) => Math.abs(coordinate) > numberedEdge);
  throw wrongValue(
    'square',
    String(square),
    isFar ? pastEdge(numbering) : `has no number in ${numbering}. Use ${region}`,
  );
}

/** The square that has a number. */
export async function squareOf(options: NumberingOptions & { number: NumberInput }, job?: JobOptions): Promise<Square> {
  const { numbering, base, number: given } = readOptions(squareOfSchema, options);
  const number = required('number', given, 'a square’s number, such as 2084');
  const found = await withSession(numberingSessions, { numbering, base }, job, (session) =>
    session.ask('locate', number),
  );
  if (!found) throw wrongValue('number', String(number), pastEdge(numbering));
  return found;
}
