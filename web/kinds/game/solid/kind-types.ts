import type { Answers } from '../../../figure/answers.ts';
import type { FigureState, Picture } from '../../../figure/model.ts';
import type { RunTypes } from '../../../run/progress.ts';
import type { Square } from '../../../settings/square.ts';
import type { DrawContext } from '../../../view/painter.ts';
import type { Play as AnyPlay } from '../shared/play.ts';
import type { Reach, SpaceStatus } from './answers.ts';
import type { SpaceSettings } from './schema.ts';
import type { SpaceSession } from './session.ts';
import type { Cell } from './types.ts';

export interface SpaceTypes {
  settings: SpaceSettings;
  session: SpaceSession;
  local: RunTypes['local'] & {
    /** The cell whose card stays open. */
    pinned?: Cell;
  };
  facts: { status?: SpaceStatus };
}

export interface Play extends AnyPlay<SpaceStatus> {
  state: FigureState<SpaceTypes>;
  settings: SpaceSettings;
  answers: Answers<SpaceSession>;
}

/** The part of a frame that depends on whether the whole solid or one layer is shown. */
export interface CutPicture {
  picture: Pick<Picture, 'board' | 'home' | 'piece' | 'cameraController' | 'viewport' | 'hasDrafts'>;
  /** The reach of the player about to leap, or of the one trapped last, if it is on show. */
  reach?: Reach;
  /** The cell that a square of the viewport shows. */
  cellAt(square: Square): Cell | undefined;
  paint(draw: DrawContext): void;
}
