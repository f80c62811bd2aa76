// Splits the page's code at each `import()`: into page.js, and the parts that it loads when they are wanted.
// esbuild splits only ES modules, which do not load from `file://`. So each of its chunks is then turned into a
// CommonJS module inside a classic script, for web/page/parts.ts to run.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin, transform } from 'esbuild';
import { commonOptions, inAscii, script } from './esbuild.ts';
import { buildId, cached, generatedModules, target } from './generated-modules.ts';
import { pageBanner, partBanner } from './licences.ts';

const entry = 'web/entries/page.ts';

export interface PageScripts {
  /** Makes page.js and each part, by its path in the site. The development server makes only those that are asked for. */
  files: Map<string, () => Promise<string>>;
  /** The files that each tab needs besides page.js. */
  tabFiles: Record<string, string[]>;
}

/** Reads each tab's name, by the file that its `load` imports. */
function tabsByFile(): Map<string, string> {
  const tabs = readFileSync('web/entries/page-tabs.ts', 'utf8').matchAll(/name: '(\w+)'.*?import\('(.*?)'\)/gs);
  return new Map([...tabs].map(([, name = '', path = '']) => [resolve('web/entries', path), name]));
}

/**
 * esbuild does not know that the page has loaded before any part, and would cut the page's own code into a chunk for
 * each set of parts that shares some of it. This makes every part import all of the page, which so stays in one chunk.
 */
const partsImport = (page: string): Plugin => ({
  name: 'parts-import-page',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path: resolve(resolveDir, path), namespace: 'part' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
      contents: `${page} export * from ${JSON.stringify(path)};`,
      resolveDir: '.',
    }));
  },
});

/** Splits the code into ES modules. The page's own chunk also gets the modules of `extras`, as a metafile names them. */
function split(extras: string[], options: BuildOptions = {}) {
  const paths = [...extras, entry].map((name) =>
    name.startsWith('generated:') ? name.replace('generated:', '') : `./${name}`,
  );
  const page = paths.map((path) => `import ${JSON.stringify(path)};`).join('');
  return build({
    ...commonOptions,
    ...options,
    stdin: { contents: page, resolveDir: '.' },
    bundle: true,
    splitting: true,
    format: 'esm',
    target,
    plugins: [generatedModules(), partsImport(page)],
    outdir: '.',
    metafile: true,
    write: false,
  });
}

/** Lists the chunks that must run for a chunk to work, in the order in which they must, and itself last. */
function chunksFor(chunk: string, outputs: Metafile['outputs']): string[] {
  const imported = outputs[chunk]?.imports.filter(({ kind }) => kind === 'import-statement') ?? [];
  return [...new Set(imported.flatMap(({ path }) => chunksFor(path, outputs))), chunk];
}

const partFile = (name: string): string => `parts/${name}.js`;

/**
 * Gives each chunk its file. A part is named for its tab or its source, and a shared chunk for the parts that share it.
 * No name holds a hash, so that a page from an earlier build finds the new file, and learns from it of the update.
 */
function nameChunks(outputs: Metafile['outputs'], tabs: Map<string, string>): Map<string, string> {
  const users = new Map<string, string[]>();
  for (const [part, { entryPoint }] of Object.entries(outputs)) {
    if (!entryPoint?.startsWith('part:')) continue;
    const source = entryPoint.slice('part:'.length);
    const name = tabs.get(source) ?? basename(source, '.ts');
    for (const chunk of chunksFor(part, outputs)) users.set(chunk, [...(users.get(chunk) ?? []), name]);
  }
  const fileOf = (chunk: string, names: string[]) =>
    outputs[chunk]?.inputs[entry] ? 'page.js' : partFile(names.sort().join('.'));
  const files = new Map([...users].map(([chunk, names]) => [chunk, fileOf(chunk, names)]));
  if (new Set(files.values()).size < files.size) throw new Error('Two files that `import()` loads have the same name.');
  return files;
}

/** Turns a chunk into a function of the type `PartCode`, and puts that between `before` and `after`. */
async function wrapChunk(chunk: string, files: Map<string, string>, before: string, after: string): Promise<string> {
  const banner = `${before}(module,require,importPart)=>{"use strict";`;
  const { code } = await transform(chunk, { ...commonOptions, target, format: 'cjs', banner, footer: `}${after}` });
  const linked = code.replace(
    /\b(require|import)\("\.\/([\w-]+\.js)"\)/g,
    (_, verb, name) => `${verb === 'import' ? 'importPart' : verb}("${files.get(name)}")`,
  );
  return inAscii(linked);
}

/** Lists the modules that the first tab shares with other parts. As files of their own, they would be many and small. */
async function sharedByFirstTab(tabs: Map<string, string>): Promise<string[]> {
  const { outputs } = (await split([], { minify: false, sourcemap: false })).metafile;
  const [firstTab] = tabs.keys();
  const part = Object.keys(outputs).find((chunk) => outputs[chunk]?.entryPoint === `part:${firstTab}`) as string;
  const shared = chunksFor(part, outputs).filter((chunk) => chunk !== part && !outputs[chunk]?.inputs[entry]);
  return shared.flatMap((chunk) => Object.keys(outputs[chunk]?.inputs ?? {}));
}

async function splitPage(): Promise<PageScripts> {
  const tabs = tabsByFile();
  const { outputFiles, metafile } = await split(await sharedByFirstTab(tabs));
  const { outputs } = metafile;
  const names = nameChunks(outputs, tabs);
  const needs: Record<string, string[]> = {};
  for (const [chunk, file] of names) {
    const needed = chunksFor(chunk, outputs).map((one) => names.get(one) as string);
    if (outputs[chunk]?.entryPoint) needs[file] = needed.filter((one) => one !== 'page.js');
  }

  const loader = await script({ entryPoints: ['web/page/parts.ts'], globalName: 'parts', sourcemap: false });
  const wrapped = [...names].map(([chunk, file]): [string, () => Promise<string>] => {
    const text = outputFiles.find(({ path }) => path === resolve(chunk))?.text as string;
    const [before, after] =
      file === 'page.js'
        ? [`${pageBanner}\n(()=>{${loader}return parts})().runPage(${JSON.stringify(needs)},`, ');']
        : [`${partBanner}\ndocument.currentScript.providedPart={build:"${buildId()}",value:`, '};'];
    return [file, () => wrapChunk(text, names, before, after)];
  });
  const tabFiles = [...tabs.values()].map((name) => [name, needs[partFile(name)]]);
  return { files: new Map(wrapped), tabFiles: Object.fromEntries(tabFiles) };
}

export const pageScripts = (): Promise<PageScripts> => cached('page scripts', splitPage);
