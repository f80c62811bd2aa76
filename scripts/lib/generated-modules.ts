// Makes the modules that web/generated.d.ts declares, for esbuild's bundles and for the tests that import source.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { interpolateCividis, interpolateMagma, interpolatePlasma, interpolateViridis } from 'd3-scale-chromatic';
import { build, type Plugin, transform } from 'esbuild';

/** `compile_engine` in setup.sh sets the variable. A debug build has assertions and source maps, and is not minified. */
export const isRelease = process.env.KNIGHTWALK_BUILD !== 'debug';
export const wasmFolder = isRelease ? 'build/wasm' : 'build/wasm-debug';

/** The syntax is older than any supported browser needs, so that an unsupported one can still say that it is too old. */
export const target = 'es2020';

/** The oldest supported browsers, for which esbuild adds vendor prefixes to style sheets. */
export const cssTarget = ['chrome111', 'firefox121', 'safari16.4'];

const workerSuffix = '?worker';

/** Emscripten's glue is CommonJS. Loaded as a file, it would be taken for an ES module like the rest of the package. */
const emscriptenGlue: Plugin = {
  name: 'emscripten-glue',
  setup(bundler) {
    bundler.onResolve({ filter: /^#glue\// }, ({ path }) => ({ path: path.slice('#glue/'.length), namespace: 'glue' }));
    bundler.onLoad({ filter: /./, namespace: 'glue' }, ({ path }) => ({
      contents: readFileSync(`${wasmFolder}/${path}.js`),
    }));
  },
};

/**
 * Bundles a module into the source of one function, which returns the module's default export. The function uses
 * nothing outside itself, so its text can start a worker.
 */
async function selfContainedFunction(specifier: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `import value from ${JSON.stringify(specifier)}; exported = value;`, resolveDir: '.' },
    bundle: true,
    write: false,
    target,
    plugins: [emscriptenGlue],
    logLevel: 'silent',
  });
  return `function () { let exported; ${outputFiles[0]?.text} return exported; }`;
}

/**
 * Base 64 hides a file's patterns from a server's gzip, so a release deflates the WebAssembly first. A debug build
 * uses level 0, which keeps the format and compresses nothing.
 */
async function wasmModule(name: string): Promise<string> {
  const packed = deflateRawSync(readFileSync(`${wasmFolder}/${name}.wasm`), { level: isRelease ? 9 : 0 });
  const glue = await selfContainedFunction(`#glue/${name}`);
  return `export default { packed: '${packed.toString('base64')}', glue: ${glue} };`;
}

function colourMaps(): string {
  // D3 writes some maps' colours as #rrggbb, and others' as rgb(r, g, b).
  const channelsOf = (colour: string) =>
    colour.startsWith('#') ? [...Buffer.from(colour.slice(1), 'hex')] : colour.match(/\d+/g)?.map(Number);
  const maps = {
    plasma: interpolatePlasma,
    magma: interpolateMagma,
    viridis: interpolateViridis,
    cividis: interpolateCividis,
  };
  const declarations = Object.entries(maps).map(([name, colourAt]) => {
    const stops = Array.from({ length: 17 }, (_, stop) => channelsOf(colourAt(stop / 16)));
    return `export const ${name} = ${JSON.stringify(stops)};`;
  });
  return declarations.join('\n');
}

export function iconPath(name: string): string {
  const svg = readFileSync(`node_modules/@tabler/icons/icons/${name}.svg`, 'utf8');
  // The first path of a Tabler icon is an invisible frame.
  const paths = [...svg.matchAll(/ d="([^"]+)"/g)].slice(1).map(([, path]) => path);
  return paths.join('').replaceAll(' -', '-');
}

/** Lists the files with this name in the kinds' `page` folders. */
export const filesOfKinds = (name: string): string[] =>
  readdirSync('web/kinds', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(`page/${name}`))
    .sort()
    .map((file) => `web/kinds/${file}`);

function articles(): string {
  const markup = filesOfKinds('article.html').map((file) => readFileSync(file, 'utf8'));
  const entries = markup.map((article) => [/data-kind="(\w+)"/.exec(article)?.[1], article]);
  return `export default ${JSON.stringify(Object.fromEntries(entries))}`;
}

let digest: string | undefined;

/** Names this build by a digest of what it is made from, so that building the same sources again changes no file. */
export function buildId(): string {
  if (digest) return digest;
  const sources = readdirSync('web', { recursive: true, encoding: 'utf8' }).map((name) => `web/${name}`);
  const modules = readdirSync(wasmFolder).filter((name) => name.endsWith('.wasm'));
  const files = [...sources, ...modules.map((name) => `${wasmFolder}/${name}`), 'package-lock.json'].sort();
  const hash = createHash('sha256');
  for (const file of files) if (statSync(file).isFile()) hash.update(readFileSync(file));
  digest = hash.digest('hex').slice(0, 12);
  return digest;
}

async function sourceOf(name: string): Promise<string> {
  if (name.startsWith('#wasm/')) return wasmModule(name.slice('#wasm/'.length));
  if (name.startsWith('#worker/'))
    return `export default ${await selfContainedFunction(name.slice('#worker/'.length))}`;
  if (name === '#build') return `export default '${buildId()}'`;
  if (name === '#articles') return articles();
  if (name === '#colour-maps') return colourMaps();
  if (name.startsWith('#icon/')) return `export default '${iconPath(name.slice('#icon/'.length))}'`;
  throw new Error(`${name} is not a generated module.`);
}

const made = new Map<string, Promise<unknown>>();

/** Makes a thing once for each state of the sources. Most bundles hold the same generated modules, for one. */
export function cached<Value>(name: string, make: () => Promise<Value>): Promise<Value> {
  if (!made.has(name)) made.set(name, make());
  return made.get(name) as Promise<Value>;
}

/** A process that outlives an edit must call this before it bundles again. */
export function forgetGeneratedModules(): void {
  made.clear();
  digest = undefined;
}

/** Names an import of `file?worker` by the file's absolute path, so that every importer gets the same function. */
const workerModuleName = (folder: string, path: string): string =>
  `#worker/${resolve(folder, path.slice(0, -workerSuffix.length))}`;

/** The plugin for esbuild. */
export function generatedModules(): Plugin {
  return {
    name: 'generated-modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: 'generated' }));
      bundler.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
        path: workerModuleName(resolveDir, path),
        namespace: 'generated',
      }));
      bundler.onLoad({ filter: /./, namespace: 'generated' }, async ({ path }) => ({
        contents: await cached(path, () => sourceOf(path)),
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const options = { loader: 'css' as const, sourcefile: path, minify: isRelease, target: cssTarget };
        return { contents: (await transform(readFileSync(path), options)).code.trim(), loader: 'text' };
      });
    },
  };
}

/** The plugin for Vitest. In Vite, a leading NUL marks a module that is not a file. */
export const generatedModulesForTests = {
  name: 'generated-modules',
  enforce: 'pre',
  resolveId(path: string, importer = '') {
    const name = path.endsWith(workerSuffix) ? workerModuleName(dirname(importer), path) : path;
    return name.startsWith('#') ? `\0${name.slice(1)}` : undefined;
  },
  load: (id: string) => (id.startsWith('\0') ? sourceOf(`#${id.slice(1)}`) : undefined),
};
