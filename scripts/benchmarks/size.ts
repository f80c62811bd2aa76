import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { count, table, target } from './table.ts';

export function size(): void {
  const print = table('Size', 'File', 'Bytes', 'Gzipped', 'Target');
  const widgets = ['dist/knightwalk.js', 'dist/knightwalk-game.js', 'dist/knightwalk-space.js'];
  const files = [
    ...widgets,
    'dist/page.js',
    'dist/game-module.js',
    'dist/space-module.js',
    'dist/table.js',
    'dist/encoders.js',
    'dist/engine.js',
  ];
  for (const file of files) {
    const bytes = readFileSync(file);
    const gzipped = gzipSync(bytes).length;
    const budget = widgets.includes(file) ? target('100,000', gzipped <= 100_000) : '';
    print(`\`${file}\``, count(bytes.length), count(gzipped), budget);
  }
}
