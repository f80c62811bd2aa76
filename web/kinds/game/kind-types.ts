import type { Picture } from '../../figure/kind.ts';
import type { Answers } from '../../figure/query-cache.ts';
import type { FigureState } from '../../figure/state.ts';
import type { Play as AnyPlay } from '../../games/play.ts';
import type { Square } from '../../settings/square.ts';
import type { DrawContext } from '../../view/painter.ts';
import type { GameStatus, Landing } from './answers.ts';
import type { GameSettings } from './schema.ts';
import type { GameSession } from './session.ts';

export interface GameTypes {
  settings: GameSettings;
  session: GameSession;
  local: {
    /** The square whose card stays open. */
    pinned?: Square;
    /** The rings or moves that the reader has let the engine go to. Untold, it goes only so far. */
    allowed?: number;
  };
  facts: { status?: GameStatus };
}

export interface Play extends AnyPlay<GameStatus> {
  state: FigureState<GameTypes>;
  answers: Answers<GameSession>;
}

/** The part of a frame that depends on how the players take their turns. */
export interface TurnPicture {
  picture: Omit<Picture, 'paint' | 'timeline'>;
  /** The piece just placed, or the leap about to be made, if moves come slowly enough to be read. */
  latest?: Landing;
  showsAttacks?: boolean;
  paint(draw: DrawContext): void;
}
