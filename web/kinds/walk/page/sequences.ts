// A walk as sequences of the OEIS: their A-numbers, and their files.

import { memo } from '../../../figure/answers.ts';
import type { FigureReading } from '../../../figure/model.ts';
import type { Downloads } from '../../../page/figure-tab.ts';
import { type Sequence, termFiles, termsNote } from '../../../run/page/term-files.ts';
import { presetFinder } from '../../../settings/preset.ts';
import { listWalk } from '../engine.ts';
import type { WalkTypes } from '../model.ts';
import { presets } from '../presets.ts';
import { type WalkQuestion, walkQuestionSchema } from '../schema.ts';

const presetsOf = presetFinder(walkQuestionSchema, presets);

/** Gives the A-number of the preset that has these rules, however they were set. */
export const claimedPreset = memo((question: WalkQuestion): string | undefined =>
  // No preset blocks a square, and a long list is slow to compare.
  question.blocked.length ? undefined : presetsOf(question)[0]?.[0],
);

/** Gives the A-number of a walk's list of traps, if that is published. */
export const claimedTraps = (question: WalkQuestion): string | undefined =>
  claimedPreset(question) === 'A323808' ? 'A323714' : undefined;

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
