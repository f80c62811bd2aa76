import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import zopfli from '@gfx/zopfli';
import { interpolatePlasma, interpolateViridis } from 'd3-scale-chromatic';
import { build, type Plugin, transform } from 'esbuild';

/** Older than the oldest browser that can show a figure, so that one too old can still run the code that says so. */
export const target = 'es2020';

const workerSuffix = '?worker';

/** Emscripten's glue is CommonJS, in a package whose .js files are not. */
const emscriptenGlue: Plugin = {
  name: 'emscripten-glue',
  setup(bundler) {
    bundler.onResolve({ filter: /^#glue\// }, ({ path }) => ({ path: path.slice('#glue/'.length), namespace: 'glue' }));
    bundler.onLoad({ filter: /./, namespace: 'glue' }, ({ path }) => ({
      contents: readFileSync(`build/wasm/${path}.js`),
    }));
  },
};

/** The text of a function that holds a module with all its imports, and returns its default export. */
async function programOf(name: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `import value from ${JSON.stringify(name)}; exported = value;`, resolveDir: '.' },
    bundle: true,
    write: false,
    target,
    plugins: [emscriptenGlue],
  });
  return `function () { let exported; ${outputFiles[0]?.text} return exported; }`;
}

/** Base 64 hides a file's patterns from gzip, so a module is deflated first. Zopfli does that 6% better than zlib. */
async function deflated(file: string): Promise<Buffer> {
  // It takes seconds, and the bundles and the tests all need it.
  const kept = `${file}.deflated`;
  const bytes = readFileSync(file);
  if (!existsSync(kept) || !inflateRawSync(readFileSync(kept)).equals(bytes)) {
    // A build that is stopped, or one beside this, must never find half a file.
    const draft = `${kept}.${randomUUID()}`;
    writeFileSync(draft, await zopfli.deflateAsync(bytes, { numiterations: 15 }));
    renameSync(draft, kept);
  }
  return readFileSync(kept);
}

async function wasmModule(name: string): Promise<string> {
  const packed = (await deflated(`build/wasm/${name}.wasm`)).toString('base64');
  return `export default { load: () => ({ packed: '${packed}', glue: ${await programOf(`#glue/${name}`)} }) };`;
}

function colourMaps(): string {
  const stops = (colourAt: (share: number) => string) =>
    Array.from({ length: 17 }, (_, stop) => [...Buffer.from(colourAt(stop / 16).slice(1), 'hex')]);
  return `export const plasma = ${JSON.stringify(stops(interpolatePlasma))};
    export const viridis = ${JSON.stringify(stops(interpolateViridis))};`;
}

export function iconPath(name: string): string {
  const svg = readFileSync(`node_modules/@tabler/icons/icons/${name}.svg`, 'utf8');
  // The first path is an invisible frame.
  const paths = [...svg.matchAll(/ d="([^"]+)"/g)].slice(1).map(([, path]) => path);
  return paths.join('').replaceAll(' -', '-');
}

/** The text of a module that web/generated.d.ts declares. */
async function generate(name: string): Promise<string> {
  if (name.startsWith('#wasm/')) return wasmModule(name.slice('#wasm/'.length));
  if (name.startsWith('#program/')) return `export default ${await programOf(name.slice('#program/'.length))}`;
  if (name === '#colour-maps') return colourMaps();
  if (name.startsWith('#icon/')) return `export default '${iconPath(name.slice('#icon/'.length))}'`;
  throw new Error(`${name} is not a generated module.`);
}

const texts = new Map<string, Promise<string>>();

/** Many bundles hold the same module. */
function generateOnce(name: string): Promise<string> {
  const text = texts.get(name) ?? generate(name);
  texts.set(name, text);
  return text;
}

/** Names `file?worker` by its whole path, so that every importer gets the same function. */
const programName = (folder: string, path: string): string =>
  `#program/${resolve(folder, path.slice(0, -workerSuffix.length))}`;

/** The file in which the page finds a module that it loads at first use. */
export const fileOfModule = (name: string): string => `${name}-module.js`;

const lateModule = (name: string): string =>
  `import { moduleIn } from './web/page/scripts.ts'; export default moduleIn('${fileOfModule(name)}');`;

/** For esbuild, which makes the bundles. The modules that `late` names are left out, to be loaded at first use. */
export function generatedModules(late: string[] = []): Plugin {
  return {
    name: 'generated-modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: 'generated' }));
      bundler.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
        path: programName(resolveDir, path),
        namespace: 'generated',
      }));
      for (const name of late) {
        const filter = new RegExp(`^#wasm/${name}$`);
        bundler.onLoad({ filter, namespace: 'generated' }, () => ({ contents: lateModule(name), resolveDir: '.' }));
      }
      bundler.onLoad({ filter: /./, namespace: 'generated' }, async ({ path }) => ({
        contents: await generateOnce(path),
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
        return { contents: code.trim(), loader: 'text' };
      });
    },
  };
}

/** For Vite, through which the tests import the source. A leading NUL marks a module that is not a file. */
export const generatedModulesForTests = {
  name: 'generated-modules',
  enforce: 'pre',
  resolveId(path: string, importer = '') {
    const name = path.endsWith(workerSuffix) ? programName(dirname(importer), path) : path;
    return name.startsWith('#') ? `\0${name.slice(1)}` : undefined;
  },
  load: (id: string) => (id.startsWith('\0') ? generate(`#${id.slice(1)}`) : undefined),
};
