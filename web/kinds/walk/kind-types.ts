import type { Legend } from '../../figure/caption.ts';
import type { FigureState } from '../../figure/model.ts';
import type { RunTypes } from '../../run/progress.ts';
import type { Terms } from '../../run/status.ts';
import type { Square } from '../../settings/square.ts';
import type { WalkSettings } from './schema.ts';
import type { WalkSession, WalkStatus } from './session.ts';
import type { Story } from './story.ts';

export interface WalkTypes {
  settings: WalkSettings;
  session: WalkSession;
  local: RunTypes['local'] & {
    /** The square whose card stays open. */
    pinned?: Square;
    /** The board shows only its numbers, and a tap chooses the start. */
    isPicking?: boolean;
    /** The reader typed the limit, so it outlasts a change of the rules even if it ends on a dead end. */
    isLimitChosen?: boolean;
    /** How many traps come before those that the page lists. */
    firstTrapListed?: number;
    /** While stepping back: the dead end to stop in, and the move at which to give up looking for it. */
    nextTrap?: { traps: number; limit: number };
  };
  facts: { status?: WalkStatus; story?: Story; legend?: Legend; traps?: Terms };
}

export type WalkState = FigureState<WalkTypes>;
