import { type FigureKind, withLocal } from '../../../figure/model.ts';
import { forgetAllowance } from '../../../run/progress.ts';
import { playerColours } from '../../../view/player-colours.ts';
import { planeSessions } from './engine.ts';
import { gameFrame } from './frame.ts';
import type { GameTypes } from './kind-types.ts';
import { gameSchema } from './schema.ts';

/** Many players who take turns on one spiral, placing pieces or leaping. */
export const gameKind: FigureKind<GameTypes> = {
  name: 'game',
  boardName: 'Numbered board of many players',
  isFilm: true,
  colours: { name: 'player', defaults: playerColours },
  schema: gameSchema,
  sessions: planeSessions('everything'),
  local: {},
  frame: gameFrame,
  nameSquare: async (figure, square) => (await figure.ask('explain', square))?.number.toString(),
  onChange: (state, change) =>
    forgetAllowance(change.isNewQuestion ? withLocal(state, { pinned: undefined }) : state, change),
};
