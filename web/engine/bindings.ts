import type { Numbering } from '../settings/numbering.ts';
import type { Square } from '../settings/square.ts';
import type { Job } from './protocol.ts';

// Helpers for session files, which run in the runner: jobs over the module's objects, and values on their way in and
// out.

/** An object in the module's memory that does its work a slice at a time. */
interface Resumable {
  /** Does a slice of the work, and says whether more is left. */
  advance(): boolean;
  delete(): void;
}

export function* untilDone<Progress = never>(advance: () => boolean, progress?: () => Progress): Job<void, Progress> {
  while (advance()) yield progress;
}

/** Runs a resumable object to its end and reads it. It is freed even if the job is cancelled. */
export function* finish<Handle extends Resumable, Answer, Progress = never>(
  handle: Handle,
  read: (handle: Handle) => Answer,
  progress?: () => Progress,
): Job<Answer, Progress> {
  try {
    yield* untilDone(() => handle.advance(), progress);
    return read(handle);
  } finally {
    handle.delete();
  }
}

/** The name of a value of an embind enum. */
export const nameOf = <Enum extends object>(values: Enum, value: Enum[keyof Enum]): keyof Enum =>
  (Object.keys(values) as (keyof Enum)[]).find((name) => values[name] === value) as keyof Enum;

type NumberingKey = Exclude<Numbering, 'half-plane'> | 'halfPlane';

/** A numbering as a value of a module's enum. */
export const numberingId = <Ids extends Record<NumberingKey, unknown>>(
  module: { NumberingId: Ids },
  name: Numbering,
): Ids[NumberingKey] => module.NumberingId[name === 'half-plane' ? 'halfPlane' : name];

/** Lists squares as x, y, x, y, ... */
export const coordinatesOf = (squares: Square[]): Int32Array => new Int32Array(squares.flat());

/** The bytes of a number, least significant first. */
export function bytesOf(number: bigint): Uint8Array {
  const digits = number.toString(16);
  const pairs = digits.padStart(digits.length + (digits.length % 2), '0').match(/../g) as string[];
  return Uint8Array.from(pairs.reverse(), (pair) => Number.parseInt(pair, 16));
}

/** Undoes `bytesOf`. */
export const bigintOf = (bytes: Uint8Array): bigint =>
  BigInt(`0x0${bytes.reduce((digits, byte) => byte.toString(16).padStart(2, '0') + digits, '')}`);
