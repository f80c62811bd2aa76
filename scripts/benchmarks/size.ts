import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { count, table, target } from './table.ts';

export function size(): void {
  const print = table('Size', 'File', 'Bytes', 'Gzipped', 'Target');
  const files = ['dist/knightwalk.js', 'dist/page.js', 'dist/engine.js', 'build/wasm/core.wasm', 'build/wasm/core.js'];
  for (const file of files) {
    const bytes = readFileSync(file);
    const gzipped = gzipSync(bytes).length;
    const budget = file === 'dist/knightwalk.js' ? target('100,000', gzipped <= 100_000) : '';
    print(`\`${file}\``, count(bytes.length), count(gzipped), budget);
  }
}
