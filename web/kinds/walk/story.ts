import type { Playhead } from '../../figure/model.ts';
import { filmSpeed } from '../../figure/playback.ts';
import type { RunProgress } from '../../run/progress.ts';
import { eased } from '../../view/geometry.ts';
import type { WalkStatus } from './session.ts';

/**
 * Where a walk's film has got to. Its opening lives in the first half of the first move, while the piece rests, and its
 * ending in the last half of the last. So the playhead alone drives it, and each whole position is still that move.
 */
export interface Story {
  /** In moves. It may lie between two. */
  time: number;
  /** Positions a second. */
  speed: number;
  /** It plays at its own pace, or waits in its opening. */
  isTold?: boolean;
  /** Seconds into the opening, while that lasts. */
  opening?: number;
  /** It is on its way to a trap, which it will close in on. */
  seeksTrap?: boolean;
  /** Seconds since the piece was trapped, while the ending lasts. */
  ending?: number;
}

/** The opening's cues, in seconds: the spiral is drawn, then the piece appears and the rule is said. */
export const opening = { rule: 2.8, over: 5.2 };
/** The ending's: the squares that close the trap are named, and then the camera pulls back. */
export const ending = { named: 1.2, pullBack: 3, over: 4.6 };

/** Where the rule has been said, and nothing has yet moved. */
export const rulePosition = (0.5 * (opening.rule + 0.5)) / opening.over;

/** A shorter walk is over before a camera could close in. */
const shortestEnding = 12;

/** How strongly the thread through the numbers shows, from 0 to 1. It fades as the opening ends. */
export const threadOf = ({ opening: seconds = Infinity }: Story): number =>
  1 - eased(seconds, opening.over - 1, opening.over);

/** As `filmSpeed`, with a brisker middle, which leaves time for the opening and the ending. */
function hoppingSpeed(move: number, length: number): number {
  const pace = Math.log(length + 2);
  return Math.min(1.2 + (pace / 7) * Math.max(0, move - 4), 1.3 + (pace / 5) * Math.max(0, length - move - 2));
}

export function storyOf({ position, playing, speed }: Playhead, { status, isRunning }: RunProgress<WalkStatus>): Story {
  const length = status?.moves ?? 0;
  const time = Math.min(position, length);
  const isInOpening = position < 0.5 && (playing || position === rulePosition) && (length > 0 || !status);
  if (speed || !(playing || isInOpening)) return { time, speed: filmSpeed(time, length) };
  if (isInOpening) return { time: 0, speed: 0.5 / opening.over, isTold: true, opening: 2 * position * opening.over };
  const seeksTrap = !!status?.stuck && !isRunning && length >= shortestEnding;
  const story = { time, speed: hoppingSpeed(time, length), isTold: true, seeksTrap };
  const last = 2 * (time - length + 1);
  if (!seeksTrap || last < 0) return story;
  if (last < 1) return { ...story, time: length - 1 + last, speed: story.speed / 2 };
  return { ...story, time: length, speed: 0.5 / ending.over, ending: (last - 1) * ending.over };
}
