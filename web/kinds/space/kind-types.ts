import type { Picture } from '../../figure/kind.ts';
import type { Answers } from '../../figure/query-cache.ts';
import type { FigureState } from '../../figure/state.ts';
import type { Play as AnyPlay } from '../../games/play.ts';
import type { Square } from '../../settings/square.ts';
import type { DrawContext } from '../../view/painter.ts';
import type { Reach, SpaceStatus } from './answers.ts';
import type { SpaceSettings } from './schema.ts';
import type { SpaceSession } from './session.ts';
import type { Cell } from './types.ts';

export interface SpaceTypes {
  settings: SpaceSettings;
  session: SpaceSession;
  local: {
    /** The cell whose card stays open. */
    pinned?: Cell;
    /** The shells or moves that the reader has let the engine go to. Untold, it goes only so far. */
    allowed?: number;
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
  picture: Pick<Picture, 'board' | 'home' | 'piece' | 'rig' | 'viewport' | 'hasDrafts'>;
  /** The reach of the player about to leap, or of the one trapped last, if it is on show. */
  reach?: Reach;
  /** The cell that a square of the viewport shows. */
  cellAt(square: Square): Cell | undefined;
  paint(draw: DrawContext): void;
}
