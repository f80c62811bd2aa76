import { gameFunctions } from '../../games/functions.ts';
import { boardGames, countedGames } from './engine.ts';
import { presets } from './presets.ts';
import { gameQuestionSchema } from './schema.ts';

export const planeGames = gameFunctions({
  schema: gameQuestionSchema,
  presets,
  counted: countedGames,
  boards: boardGames,
});
