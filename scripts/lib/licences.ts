import { readFileSync } from 'node:fs';

interface Part {
  name: string;
  licence: string;
  /** The file that holds its full text, and its copyright line. */
  file: string;
  /** Where the copyright line is instead, if the licence's text names nobody. */
  copyrightFile?: string;
  /** Where to get its source, if the licence asks us to say. */
  source?: string;
}

const knightwalk: Part = { name: 'Knightwalk', licence: 'MIT', file: 'LICENSE' };

const engineParts: Part[] = [
  knightwalk,
  { name: 'fflate', licence: 'MIT', file: 'node_modules/fflate/LICENSE' },
  { name: 'subscript', licence: 'ISC', file: 'node_modules/subscript/license' },
];

const elementParts: Part[] = [
  { name: 'Lit', licence: 'BSD-3-Clause', file: 'node_modules/lit/LICENSE' },
  { name: 'Tabler Icons', licence: 'MIT', file: 'node_modules/@tabler/icons/LICENSE' },
  { name: 'd3-scale-chromatic', licence: 'ISC', file: 'node_modules/d3-scale-chromatic/LICENSE' },
  { name: 'TWGL', licence: 'MIT', file: 'node_modules/twgl.js/LICENSE.md' },
];

const { version } = JSON.parse(readFileSync('node_modules/mediabunny/package.json', 'utf8'));

const encoderParts: Part[] = [
  {
    name: 'Mediabunny',
    licence: 'MPL-2.0',
    file: 'node_modules/mediabunny/LICENSE',
    copyrightFile: 'node_modules/mediabunny/src/index.ts',
    source: `https://github.com/Vanilagy/mediabunny/tree/v${version}`,
  },
  { name: 'gifenc', licence: 'MIT', file: 'node_modules/gifenc/LICENSE.md' },
];

const runtime = 'Emscripten and musl (MIT), libc++ (Apache-2.0 WITH LLVM-exception): Copyright their authors';

function notice({ name, licence, file, copyrightFile = file, source }: Part): string {
  const copyright = /^(?: \* )?(Copyright .*)/m.exec(readFileSync(copyrightFile, 'utf8'))?.[1];
  if (!copyright) throw new Error(`${copyrightFile} has no copyright line.`);
  return `${name} (${licence}): ${copyright}${source ? `. Unmodified; its source is at ${source}` : ''}`;
}

const banner = (notices: string[]): string => `/*! @license\n${notices.join('\n')}\n*/`;

export const engineBanner = banner([...engineParts.map(notice), runtime]);
export const elementsBanner = banner([...[...engineParts, ...elementParts].map(notice), runtime]);
export const encodersBanner = banner([knightwalk, ...encoderParts].map(notice));

const fullText = (part: Part): string => `${notice(part)}\n\n${readFileSync(part.file, 'utf8').trim()}`;

export const fullLicences = [
  ...[...engineParts, ...elementParts, ...encoderParts].map(fullText),
  `The WebAssembly runtime\n\n${runtime}.`,
  'The presets\n\nTheir rules are those of sequences in The On-Line Encyclopedia of Integer Sequences, https://oeis.org.\n',
].join(`\n\n${'-'.repeat(79)}\n\n`);
