import type { Legend } from '../../figure/caption.ts';
import type { Square } from '../../settings/square.ts';
import type { WalkSettings } from './schema.ts';
import type { Traps, WalkSession, WalkStatus } from './session.ts';
import type { Story } from './story.ts';

export interface WalkTypes {
  settings: WalkSettings;
  session: WalkSession;
  local: {
    /** The square whose card stays open. */
    pinned?: Square;
    /** The board shows only its numbers, and a tap chooses the start. */
    isPicking?: boolean;
    /** What the reader last told the engine. Untold, it makes only so many moves. */
    order?: 'go-on' | 'cancel';
    /** Who set the limit, unless it came with the figure. */
    limitFrom?: 'reader' | 'button';
    /** How many traps come before those that the page lists. */
    firstTrapListed?: number;
    /** While stepping back: the dead end to stop in, and the move at which to give up looking for it. */
    nextTrap?: { traps: number; limit: number };
  };
  facts: { status?: WalkStatus; story?: Story; legend?: Legend; traps?: Traps };
}
