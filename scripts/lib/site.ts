// Says which files the site has, and how each is made. bundle.ts writes them all, and dev-server.ts makes each on request.
import { readdirSync, readFileSync } from 'node:fs';
import type { BuildOptions } from 'esbuild';
import { bundle, evaluate, script } from './esbuild.ts';
import { buildId, cssTarget, filesOfKinds, iconPath } from './generated-modules.ts';
import { helpPages } from './help.ts';
import { elementsBanner, encodersBanner, engineBanner, fullLicences } from './licences.ts';
import { pageScripts } from './page-scripts.ts';

/** A recipe makes one file's contents. It reads its sources when it is called, and not before. */
export type Recipe = () => string | Buffer | Promise<string>;

const read = (file: string): string => readFileSync(file, 'utf8');

const entryScript = (name: string, options: BuildOptions = {}): Promise<string> =>
  script({ entryPoints: [`web/entries/${name}.ts`], ...options });

/**
 * A widget is a script that defines custom elements. Imported on a server, it must do nothing. The guard holds a
 * function, because esbuild's "use strict" would have no effect in a block.
 */
const widget = (name: string): Promise<string> =>
  entryScript(name, {
    banner: { js: `${elementsBanner}\nif(typeof document=="object"&&typeof customElements=="object")(()=>{` },
    footer: { js: '})();' },
  });

const styleSheet = (files: string[], css = ''): Promise<string> =>
  bundle({
    stdin: { contents: files.map((file) => `@import "./${file}";`).join('') + css, loader: 'css', resolveDir: '.' },
    target: cssTarget,
  });

/** Bundles style sheets, and adds the palette's colours for light and dark. */
async function themedStyleSheet(files: string[]): Promise<string> {
  const palette = await evaluate<typeof import('../../web/view/palette.ts')>('web/view/palette.ts');
  return styleSheet(files, palette.paletteCss(':root'));
}

function pageStyles(): Promise<string> {
  const files = readdirSync('web/page/styles').map((name) => `web/page/styles/${name}`);
  return themedStyleSheet([...files, ...filesOfKinds('styles.css')]);
}

/** Link previews need an absolute address, which only the site's owner knows. */
function previewAddress(): string {
  const site = process.env.KNIGHTWALK_SITE;
  if (!site) return 'preview.png';
  if (/^https?:/.test(site) && URL.canParse(site)) return new URL('preview.png', site.replace(/\/?$/, '/')).href;
  throw new Error(`KNIGHTWALK_SITE is “${site}”. Use a full address, such as https://example.org/knightwalk/.`);
}

/** Until its script runs, a page says that the browser is too old. If the script never arrives, this says so instead. */
const onLoadError = (file: string): string =>
  `Object.assign(document.getElementById('unsupported'), { className: 'now', textContent: '${file} could not be loaded. Check the connection, and that the file is beside this page.' })`;

/** Reads a page. Its script and its styles are asked for by build, so that a cache cannot supply an earlier one. */
const htmlPage = (file: string): string =>
  read(file)
    .replace('preview.png', previewAddress())
    .replace(/href="(\w+\.css)"/, (_, styles) => `href="${styles}?build=${buildId()}"`)
    .replace(/src="(\w+\.js)"/, (_, code) => `src="${code}?build=${buildId()}" onerror="${onLoadError(code)}"`);

/** The script that opens the page stands before the style sheet, for which it would otherwise wait. */
async function indexPage(): Promise<string> {
  const [{ makeFirstScreen }, { tabFiles }] = await Promise.all([
    evaluate<typeof import('../../web/entries/first-screen.ts')>('web/entries/first-screen.ts'),
    pageScripts(),
  ]);
  const opening = JSON.stringify({ ...(await makeFirstScreen()), tabFiles });
  const contents = `import { open } from './web/page/opening.ts'; open(${opening});`;
  const code = await script({ stdin: { contents, resolveDir: '.' }, sourcemap: false });
  return htmlPage('web/page/index.html').replace('<link rel="stylesheet"', (link) => `<script>${code}</script>${link}`);
}

const icon = (): string =>
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 -3 30 30"><rect x="-3" y="-3" width="30" height="30" rx="6" ' +
  `fill="#4b2a9b"/><path fill="#fff" d="${iconPath('filled/chess-knight')}"/></svg>`;

/** The site's files by their paths, but for those of `pageScripts`. Every `web/entries/knightwalk*.ts` becomes a widget. */
export function siteFiles(): Map<string, Recipe> {
  const widgets = readdirSync('web/entries').flatMap((file) => /^knightwalk.*(?=\.ts$)/.exec(file) ?? []);
  const files = new Map<string, Recipe>([
    ['index.html', indexPage],
    ['page.css', pageStyles],
    ['encoders.js', () => entryScript('encoders', { banner: { js: encodersBanner } })],
    ['embed.html', () => htmlPage('web/page/embed.html')],
    ['embed.css', () => styleSheet(['web/page/embed.css', 'web/page/styles/unsupported.css'])],
    ['embed.js', () => entryScript('embed')],
    ['engine.js', () => entryScript('engine', { format: 'esm', banner: { js: engineBanner } })],
    ['help/help.css', () => themedStyleSheet(['web/help/help.css'])],
    ['help/help.js', () => script({ entryPoints: ['web/help/examples.ts'] })],
    ...helpPages(widgets.map((name) => `${name}.js`)),
    ['icon.svg', icon],
    ['preview.png', () => readFileSync('docs/screenshot.png')],
    ['licences.txt', () => fullLicences],
  ]);
  for (const name of widgets) files.set(`${name}.js`, () => widget(name));
  for (const file of readdirSync('web/page/thumbnails').filter((name) => name.endsWith('.webp'))) {
    files.set(`thumbnails/${file}`, () => readFileSync(`web/page/thumbnails/${file}`));
  }
  return files;
}
