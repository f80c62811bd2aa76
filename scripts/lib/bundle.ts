import { mkdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { writeDeclarations } from './declarations.ts';
import { generatedModules, target } from './generated-modules.ts';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await build({
  entryPoints: ['web/engine/index.ts'],
  outfile: 'dist/engine.js',
  format: 'esm',
  bundle: true,
  minify: true,
  target,
  plugins: [generatedModules()],
});
writeDeclarations({ 'dist/engine.d.ts': 'web/engine/index.ts' });
