import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, transform } from 'esbuild';
import { minify } from 'terser';
import { paletteCss } from '../../web/view/palette.ts';
import { writeDeclarations } from './declarations.ts';
import { fileOfModule, generatedModules, iconPath, target } from './generated-modules.ts';
import { elementsBanner, encodersBanner, engineBanner, fullLicences, tableBanner } from './licences.ts';

/** Each widget's entry, with the name of its export from the package. */
const widgets = { knightwalk: 'elements', 'knightwalk-game': 'game', 'knightwalk-space': 'space' };
/** The WebAssembly modules that the page loads only when their tab is opened. */
const lateModules = ['game', 'space'];
const widgetBudget = 100_000;
const read = (file: string): string => readFileSync(file, 'utf8');
const plugins = [generatedModules()];

/** A blog's own encoding cannot garble ASCII. esbuild escapes strings, but not patterns or tagged templates. */
const inAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function bundle(
  entry: string,
  file: string,
  options: BuildOptions = {},
  finish = async (code: string) => code,
): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // The banners hold the notices.
    legalComments: 'none',
    target,
    plugins,
    ...options,
    write: false,
  });
  writeFileSync(`dist/${file}`, inAscii(await finish(outputFiles.map(({ text }) => text).join(''))));
}

/** Terser finds 4% more than esbuild does. It takes seconds, so only the widgets get it. */
async function tightened(code: string): Promise<string> {
  // TWGL wraps many of its functions with these. Unless the calls are known to be pure, every one is shipped.
  const wrappers = ['createBufferFunc', 'createBufferInfoFunc', 'wrapCallbackFnToAsyncFn'];
  const compress = { passes: 3, pure_funcs: wrappers };
  return (await minify(code, { ecma: 2020, compress })).code as string;
}

async function writeStyles(file: string, css: string): Promise<void> {
  writeFileSync(`dist/${file}`, (await transform(css, { loader: 'css', minify: true })).code);
}

/** Link previews need an absolute address, which only the host knows. */
function previewAddress(): string {
  const site = process.env.KNIGHTWALK_SITE;
  if (!site) return 'preview.png';
  if (/^https?:/.test(site) && URL.canParse(site)) return new URL('preview.png', site.replace(/\/?$/, '/')).href;
  console.error(
    `knightwalk: KNIGHTWALK_SITE is “${site}”. Use a full address, such as https://example.org/knightwalk/.`,
  );
  process.exit(1);
}

function writeStaticFiles(preview: string): void {
  const articles = readdirSync('web/kinds').map((kind) => read(`web/kinds/${kind}/page/article.html`));
  const page = read('web/page/index.html').replace('<div id="about">', (opening) => opening + articles.join(''));
  writeFileSync('dist/index.html', page.replace('preview.png', preview));
  cpSync('web/page/thumbnails', 'dist/thumbnails', { recursive: true });
  copyFileSync('web/page/embed.html', 'dist/embed.html');
  copyFileSync('docs/screenshot.png', 'dist/preview.png');
  writeFileSync('dist/licences.txt', fullLicences);
  writeFileSync(
    'dist/icon.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 -3 30 30"><rect x="-3" y="-3" width="30" height="30" rx="6" ' +
      `fill="#4b2a9b"/><path fill="#fff" d="${iconPath('filled/chess-knight')}"/></svg>`,
  );
}

const preview = previewAddress();
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const pageStyles = readdirSync('web/page/styles').map((name) => read(`web/page/styles/${name}`));
// On a server there is nothing to define.
const inBrowsers = 'if(typeof document=="object"&&typeof customElements=="object")';
await Promise.all([
  bundle('web/entries/engine.ts', 'engine.js', { format: 'esm', banner: { js: engineBanner } }),
  ...Object.keys(widgets).map((name) =>
    bundle(
      `web/entries/${name}.ts`,
      `${name}.js`,
      {
        // Terser shortens the names, and must first see them.
        minify: false,
        minifySyntax: true,
        banner: { js: `${elementsBanner}\n${inBrowsers}(()=>{` },
        footer: { js: '})();' },
      },
      tightened,
    ),
  ),
  bundle('web/entries/page.ts', 'page.js', {
    banner: { js: elementsBanner },
    plugins: [generatedModules(lateModules)],
  }),
  ...lateModules.map((name) => {
    const contents = `import module from '#wasm/${name}'; document.currentScript.wasmModule = module;`;
    return bundle('', fileOfModule(name), { entryPoints: [], stdin: { contents }, banner: { js: engineBanner } });
  }),
  bundle('web/entries/embed.ts', 'embed.js'),
  bundle('web/entries/table.ts', 'table.js', { banner: { js: tableBanner } }),
  bundle('web/entries/encoders.ts', 'encoders.js', { banner: { js: encodersBanner } }),
  writeStyles('page.css', paletteCss(':root') + pageStyles.join('')),
  writeStyles('embed.css', read('web/page/embed.css') + read('web/page/styles/unsupported.css')),
]);
writeStaticFiles(preview);
const widgetTypes = Object.entries(widgets).map(([name, types]) => [`dist/${types}.d.ts`, `web/entries/${name}.ts`]);
writeDeclarations({ 'dist/engine.d.ts': 'web/entries/engine.ts', ...Object.fromEntries(widgetTypes) });

for (const name of Object.keys(widgets)) {
  const size = gzipSync(readFileSync(`dist/${name}.js`)).length;
  console.log(`${name}.js: ${size.toLocaleString('en-US')} bytes gzipped, of ${widgetBudget.toLocaleString('en-US')}`);
}
