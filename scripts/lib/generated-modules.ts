import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { interpolatePlasma, interpolateViridis } from 'd3-scale-chromatic';
import { build, type Plugin, transform } from 'esbuild';

export const target = 'es2022';

/** Emscripten's glue is CommonJS, in a package whose .js files are not. */
const emscriptenGlue: Plugin = {
  name: 'emscripten-glue',
  setup(bundler) {
    bundler.onResolve({ filter: /^#module$/ }, () => ({ path: 'module', namespace: 'glue' }));
    bundler.onLoad({ filter: /./, namespace: 'glue' }, () => ({ contents: readFileSync('build/wasm/module.js') }));
  },
};

async function engineAssets(): Promise<string> {
  const host = await build({
    entryPoints: ['web/engine/host/index.ts'],
    bundle: true,
    write: false,
    globalName: 'host',
    target,
    plugins: [emscriptenGlue],
  });
  // Base 64 hides a file's patterns from gzip, so the module is deflated first.
  const packed = deflateRawSync(readFileSync('build/wasm/module.wasm'), { level: 9, memLevel: 5 }).toString('base64');
  return `export const packedWasm = '${packed}';
    export function hostProgram() { ${host.outputFiles[0]?.text} return host.startHost; }`;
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

/** Provides the modules that web/generated.d.ts declares. */
export function generatedModules(): Plugin {
  const assets = engineAssets();
  return {
    name: 'generated-modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: 'generated' }));
      const generate = (filter: RegExp, make: (path: string) => string | Promise<string>) =>
        bundler.onLoad({ filter, namespace: 'generated' }, async ({ path }) => ({ contents: await make(path) }));
      generate(/^#engine-assets$/, () => assets);
      generate(/^#colour-maps$/, colourMaps);
      generate(/^#icon\//, (path) => `export default '${iconPath(path.slice('#icon/'.length))}'`);
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
        return { contents: code.trim(), loader: 'text' };
      });
    },
  };
}
