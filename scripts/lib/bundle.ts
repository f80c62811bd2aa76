// Writes the site into dist/. A release also gets the package's type declarations, and its scripts' sizes are printed.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { isRelease } from './generated-modules.ts';
import { pageScripts } from './page-scripts.ts';
import { siteFiles } from './site.ts';

type SiteFile = [path: string, contents: string | Buffer];

/** The functions need no DOM. This merges with the real `AbortSignal` in a project that has one. */
const engineAdditions = 'declare global {\n\tinterface AbortSignal {}\n}\n';

/** Lets React's JSX use the tags that a declaration file defines. A project without React ignores it. */
function jsxTags(declarations: string): string {
  const tags = [...new Set(declarations.match(/"knight-\w+"(?=:)/g))].map((tag) => `${tag}: Record<string, unknown>;`);
  return `declare module "react" {\n\tnamespace JSX {\n\t\tinterface IntrinsicElements { ${tags.join(' ')} }\n\t}\n}\n`;
}

/** Makes the declaration file of each script that package.json exports, from the entry that has the script's name. */
async function declarations(): Promise<SiteFile[]> {
  // The generator loads the TypeScript compiler, which a debug build should not wait for.
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const exported = Object.values<string | { types: string; default: string }>(
    JSON.parse(readFileSync('package.json', 'utf8')).exports,
  )
    .filter((files) => typeof files === 'object')
    .map((files) => ({ file: basename(files.types), entry: basename(files.default, '.js') }));
  const texts = generateDtsBundle(
    exported.map(({ entry }) => ({
      filePath: `web/entries/${entry}.ts`,
      output: { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: entry !== 'engine' },
    })),
    { preferredConfigPath: 'tsconfig.json' },
  );
  return exported.map(({ file, entry }, index) => {
    const text = texts[index] as string;
    return [file, text + (entry === 'engine' ? engineAdditions : jsxTags(text))];
  });
}

function printSizes(files: SiteFile[]): void {
  console.log('Gzipped bytes:');
  for (const [path, contents] of files.filter(([name]) => name.endsWith('.js'))) {
    console.log(`${gzipSync(contents).length.toLocaleString('en-US').padStart(9)}  ${path}`);
  }
}

try {
  const files = await Promise.all(
    [...siteFiles(), ...(await pageScripts()).files].map(
      async ([path, make]): Promise<SiteFile> => [path, await make()],
    ),
  );
  if (isRelease) files.push(...(await declarations()));
  rmSync('dist', { recursive: true, force: true });
  for (const [path, contents] of files) {
    mkdirSync(dirname(`dist/${path}`), { recursive: true });
    writeFileSync(`dist/${path}`, contents);
  }
  if (isRelease) printSizes(files);
} catch (error) {
  console.error(`knightwalk: ${(error as Error).message}`);
  process.exit(1);
}
