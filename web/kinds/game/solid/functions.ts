import module from '#wasm/space';
import { type JobOptions, withSession } from '../../../engine/calls.ts';
import { sessionType } from '../../../engine/session.ts';
import { refuse, wrongValue } from '../../../settings/errors.ts';
import { baseField } from '../../../settings/fields.ts';
import { wholeNumber } from '../../../settings/numbers.ts';
import { readOptions, required, type Schema } from '../../../settings/schema.ts';
import { formatCount, unbracketed } from '../../../settings/text.ts';
import { gameFunctions } from '../common/functions.ts';
import { solidSessions } from './engine.ts';
import type { NumberingQuestion, NumberingSession } from './numbering-session.ts';
import numberingBundle from './numbering-session.ts?worker';
import { presets } from './presets.ts';
import { lastShell, partIn, solidField, solidQuestionSchema } from './schema.ts';
import type { Cell } from './types.ts';

export const solidGames = gameFunctions(solidQuestionSchema, presets, solidSessions);

const numberingSessions = sessionType<typeof NumberingSession>(module, numberingBundle);
const pastLastShell = `lies past shell ${formatCount(lastShell)}, the last that has numbers`;

function readCell(text: string): Cell {
  const parts = unbracketed(text)
    .split(/[\s,;]+/, 4)
    .map(partIn);
  if (parts.length !== 3 || parts.some(Number.isNaN)) refuse('is not a cell. Use x,y,z such as 1,0,2');
  return parts.some((part) => Math.abs(part) > lastShell) ? refuse(pastLastShell) : (parts as Cell);
}

const numberAtSchema: Schema<NumberingQuestion & { square: Cell | null }> = {
  solid: solidField,
  base: baseField,
  square: { initial: () => null, read: readCell },
};

const cellOfSchema: Schema<NumberingQuestion & { number: number | null }> = {
  solid: solidField,
  base: baseField,
  number: { initial: () => null, read: (text, { base }) => wholeNumber(text, base, Number.MAX_SAFE_INTEGER) },
};

export async function numberAtCell(options: object, job?: JobOptions): Promise<number> {
  const { square, ...question } = readOptions(numberAtSchema, options);
  const cell = required('square', square, 'x,y,z such as 1,0,2');
  const number = await withSession(numberingSessions, question, job, (session) => session.ask('numberAt', cell));
  if (number === null) throw wrongValue('square', String(cell), pastLastShell);
  return number;
}

export async function cellOf(options: object, job?: JobOptions): Promise<Cell> {
  const { number: given, ...question } = readOptions(cellOfSchema, options);
  const number = required('number', given, 'a cell’s number, such as 29');
  const cell = await withSession(numberingSessions, question, job, (session) => session.ask('cellOf', number));
  if (!cell) throw wrongValue('number', String(number), pastLastShell);
  return cell;
}
