import type { FigureKind } from '../../figure/kind.ts';
import { playerColours } from '../../games/colours.ts';
import { forgetAllowance } from '../../games/play.ts';
import { recordedGames } from './engine.ts';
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
  sessions: recordedGames,
  foundation: 'run',
  local: {},
  frame: gameFrame,
  nameSquare: async (figure, square) => (await figure.ask('explain', square))?.number.toString(),
  onChange(figure, { changed, isNewSession }) {
    if (isNewSession) figure.setLocal({ pinned: undefined });
    forgetAllowance(figure, changed);
  },
};
