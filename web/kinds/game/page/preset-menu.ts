import { memo } from '../../../figure/memo.ts';
import type { Options } from '../../../page/widgets.ts';
import { presetFinder } from '../../../settings/preset.ts';
import { capitalised } from '../../../settings/text.ts';
import { namedGames, presets, publishedGames } from '../presets.ts';
import { gameQuestionSchema, type PlaneQuestion } from '../schema.ts';

/** One A-number for each published game. The others list its other players. */
const publishedNames = {
  A392177: 'Two knights',
  A400005: 'Three knights',
  A396330: 'Three knights in a circle',
  A396116: 'Four knights',
  A393450: 'Two kings',
  A308885: 'A knight that fears itself',
  A307188: 'A king that fears itself',
  A338288: 'Two trapped knights',
};

export const presetGroups: Record<string, Options> = {
  Games: Object.keys(namedGames).map((name) => [name, capitalised(name.replaceAll('-', ' '))]),
  'In the OEIS': Object.entries(publishedNames).map(([id, name]) => [id, `${name} · ${id}`]),
};

const presetsOf = memo(presetFinder(gameQuestionSchema, presets));

/** The menu's entry for a game, however its rules were arrived at. */
export const listedPreset = (question: PlaneQuestion): string | undefined =>
  presetsOf(question).find(([name]) => name in namedGames || name in publishedNames)?.[0];

/** The A-number of the sequence of the question's `player`. */
export const claimedPreset = (question: PlaneQuestion): string | undefined =>
  presetsOf(question).find(([name, { player }]) => name in publishedGames && player === question.player)?.[0];
