// The licence notices that open each script, and the full texts in licences.txt.
import { readFileSync } from 'node:fs';

interface Library {
  name: string;
  licence: string;
  /** The file that holds the licence's full text, and usually the copyright line. */
  file: string;
  /** The file with the copyright line, if the licence's text names nobody. */
  copyrightFile?: string;
  /** The address of the library's source, if its licence requires one. */
  source?: string;
}

const knightwalk: Library = { name: 'Knightwalk', licence: 'MIT', file: 'LICENSE' };

const engineLibraries: Library[] = [
  knightwalk,
  { name: 'fflate', licence: 'MIT', file: 'node_modules/fflate/LICENSE' },
  { name: 'p-limit', licence: 'MIT', file: 'node_modules/p-limit/license' },
  { name: 'yocto-queue', licence: 'MIT', file: 'node_modules/yocto-queue/license' },
  { name: 'subscript', licence: 'ISC', file: 'node_modules/subscript/license' },
];

const elementLibraries: Library[] = [
  { name: 'Lit', licence: 'BSD-3-Clause', file: 'node_modules/lit/LICENSE' },
  { name: 'Tabler Icons', licence: 'MIT', file: 'node_modules/@tabler/icons/LICENSE' },
  { name: 'd3-scale-chromatic', licence: 'ISC', file: 'node_modules/d3-scale-chromatic/LICENSE' },
  { name: 'TWGL', licence: 'MIT', file: 'node_modules/twgl.js/LICENSE.md' },
];

const pageLibraries: Library[] = [{ name: 'd3-array', licence: 'ISC', file: 'node_modules/d3-array/LICENSE' }];

const { version } = JSON.parse(readFileSync('node_modules/mediabunny/package.json', 'utf8'));

const encoderLibraries: Library[] = [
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

/** The runtime's texts are copied from Emscripten's sources, which the bundler cannot count on finding. */
const runtimeTexts = Object.entries({
  Emscripten: 'emscripten',
  musl: 'musl',
  'libc++, libc++abi and compiler-rt': 'libcxx',
}).map(([name, file]) => `${name}\n\n${readFileSync(`scripts/licences/${file}.txt`, 'utf8').trim()}`);

function notice({ name, licence, file, copyrightFile = file, source }: Library): string {
  const copyright = /^(?: \* )?(Copyright .*)/m.exec(readFileSync(copyrightFile, 'utf8'))?.[1];
  if (!copyright) throw new Error(`${copyrightFile} has no copyright line.`);
  return `${name} (${licence}): ${copyright}${source ? `. Unmodified; its source is at ${source}` : ''}`;
}

const banner = (notices: string[]): string => `/*! @license\n${notices.join('\n')}\n*/`;

export const engineBanner = banner([...engineLibraries.map(notice), runtime]);
export const elementsBanner = banner([...[...engineLibraries, ...elementLibraries].map(notice), runtime]);
export const pageBanner = banner([...[...engineLibraries, ...elementLibraries, ...pageLibraries].map(notice), runtime]);
export const partBanner = banner(['This file is a part of page.js, which has its notices.']);
export const encodersBanner = banner([knightwalk, ...encoderLibraries].map(notice));

const fullText = (library: Library): string => `${notice(library)}\n\n${readFileSync(library.file, 'utf8').trim()}`;

export const fullLicences = [
  ...[...engineLibraries, ...elementLibraries, ...pageLibraries, ...encoderLibraries].map(fullText),
  ...runtimeTexts,
  'The presets\n\nTheir rules are those of sequences in The On-Line Encyclopedia of Integer Sequences, https://oeis.org.\n',
].join(`\n\n${'-'.repeat(79)}\n\n`);
