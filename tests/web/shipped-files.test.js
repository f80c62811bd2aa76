import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the lock file names no registry, so it installs from any', () => {
  const packages = Object.entries(JSON.parse(read('package-lock.json')).packages).slice(1);
  expect(packages.length).toBeGreaterThan(0);
  expect(packages.filter(([, entry]) => entry.resolved || !entry.integrity).map(([name]) => name)).toEqual([]);
});

test.each(['knightwalk.js', 'knightwalk-game.js'])('%s is at most 100,000 bytes gzipped', (file) => {
  expect(gzipSync(read(`dist/${file}`)).length).toBeLessThanOrEqual(100_000);
});

/** The scripts are ASCII throughout, so a name such as Paweł is written with an escape. */
const unescaped = (text) =>
  text.replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

const inEngine = ['LICENSE', 'node_modules/fflate/LICENSE'];
const inElements = ['lit', '@tabler/icons', 'd3-scale-chromatic'].map((name) => `node_modules/${name}/LICENSE`);

test.each([
  ['engine.js', inEngine],
  ['knightwalk.js', [...inEngine, ...inElements]],
  ['knightwalk-game.js', [...inEngine, ...inElements]],
  ['page.js', [...inEngine, ...inElements]],
])('%s opens with its licence notices, whose full texts are shipped', (file, licences) => {
  // Minifiers keep a comment that begins with an exclamation mark.
  const [banner] = /^\/\*!.*?\*\//s.exec(read(`dist/${file}`)) ?? [''];
  expect(banner).toContain('Emscripten');
  for (const text of licences.map(read)) {
    expect(unescaped(banner)).toContain(/^Copyright .*/m.exec(text)[0]);
    expect(read('dist/licences.txt')).toContain(text.trim());
  }
});
