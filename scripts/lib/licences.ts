import { readFileSync } from 'node:fs';

interface Part {
  name: string;
  licence: string;
  /** The file that holds its full text, and its copyright line. */
  file: string;
}

const engineParts: Part[] = [
  { name: 'Knightwalk', licence: 'MIT', file: 'LICENSE' },
  { name: 'fflate', licence: 'MIT', file: 'node_modules/fflate/LICENSE' },
];

const elementParts: Part[] = [
  { name: 'Lit', licence: 'BSD-3-Clause', file: 'node_modules/lit/LICENSE' },
  { name: 'Tabler Icons', licence: 'MIT', file: 'node_modules/@tabler/icons/LICENSE' },
  { name: 'd3-scale-chromatic', licence: 'ISC', file: 'node_modules/d3-scale-chromatic/LICENSE' },
];

const runtime = 'Emscripten and musl (MIT), libc++ (Apache-2.0 WITH LLVM-exception): Copyright their authors';

function notice({ name, licence, file }: Part): string {
  const copyright = /^Copyright .*/m.exec(readFileSync(file, 'utf8'))?.[0];
  if (!copyright) throw new Error(`${file} has no copyright line.`);
  return `${name} (${licence}): ${copyright}`;
}

const banner = (parts: Part[]): string => `/*! @license\n${[...parts.map(notice), runtime].join('\n')}\n*/`;

export const engineBanner = banner(engineParts);
export const elementsBanner = banner([...engineParts, ...elementParts]);

export const fullLicences = [
  ...[...engineParts, ...elementParts].map(({ name, file }) => `${name}\n\n${readFileSync(file, 'utf8').trim()}`),
  `The WebAssembly runtime\n\n${runtime}.`,
  'The presets\n\nTheir rules are those of sequences in The On-Line Encyclopedia of Integer Sequences, https://oeis.org.\n',
].join(`\n\n${'-'.repeat(79)}\n\n`);
