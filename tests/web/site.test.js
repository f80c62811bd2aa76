// These tests read the site in dist/, and hold for a debug build as for a release.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(`dist/${file}`, 'utf8');

test('the site can be uploaded at once through GitHub’s page, which takes fewer than 100 files', () => {
  expect(readdirSync('dist', { recursive: true }).length).toBeLessThan(80);
});

test.each(['index.html', 'embed.html'])('%s has a link preview, and asks for its files by build', (file) => {
  const [, build] = /\.js\?build=(\w+)"/.exec(read(file));
  expect(read(file)).toContain(`.css?build=${build}"`);
  expect(read(file)).toMatch(/og:title.*og:description.*og:image" content="[^"]*preview\.png/s);
  expect(read('page.js')).toContain(build);
});

test.each(['page.css', 'knightwalk.js'])('%s has the prefixes that the oldest browsers need', (file) => {
  for (const property of ['user-select', 'print-color-adjust']) {
    const count = (prefix) => read(file).split(`${prefix}${property}:`).length - 1;
    expect(count('-webkit-')).toBeGreaterThan(0);
    expect(count('')).toBe(2 * count('-webkit-'));
  }
});

test.each([
  ['Emscripten', 'University of Illinois/NCSA Open Source License'],
  ['musl', 'Rich Felker'],
  ['libc++', 'LLVM Exceptions to the Apache 2.0 License'],
])('licences.txt holds the full text for %s', (_, words) => expect(read('licences.txt')).toContain(words));
