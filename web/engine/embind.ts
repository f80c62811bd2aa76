// For session files: values on their way into and out of a module.
import type { Square } from '../settings/square.ts';

/** The word for a value of an embind enum. `words` must have one for each of the enum's names, or it will not compile. */
export function wordFor<Enum extends object, Words extends Record<keyof Enum, string>>(
  values: Enum,
  words: Words,
  value: Enum[keyof Enum],
): Words[keyof Enum] {
  const names = Object.keys(words) as (keyof Enum)[];
  return words[names.find((name) => values[name] === value) as keyof Enum];
}

/** As x, y, x, y, ... */
export const coordinatesOf = (squares: Square[]): Int32Array => new Int32Array(squares.flat());

/** Least significant first. */
export function bytesOf(number: bigint): Uint8Array {
  const digits = number.toString(16);
  const pairs = digits.padStart(digits.length + (digits.length % 2), '0').match(/../g) as string[];
  return Uint8Array.from(pairs.reverse(), (pair) => Number.parseInt(pair, 16));
}

/** Undoes `bytesOf`. */
export const bigintOf = (bytes: Uint8Array): bigint =>
  BigInt(`0x0${bytes.reduce((digits, byte) => byte.toString(16).padStart(2, '0') + digits, '')}`);
