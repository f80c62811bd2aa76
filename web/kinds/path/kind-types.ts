import type { Camera } from '../../settings/place.ts';
import type { Square } from '../../settings/square.ts';
import type { PathSettings } from './schema.ts';
import type { PathSession } from './session.ts';

/** The reader's go at a puzzle. */
export interface Attempt {
  landings: Square[];
  hasGivenUp?: boolean;
  wantsHint?: boolean;
  /** Why the last tap did nothing. */
  remark?: string;
}

export interface PathTypes {
  settings: PathSettings;
  session: PathSession;
  local: {
    /** Taps and drags block squares. */
    isBlocking: boolean;
    /** Whether the drag under way blocks squares or frees them. */
    brushBlocks: boolean;
    attempt: Attempt;
  };
  facts: {
    /** Frames the ends and the route between them. */
    routeCamera: Camera;
    isFound: boolean;
    /** The answer in a few words, once there is one. */
    summary?: string;
  };
}
