// The lint rules that hold the layers apart, tried on files that break them.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const importing = (path) => `import { a } from '${path}';\nexport const b = a;\n`;

const refused = {
  'settings/a.ts': importing('../view/b.ts'),
  'engine/a.ts': importing('../view/b.ts'),
  'view/a.ts': importing('../figure/b.ts'),
  'figure/a.ts': importing('../element/b.ts'),
  'figure/dom.ts': 'export const b = document.title;\n',
  'element/a.ts': importing('../page/b.ts'),
  'page/a.ts': importing('../kinds/one/b.ts'),
  'page/game.ts': importing('../games/b.ts'),
  'games/a.ts': importing('../kinds/one/b.ts'),
  'games/own-page.ts': importing('./page/b.ts'),
  'kinds/one/entry.ts': importing('../../entries/b.ts'),
  'kinds/one/other-kind.ts': importing('../two/b.ts'),
  'kinds/one/own-page.ts': importing('./page/b.ts'),
  'kinds/one/modes/page.ts': importing('../../../page/b.ts'),
  'kinds/one/page/other-kind.ts': importing('../../two/b.ts'),
};

const allowed = {
  'view/down.ts': importing('../settings/b.ts'),
  'games/page/down.ts': importing('../../page/b.ts'),
  'kinds/one/down.ts': importing('../../figure/b.ts'),
  'kinds/one/page/down.ts': importing('../../../page/b.ts'),
  'kinds/one/page/own.ts': importing('../b.ts'),
};

test('an import against the order of the layers is refused', () => {
  const root = mkdtempSync(join(tmpdir(), 'knightwalk-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['biome.json', '.gitignore']) copyFileSync(name, join(root, name));
  for (const [name, code] of Object.entries({ ...refused, ...allowed })) {
    mkdirSync(dirname(join(root, 'web', name)), { recursive: true });
    writeFileSync(join(root, 'web', name), code);
  }
  const biome = join(process.cwd(), 'node_modules/.bin/biome');
  const { stdout } = spawnSync(biome, ['lint', '--reporter=github', 'web'], { cwd: root, encoding: 'utf8' });
  const faulted = [...stdout.matchAll(/noRestricted\w+,file=.*?web\/(.*?),/g)].map(([, name]) => name);
  expect(faulted.sort()).toEqual(Object.keys(refused).sort());
});
