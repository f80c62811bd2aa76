import type { FigureReading } from '../../../figure/model.ts';
import type { Downloads } from '../../../page/figure-tab.ts';
import { type Sequence, termFiles, termsNote } from '../../../run/page/term-files.ts';
import { listWalk } from '../engine.ts';
import type { WalkTypes } from '../kind-types.ts';
import { claimedPreset, claimedTraps } from './claim.ts';

/** A walk's terms as far as it has got, and the traps of one that steps back. */
export function walkDownloads({ state: { settings }, frame }: FigureReading<WalkTypes>): Downloads | undefined {
  const { status } = frame.facts;
  if (!status) return undefined;
  const { moves } = status;
  const question = { ...settings, limit: moves };
  // Every preset's offset in the OEIS is the number of its first square.
  const shared = { offset: settings.base, axes: ['x', 'y'], moves };
  const terms: Sequence = {
    ...shared,
    length: moves + 1,
    aNumber: claimedPreset(settings),
    stem: 'knightwalk',
    hasFormula: !!settings.terms.bytecode,
    chunks: (job) => listWalk('terms', question, job),
  };
  const traps = termFiles({
    ...shared,
    aNumber: claimedTraps(settings),
    stem: 'knightwalk-traps',
    hasFormula: false,
    chunks: (job) => listWalk('traps', question, job),
  }).map((file) => ({ ...file, label: `Traps: ${file.label.replace('OEIS ', '')}` }));
  return {
    heading: 'The terms',
    files: [...termFiles(terms), ...(settings.trap === 'back' ? traps.slice(1) : [])],
    note: `This walk has ${termsNote(terms, settings.terms.text, status.state === 'trapped' ? '' : ' so far')}`,
  };
}
