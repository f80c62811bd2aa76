// How esbuild is run for the site's files.
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { generatedModules, isRelease, target } from './generated-modules.ts';

export const commonOptions = {
  minify: isRelease,
  sourcemap: isRelease ? false : 'inline',
  // The banners already hold the libraries' notices.
  legalComments: 'none',
  // Errors are thrown with their places, and the caller shows them.
  logLevel: 'silent',
} as const;

export async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...commonOptions, bundle: true, ...options, write: false });
  return outputFiles.map(({ text }) => text).join('');
}

/** Scripts are ASCII so that a blog's encoding cannot garble them. esbuild leaves patterns and tagged templates alone. */
export const inAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const script = async (options: BuildOptions): Promise<string> =>
  inAscii(await bundle({ target, plugins: [generatedModules()], ...options }));

const withoutParts: Plugin = {
  name: 'without-parts',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined)),
};

/**
 * Runs a module of web/ in this process, and gives its exports. A plain import would know no generated modules, and
 * would be cached, so that the development server missed an edit. What the module leaves to `import()` is left out.
 */
export async function evaluate<Exports>(file: string): Promise<Exports> {
  const plugins = [generatedModules(), withoutParts];
  const options: BuildOptions = {
    globalName: 'exported',
    format: 'iife',
    platform: 'node',
    minify: false,
    sourcemap: false,
    plugins,
  };
  return new Function(`${await script({ entryPoints: [file], ...options })}; return exported;`)();
}
