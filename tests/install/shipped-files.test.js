// These tests read the release build in dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the lock file names no registry, so it installs from any', () => {
  const packages = Object.entries(JSON.parse(read('package-lock.json')).packages).slice(1);
  expect(packages.length).toBeGreaterThan(0);
  expect(packages.filter(([, entry]) => entry.resolved || !entry.integrity).map(([name]) => name)).toEqual([]);
});

const recordedSizes = JSON.parse(read('tests/install/sizes.json'));
const scriptsIn = (folder) =>
  readdirSync(new URL(`../../dist/${folder}`, import.meta.url))
    .filter((name) => name.endsWith('.js'))
    .map((name) => folder + name);

// This is no limit. It only makes sure that somebody notices when a script grows. The page's parts count as one, since
// code moves between them, and the first tab's also counts alone.
test.each([...scriptsIn(''), 'parts/path.js', 'parts/'])(
  '%s has not grown by a tenth since its size was recorded',
  (file) => {
    const files = file.endsWith('/') ? scriptsIn(file) : [file];
    const size = files.reduce((sum, one) => sum + gzipSync(read(`dist/${one}`)).length, 0);
    const advice = `If this size is intended, record "${file}": ${size} in tests/install/sizes.json`;
    expect(size, advice).toBeLessThan(1.1 * (recordedSizes[file] ?? 0));
  },
);

/** The scripts are ASCII throughout, so a name such as Paweł is written with an escape. */
const unescaped = (text) =>
  text.replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

const inEngine = ['LICENSE', 'node_modules/fflate/LICENSE'];
const inElements = ['lit', '@tabler/icons', 'd3-scale-chromatic'].map((name) => `node_modules/${name}/LICENSE`);

test.each([
  ['engine.js', inEngine],
  ['knightwalk.js', [...inEngine, ...inElements]],
  ['knightwalk-path.js', [...inEngine, ...inElements]],
  ['knightwalk-walk.js', [...inEngine, ...inElements]],
  ['knightwalk-game.js', [...inEngine, ...inElements]],
  ['knightwalk-wave.js', [...inEngine, ...inElements]],
  ['knightwalk-space.js', [...inEngine, ...inElements, 'node_modules/twgl.js/LICENSE.md']],
  ['page.js', [...inEngine, ...inElements, 'node_modules/twgl.js/LICENSE.md']],
])('%s opens with its licence notices, whose full texts are shipped', (file, licences) => {
  // Minifiers keep a comment that begins with an exclamation mark.
  const [banner] = /^\/\*!.*?\*\//s.exec(read(`dist/${file}`)) ?? [''];
  expect(banner).toContain('Emscripten');
  for (const text of licences.map(read)) {
    expect(unescaped(banner)).toContain(/^Copyright .*/m.exec(text)[0]);
    expect(read('dist/licences.txt')).toContain(text.trim());
  }
});

test('encoders.js opens with its notices and says where Mediabunny’s source is, and the full texts are shipped', () => {
  const [banner] = /^\/\*!.*?\*\//s.exec(read('dist/encoders.js')) ?? [''];
  const { mediabunny } = JSON.parse(read('package.json')).devDependencies;
  expect(banner).toMatch(/Mediabunny \(MPL-2\.0\): Copyright .*Vanilagy/);
  expect(banner).toContain(`https://github.com/Vanilagy/mediabunny/tree/v${mediabunny}`);
  expect(banner).toMatch(/gifenc \(MIT\): Copyright .*Matt DesLauriers/);
  for (const file of ['mediabunny/LICENSE', 'gifenc/LICENSE.md']) {
    expect(read('dist/licences.txt')).toContain(read(`node_modules/${file}`).trim());
  }
});

test('the encoders are in their own script, and not in the page’s', () => {
  const holds = (file) => ['VideoEncoder', 'GIF89a'].map((mark) => read(`dist/${file}`).includes(mark));
  expect([holds('page.js'), holds('encoders.js')]).toEqual([
    [false, false],
    [true, true],
  ]);
});
