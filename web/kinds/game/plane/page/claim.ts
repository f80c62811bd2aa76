import { memo } from '../../../../figure/answers.ts';
import { presetFinder } from '../../../../settings/preset.ts';
import { namedGames, presets, publishedGames } from '../presets.ts';
import { gameQuestionSchema, type PlaneQuestion } from '../schema.ts';
import { publishedNames } from './examples.ts';

const presetsOf = memo(presetFinder(gameQuestionSchema, presets));

/** The gallery's entry for a game, however its rules were arrived at. */
export const listedPreset = (question: PlaneQuestion): string | undefined =>
  presetsOf(question).find(([name]) => name in namedGames || name in publishedNames)?.[0];

/** The A-number of the sequence of the question's `player`. */
export const claimedPreset = (question: PlaneQuestion): string | undefined =>
  presetsOf(question).find(([name, { player }]) => name in publishedGames && player === question.player)?.[0];
