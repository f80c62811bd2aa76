import { memo } from '../../../figure/answers.ts';
import { presetFinder } from '../../../settings/preset.ts';
import { presets } from '../presets.ts';
import { type WalkQuestion, walkQuestionSchema } from '../schema.ts';

const presetsOf = presetFinder(walkQuestionSchema, presets);

/** The A-number whose sequence this is, however its rules were arrived at. */
export const claimedPreset = memo((question: WalkQuestion): string | undefined =>
  // No preset blocks a square, and a long list is slow to compare.
  question.blocked.length ? undefined : presetsOf(question)[0]?.[0],
);

/** The A-number of its list of traps, whose offset is 1. */
export const claimedTraps = (question: WalkQuestion): string | undefined =>
  claimedPreset(question) === 'A323808' ? 'A323714' : undefined;
