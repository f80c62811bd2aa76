import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { gameNumbers, SettingError, walkNumbers } from '../../dist/engine.js';

export async function allOf(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

export async function termsOf(options, job) {
  const terms = [];
  for await (const chunk of walkNumbers(options, job)) for (const term of chunk) terms.push(term);
  return terms;
}

export async function squaresOf(options, job) {
  const terms = [];
  for await (const chunk of gameNumbers(options, job)) for (const term of chunk) terms.push(term);
  return terms;
}

/** What `script` prints in a Node.js of its own, with the shipped module as `engine`. */
export function runScript(script, flags = []) {
  const source = `import * as engine from ${JSON.stringify(new URL('../../dist/engine.js', import.meta.url))};${script}`;
  const options = { encoding: 'utf8', timeout: 100_000 };
  return execFileSync(process.execPath, [...flags, '--input-type=module', '--eval', source], options);
}

export const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

export const rejectionOf = (promise) =>
  promise.then(
    (value) => expect.unreachable(`Expected a rejection, but got ${String(value)}`),
    (error) => error,
  );

/** The promise rejects with a `SettingError` for `setting`, whose message holds that name and each of `words`. */
export async function expectRefusal(promise, setting, ...words) {
  const error = await rejectionOf(promise);
  expect(error).toBeInstanceOf(SettingError);
  expect(error.setting).toBe(setting);
  for (const word of [setting, ...words]) expect(error.message).toContain(word);
}
