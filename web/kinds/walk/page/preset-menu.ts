import { memo } from '../../../figure/memo.ts';
import { presetFinder } from '../../../settings/preset.ts';
import { presets } from '../presets.ts';
import { type WalkQuestion, walkQuestionSchema } from '../schema.ts';

export const classic = 'A316667';

/** Plain names, by group. The presets that only renumber another from 0 are left out. */
export const presetMenu: Record<string, Record<string, string>> = {
  'The knight': {
    A316667: 'The trapped knight',
    A323808: 'Stepping back out of traps',
  },
  'Other numberings': {
    A316588: 'Along diagonals',
    A323810: 'Diagonals, stepping back',
    A337170: 'Zigzag',
    A344230: 'Square shells',
    A329022: 'Diamond spiral',
    A306527: 'Half plane',
  },
  'Other pieces': {
    A317106: 'Camel',
    A317471: 'Zebra',
    A317416: 'Giraffe',
    A317438: 'The (1,5) leaper',
    A317916: 'The (2,5) leaper',
    A316884: 'Ferz',
    A317467: 'Alfil',
    A399158: 'Dabbaba',
    A316668: 'King on diagonals',
    A316671: 'Ferz on diagonals',
  },
  'Combined pieces': {
    A398717: 'Knight + ferz',
    A398779: 'Knight + alfil',
    A399160: 'Ferz + alfil',
    A398194: 'Knight + dabbaba + ferz',
    A399315: 'Knight + dabbaba + alfil',
    A396103: 'Knight + dabbaba + ferz + alfil',
  },
  'Other ways to choose': {
    A326924: 'Nearest the centre',
    A328908: 'Nearest by taxicab',
    A328909: 'Nearest by king moves',
    A330008: 'Primes first',
    A335844: 'Fewest divisors',
    A335816: 'King, fewest divisors',
  },
  'The longest walks': {
    A398965: 'Knight + dabbaba',
    A399167: 'Knight + ferz + alfil',
    A323763: 'Gnu',
  },
};

const presetsOf = presetFinder(walkQuestionSchema, presets);

/** The A-number whose sequence this is, however its rules were arrived at. */
export const claimedPreset = memo((question: WalkQuestion): string | undefined =>
  // No preset blocks a square, and a long list is slow to compare.
  question.blocked.length ? undefined : presetsOf(question)[0]?.[0],
);
