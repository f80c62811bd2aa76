import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { jsxSnippet } from '../../web/page/snippets.ts';
import { chromeFlags, findChrome } from '../support/programs.js';
import { dist, htmlPage, serve } from '../support/server.js';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'knightwalk-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Under `npm test` or a git hook, these variables would point the commands below back at the checkout.
const inherited = /^(npm_(package|lifecycle|command|config_local_prefix)|GIT_(DIR|INDEX_FILE|WORK_TREE))/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));

async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const release = join(checkout, 'build/release');
const tarball = `knightwalk-${version}.tgz`;
beforeAll(() => run(checkout, 'bash', 'scripts/release', `v${version}`));

test('a release holds every script, the licences, the tarball, and the whole site as a zip', () => {
  const inDist = readdirSync(dist, { recursive: true }).filter((path) => /(?<!\.d)\.\w+$/.test(path));
  const scripts = ['', '-path', '-walk', '-game', '-space', '-wave'].map((kind) => `knightwalk${kind}.js`);
  expect(readdirSync(release).sort()).toEqual([...scripts, 'licences.txt', 'knightwalk-site.zip', tarball].sort());
  const site = unzipSync(readFileSync(join(release, 'knightwalk-site.zip')));
  expect(Object.keys(site).sort()).toEqual(inDist.sort());
  expect(inDist.filter((path) => !readFileSync(join(dist, path)).equals(site[path]))).toEqual([]);
});

/** Makes a repository of the working tree, so that changes are tested before they are committed. */
async function commitCopy() {
  const repository = join(scratch, 'repository');
  const isSource = (path) => !['.git', 'build', 'dist', 'node_modules'].includes(relative(checkout, path));
  cpSync(checkout, repository, { recursive: true, filter: isSource });
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '--all');
  await run(
    repository,
    'git',
    ...settings.flatMap((setting) => ['-c', setting]),
    'commit',
    '--no-verify',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(repository)}`;
}

describe.each([
  ['a tarball', () => join(release, tarball)],
  ['a git URL', commitCopy],
])('installed from %s', (label, makeSource) => {
  const project = join(scratch, `from ${label}`);
  const write = (name, text) => writeFileSync(join(project, name), text);
  const runModule = (source) => run(project, process.execPath, '--input-type=module', '--eval', source);

  beforeAll(async () => {
    mkdirSync(project);
    write('package.json', '{ "private": true, "type": "module" }');
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', await makeSource());
  });

  test('it brings its licence and no dependencies', () => {
    const installed = readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
    expect(installed).toEqual(['knightwalk']);
    expect(readdirSync(join(project, 'node_modules/knightwalk'))).toContain('LICENSE');
  });

  test('walk({}) ends on 2084', async () => {
    const source = `import { walk } from 'knightwalk'; console.log(String((await walk({})).last));`;
    expect(await runModule(source)).toBe('2084');
  });

  test('cell 2 of the cube is above the centre', async () => {
    const source = `import { squareOf } from 'knightwalk'; console.log(String(await squareOf({ solid: 'cube', number: 2 })));`;
    expect(await runModule(source)).toBe('0,0,1');
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ])('its types hold with module %s and resolution %s', async (module, moduleResolution) => {
    cpSync(new URL('consumer.ts', import.meta.url), join(project, 'consumer.ts'));
    const compilerOptions = { strict: true, noEmit: true, target: 'es2022', types: [], module, moduleResolution };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['consumer.ts'] }));
    expect(await run(project, join(checkout, 'node_modules/.bin/tsc'))).toBe('');
  });

  test.each(['path', 'walk', 'wave'])('knightwalk/%s alone gives its element a type', async (kind) => {
    write(`${kind}.ts`, `import 'knightwalk/${kind}'; document.createElement('knight-${kind}').play();`);
    const compilerOptions = { strict: true, noEmit: true, target: 'es2022', types: [], module: 'nodenext' };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: [`${kind}.ts`] }));
    expect(await run(project, join(checkout, 'node_modules/.bin/tsc'))).toBe('');
  });

  test('the functions’ types need no DOM library', async () => {
    write('server.ts', `import { walk } from 'knightwalk'; export const last: number = (await walk({})).last;`);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2022',
      lib: ['es2022'],
      types: [],
      module: 'nodenext',
    };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['server.ts'] }));
    expect(await run(project, join(checkout, 'node_modules/.bin/tsc'))).toBe('');
  });

  test('the JSX snippet checks under React’s types', async () => {
    const embedding = { kind: 'path', values: { from: 'a1' }, description: 'A path.', script: 'knightwalk-path.js' };
    write(
      'post.tsx',
      `import type {} from 'knightwalk/path'; export default ${jsxSnippet(embedding, { folder: '/', page: '/', picture: '/board.png' })};`,
    );
    const react = join(checkout, 'node_modules/@types/react');
    const paths = { react: [`${react}/index.d.ts`], 'react/jsx-runtime': [`${react}/jsx-runtime.d.ts`] };
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2022',
      types: [],
      module: 'nodenext',
      jsx: 'react-jsx',
      paths,
    };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['post.tsx'] }));
    expect(await run(project, join(checkout, 'node_modules/.bin/tsc'))).toBe('');
  });

  test('tools can read its package.json', async () => {
    expect(await run(project, process.execPath, '--print', "require('knightwalk/package.json').name")).toBe(
      'knightwalk',
    );
  });

  test('importing the elements on a server is harmless', async () => {
    const imports = ['elements', 'path', 'walk', 'game', 'space', 'wave'].map(
      (name) => `await import('knightwalk/${name}');`,
    );
    const source = `${imports.join('')} console.log(typeof document, typeof HTMLElement);`;
    expect(await runModule(source)).toBe('undefined undefined');
  });

  // Keeping names adds helpers that code copied into a worker cannot see, so the engine falls back on the page's thread.
  test.each([
    ['as it is', {}, true],
    ['for older browsers', { target: 'es2020', minify: true }, true],
    ['keeping names', { keepNames: true, minify: true }, false],
  ])('the elements and functions work when bundled %s', async (_, options, needsWorker) => {
    const contents = `import 'knightwalk/elements'; import { walk } from 'knightwalk'; window.walk = walk;`;
    const stdin = { contents, resolveDir: project };
    const bundle = await build({ stdin, bundle: true, format: 'esm', write: false, ...options });
    expect(bundle.warnings).toEqual([]);

    const post = '<script type="module" src="app.js"></script><knight-path from="a1" to="h8"></knight-path>';
    const site = await serve({ root: null, pages: { '/': htmlPage(post), '/app.js': bundle.outputFiles[0].text } });
    onTestFinished(site.close);
    const browser = await chromium.launch({ executablePath: findChrome(), args: chromeFlags });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.url);
    await expect.poll(() => page.locator('[part~=status]').textContent(), { timeout: 20_000 }).toContain('6 moves');
    expect(await page.evaluate(async () => (await window.walk({})).last)).toBe(2084);
    if (needsWorker) expect(page.workers()).not.toHaveLength(0);
  });
});
