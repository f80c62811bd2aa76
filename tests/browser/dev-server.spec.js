// These tests run scripts/dev in a copy of the sources, and edit the copy while a browser shows the page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { wasmFolder } from '../../scripts/lib/generated-modules.ts';
import { test as base, expect } from '../support/fixtures.js';

/**
 * Compiling the copy would take minutes, so it borrows this checkout's modules. The stand-in for the compiler fails on
 * any `#error` line, as the real one does.
 */
const mockSetup = `
need_packages() { :; }
need_compilers() { :; }
compile_engine() { ! grep -rn '^#error' cpp; }
`;

function copyProject() {
  const root = mkdtempSync(join(tmpdir(), 'knightwalk-dev-'));
  const files = ['CMakeLists.txt', 'LICENSE', 'README.md', 'package.json', 'package-lock.json', 'tsconfig.json'];
  for (const path of ['web', 'cpp', 'scripts', 'docs', ...files]) {
    cpSync(path, join(root, path), { recursive: true });
  }
  mkdirSync(join(root, 'build'));
  symlinkSync(resolve(wasmFolder), join(root, 'build/wasm-debug'));
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  appendFileSync(join(root, 'scripts/lib/setup.sh'), mockSetup);
  return root;
}

async function addressOf(server) {
  let errors = '';
  server.stderr.on('data', (text) => {
    errors += text;
  });
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error(`scripts/dev ended without serving: ${errors}`);
}

/** `edit(path, change)` saves a changed file in the copy, and gives a function that restores it. */
const test = base.extend({
  edit: async ({ page }, use) => {
    const root = copyProject();
    const server = spawn('bash', [join(root, 'scripts/dev')], { env: { ...process.env, PORT: '0' } });
    const ended = once(server, 'exit');
    try {
      await page.goto(await addressOf(server));
      await expect(page.locator('knight-path')).toBeVisible();
      await use((path, change) => {
        const file = join(root, path);
        const original = readFileSync(file, 'utf8');
        writeFileSync(file, change(original));
        return () => writeFileSync(file, original);
      });
    } finally {
      server.kill();
      await ended;
      rmSync(root, { recursive: true, force: true });
    }
  },
});

test('a saved script, style sheet or palette shows by itself, and has a source map', async ({ page, edit }) => {
  edit('web/entries/page.ts', (text) => `${text}document.body.dataset.edited = 'yes';`);
  await expect(page.locator('body')).toHaveAttribute('data-edited', 'yes');
  edit('web/page/styles/layout.css', (text) => `${text}body { order: 7 }`);
  await expect(page.locator('body')).toHaveCSS('order', '7');
  edit('web/view/palette.ts', (text) => text.replace(/background: \['#\w+'/, "background: ['#010203'"));
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(1, 2, 3)');

  const script = await (await page.request.get(new URL('page.js', page.url()).href)).text();
  const map = JSON.parse(Buffer.from(script.slice(script.lastIndexOf('base64,') + 'base64,'.length), 'base64'));
  expect(map.sources).toContain('web/entries/page.ts');
});

test('a saved doc shows on its help page by itself', async ({ page, edit }) => {
  await page.goto(new URL('help/walks.html', page.url()).href);
  edit('docs/walks.md', (text) => text.replace('# Walks', '# Strolls'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Strolls');
});

test('a build error covers the page until it is mended', async ({ page, edit }) => {
  const overlay = page.getByRole('alert', { name: 'Build error' });
  for (const [path, mistake] of [
    ['web/entries/page.ts', 'const = ;'],
    ['web/engine/runner.ts', 'const = ;'],
    ['cpp/wasm/convert.cpp', '#error'],
  ]) {
    const restore = edit(path, (text) => `${mistake}\n${text}`);
    await expect(overlay).toContainText(`${path}:1`);
    restore();
    await expect(overlay).toBeHidden();
    await expect(page.locator('knight-path')).toBeVisible();
  }
});
