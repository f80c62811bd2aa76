import {
  baseField,
  type Numbering,
  numberingField,
  numberings,
  squareNumber,
  walkQuestionSchema,
} from '../kinds/walk/schema.ts';
import { LimitError, wrongValue } from '../settings/errors.ts';
import { readOptions, required, type Schema } from '../settings/schema.ts';
import { readSquare, type Square, squareIn } from '../settings/square.ts';
import { counted, loneNumber } from '../settings/text.ts';
import { Conversation, converse } from './conversation.ts';
import { anyTraps, pastEdge, startOffBoard, walkRequest, walkResult } from './results.ts';
import type { JobOptions, NumberInput, NumberingOptions, SquareInput, WalkOptions, WalkResult } from './types.ts';

/** Runs a walk to its trap or its limit, and gives its totals. */
export async function walk(options?: WalkOptions, job?: JobOptions): Promise<WalkResult> {
  const question = readOptions(walkQuestionSchema, options);
  return converse('walk', walkRequest(question, false), job, async (engine) => {
    if (!(await engine.ask('layout'))) throw startOffBoard(question);
    return walkResult(await engine.ask('run', question.limit, anyTraps), question.base);
  });
}

/** The numbers that a walk lands on, the start included, in chunks. It goes only as far as it is read. */
export async function* walkNumbers(options?: WalkOptions, job?: JobOptions): AsyncGenerator<Float64Array, void> {
  const question = readOptions(walkQuestionSchema, options);
  const engine = new Conversation('walk', walkRequest(question, false), job ?? undefined);
  try {
    if (!(await engine.ask('layout'))) throw startOffBoard(question);
    yield Float64Array.of(question.start);
    for (;;) {
      const { numbers, standing } = await engine.ask('terms', question.limit);
      engine.report(standing);
      if (numbers.length) yield question.base ? numbers : numbers.map((number) => number - 1);
      const { state, moves } = standing;
      if (state === 'memory' || state === 'edge') {
        const limit = state === 'memory' ? 'the memory cap' : 'the coordinate limit, ±30,000,000,';
        throw new LimitError(state, `The walk reached ${limit} after ${counted(moves, 'move')}.`);
      }
      if (state !== 'running') return;
    }
  } finally {
    engine.close();
  }
}

interface Numbered {
  numbering: Numbering;
  base: number;
}

const numberAtSchema: Schema<Numbered & { square: Square | null }> = {
  numbering: numberingField,
  base: baseField,
  square: { initial: () => null, read: readSquare },
};

const squareOfSchema: Schema<Numbered & { number: number | null }> = {
  numbering: numberingField,
  base: baseField,
  number: { initial: () => null, read: (text, { base }) => squareNumber(loneNumber(text), base) },
};

/** The number of a square. */
export async function numberAt(options: NumberingOptions & { square: SquareInput }, job?: JobOptions): Promise<number> {
  const { numbering, base, square: given } = readOptions(numberAtSchema, options);
  const square = required('square', given, 'x,y such as 3,4');
  const [number] = await converse('numbering', numberings.indexOf(numbering), job, (engine) =>
    engine.ask('numbers', { low: square, high: square }),
  );
  if (number) return number - 1 + base;
  const region = numbering === 'half-plane' ? 'y ≥ 0' : 'x and y ≥ 0';
  const isFar = square.some((coordinate) => Math.abs(coordinate) > 30_000_000);
  throw wrongValue('square', String(square), isFar ? pastEdge : `has no number in ${numbering}. Use ${region}`);
}

/** The square that has a number. */
export async function squareOf(options: NumberingOptions & { number: NumberInput }, job?: JobOptions): Promise<Square> {
  const { numbering, base, number: given } = readOptions(squareOfSchema, options);
  const number = required('number', given, 'a square’s number, such as 2084');
  const found = await converse('numbering', numberings.indexOf(numbering), job, (engine) =>
    engine.ask('locate', number + 1 - base),
  );
  if (!found.length) throw wrongValue('number', String(number), pastEdge);
  return squareIn(found, 0);
}
