import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';

function hashOfSources(): string {
  const hash = createHash('sha256').update(readFileSync('package-lock.json'));
  for (const name of readdirSync('web', { recursive: true, encoding: 'utf8' }).sort()) {
    if (name.endsWith('.ts')) hash.update(readFileSync(`web/${name}`));
  }
  return hash.digest('hex');
}

/** Writes one declaration file for each entry point. This is the slowest part of bundling, so the result is kept. */
export function writeDeclarations(entries: Record<string, string>): void {
  const folder = `build/types/${hashOfSources()}`;
  const kept = (file: string) => `${folder}/${basename(file)}`;
  const files = Object.keys(entries);
  if (!files.every((file) => existsSync(kept(file)))) {
    const { generateDtsBundle }: typeof import('dts-bundle-generator') = createRequire(import.meta.url)(
      'dts-bundle-generator',
    );
    const output = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
    const texts = generateDtsBundle(
      Object.values(entries).map((filePath) => ({ filePath, output })),
      { preferredConfigPath: 'tsconfig.json' },
    );
    rmSync('build/types', { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [index, file] of files.entries()) writeFileSync(kept(file), texts[index] as string);
  }
  for (const file of files) copyFileSync(kept(file), file);
}
