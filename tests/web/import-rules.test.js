// Imports run one way through the layers of web/. Biome refuses circles; this holds the order.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const heights = { settings: 0, view: 1, engine: 1, figure: 2, element: 3, page: 4, run: 5, kinds: 6, entries: 7 };

/** Besides its own files, a kind may import only what it is built on. */
const builtOn = {
  table: ['walk'],
  'game/plane': ['game/common'],
  'game/solid': ['game/common'],
  'game/wall': ['game/common', 'game/plane'],
};

const layerOf = (file) => file.split('/')[0];
const kindOf = (file) => /^kinds\/(game\/\w+|\w+)/.exec(file)?.[1];
const isPageCode = (file) => /(^|\/)page\//.test(file);

function mayImport(file, imported) {
  const [layer, other] = [layerOf(file), layerOf(imported)];
  // No widget may hold the page's code.
  if (isPageCode(imported) && !isPageCode(file) && layer !== 'entries') return false;
  if (layer !== other) return heights[layer] > heights[other];
  return layer !== 'kinds' || [kindOf(file), ...(builtOn[kindOf(file)] ?? [])].includes(kindOf(imported));
}

test.each([
  ['view/a.ts', 'figure/b.ts'],
  ['engine/a.ts', 'view/b.ts'],
  ['page/a.ts', 'kinds/walk/b.ts'],
  ['run/a.ts', 'page/b.ts'],
  ['kinds/walk/a.ts', 'kinds/walk/page/b.ts'],
  ['kinds/walk/page/a.ts', 'kinds/table/b.ts'],
  ['kinds/game/plane/a.ts', 'kinds/game/solid/b.ts'],
])('%s may not import %s', (file, imported) => {
  expect(mayImport(file, imported)).toBe(false);
});

test('every import keeps to the order of the layers', () => {
  const files = readdirSync('web', { recursive: true }).filter((file) => /\/.*\.ts$/.test(file));
  const imports = files.flatMap((file) =>
    [...readFileSync(`web/${file}`, 'utf8').matchAll(/from '(\..*)'/g)].map(([, path]) => [
      file,
      join(dirname(file), path),
    ]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter((pair) => !mayImport(...pair))).toEqual([]);
});
