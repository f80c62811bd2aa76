// Writes the site in dist/ to the zip file that the first argument names. The package's type declarations are left out.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';

const files = readdirSync('dist', { recursive: true, encoding: 'utf8' })
  .filter((path) => statSync(`dist/${path}`).isFile() && !path.endsWith('.d.ts'))
  .map((path) => [path, readFileSync(`dist/${path}`)]);

writeFileSync(process.argv[2] as string, zipSync(Object.fromEntries(files), { level: 9 }));
