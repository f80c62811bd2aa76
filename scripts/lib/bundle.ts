// Writes the site into dist/. A release also gets the package's type declarations, and its scripts' sizes are printed.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { isRelease } from './generated-modules.ts';
import { siteFiles } from './site.ts';

type SiteFile = [path: string, contents: string | Buffer];

/** Makes the declaration file of each export in package.json, from the entry that has its script's name. */
async function declarations(): Promise<SiteFile[]> {
  // The generator loads the TypeScript compiler, which a debug build should not wait for.
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const exported: { types: string; default: string }[] = Object.values(
    JSON.parse(readFileSync('package.json', 'utf8')).exports,
  );
  const output = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
  const texts = generateDtsBundle(
    exported.map((files) => ({ filePath: `web/entries/${basename(files.default, '.js')}.ts`, output })),
    { preferredConfigPath: 'tsconfig.json' },
  );
  return exported.map(({ types }, index) => [basename(types), texts[index] as string]);
}

function printSizes(files: SiteFile[]): void {
  console.log('Gzipped bytes:');
  for (const [path, contents] of files.filter(([name]) => name.endsWith('.js'))) {
    console.log(`${gzipSync(contents).length.toLocaleString('en-US').padStart(9)}  ${path}`);
  }
}

try {
  const files = await Promise.all(
    [...siteFiles()].map(async ([path, make]): Promise<SiteFile> => [path, await make()]),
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
