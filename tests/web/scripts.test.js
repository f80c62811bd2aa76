import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['3.1.74', false],
  ['4.0.8', false],
  ['4.0.9', true],
  ['4.0.12', true],
  ['10.0.0-git', true],
])('set-up judges an emsdk of version %s', (version, isAccepted) => {
  const script = `source scripts/lib/setup.sh; emcmake() { :; }; emcc() { echo ${version}; }; need_emsdk`;
  const { status, stderr } = spawnSync('bash', ['-c', script], { encoding: 'utf8' });
  expect(status).toBe(isAccepted ? 0 : 1);
  expect(stderr.includes(`the one on PATH is ${version}`)).toBe(!isAccepted);
});

// The bash 3 of macOS reads the first byte of a curly quote as part of the variable's name.
test('no shell variable runs into a character outside ASCII', () => {
  const files = ['scripts', '.ci'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const scripts = files.filter((file) => /\/[\w-]+(\.sh)?$/.test(file) && statSync(file).isFile());
  expect(scripts).toContain('scripts/test');
  expect(scripts.flatMap((file) => readFileSync(file, 'utf8').match(/\$\w+\P{ASCII}/gu) ?? [])).toEqual([]);
});

test.each([[['wbe']], [['web', 'browser', 'parser']]])('scripts/test refuses %j before it builds anything', (words) => {
  const { status, stderr } = spawnSync('bash', ['scripts/test', ...words], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^knightwalk: “${words.at(-1)}” is not a stage`));
});

test('scripts/release refuses a tag that is not the package’s version, before it builds anything', () => {
  const { status, stderr } = spawnSync('bash', ['scripts/release', 'v0.0.0'], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^knightwalk: the tag is “v0\.0\.0”, but package\.json’s version makes it v\d/);
});
