// A walk as sequences of the OEIS: their A-numbers, and their files.

import { memo } from '../../../figure/answers.ts';
import type { FigureReading } from '../../../figure/model.ts';
import type { Downloads } from '../../../page/figure-tab.ts';
import { type Sequence, stemOf } from '../../../run/page/sequence.ts';
import { termFiles, termsNote } from '../../../run/page/term-files.ts';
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

const stemFor = memo((question: WalkQuestion) => stemOf('walk', walkQuestionSchema, question));

/** A walk's terms as far as it has got. */
export function walkSequence(figure: FigureReading<WalkTypes>): Sequence | undefined {
  const { settings } = figure.state;
  const { status } = figure.frame.facts;
  if (!status) return undefined;
  const { moves, firstKept } = status;
  return {
    length: moves + 1,
    aNumber: claimedPreset(settings),
    stem: stemFor(settings),
    // Every preset's offset in the OEIS is the number of its first square.
    offset: settings.base,
    axes: ['x', 'y'],
    hasFormula: !!settings.terms.bytecode,
    moves,
    chunks: (job) => listWalk('terms', { ...settings, limit: moves }, job),
    record: { firstKept, read: (first, count) => figure.ask('termsFrom', first, count) },
  };
}

/** The files of a walk's terms, and of the traps of one that steps back. */
export function walkDownloads(figure: FigureReading<WalkTypes>, cut?: number): Downloads | undefined {
  const { settings } = figure.state;
  const terms = walkSequence(figure);
  if (!terms) return undefined;
  const { offset, axes, moves, stem } = terms;
  const traps: Sequence = {
    aNumber: claimedTraps(settings),
    stem: `${stem}-traps`,
    offset,
    axes,
    hasFormula: false,
    moves,
    chunks: (job) => listWalk('traps', { ...settings, limit: moves }, job),
  };
  const trapFiles = termFiles(traps, cut).map((file) => ({
    ...file,
    label: `Traps: ${file.label.replace('OEIS ', '')}`,
  }));
  const extent = figure.frame.facts.status?.state === 'trapped' ? '' : ' so far';
  return {
    heading: 'The terms',
    files: [...termFiles(terms, cut), ...(settings.trap === 'back' ? trapFiles.slice(1) : [])],
    note: `This walk has ${termsNote(terms, settings.terms.text, extent)}`,
  };
}
