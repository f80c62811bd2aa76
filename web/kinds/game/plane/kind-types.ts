import type { Answers } from '../../../figure/answers.ts';
import type { FigureState, Picture } from '../../../figure/model.ts';
import type { RunTypes } from '../../../run/progress.ts';
import type { Square } from '../../../settings/square.ts';
import type { DrawContext } from '../../../view/painter.ts';
import type { Play as AnyPlay } from '../shared/play.ts';
import type { GameStatus, Landing } from './answers.ts';
import type { GameSettings } from './schema.ts';
import type { PlaneSession } from './session.ts';

export interface GameTypes {
  settings: GameSettings;
  session: PlaneSession;
  local: RunTypes['local'] & {
    /** The square whose card stays open. */
    pinned?: Square;
  };
  facts: { status?: GameStatus };
}

export interface Play extends AnyPlay<GameStatus> {
  state: FigureState<GameTypes>;
  answers: Answers<PlaneSession>;
}

/** The part of a frame that depends on how the players take their turns. */
export interface TurnPicture {
  picture: Omit<Picture, 'paint' | 'timeline'>;
  /** The piece just placed, or the leap about to be made, if moves come slowly enough to be read. */
  latest?: Landing;
  showsAttacks?: boolean;
  paint(draw: DrawContext): void;
}
