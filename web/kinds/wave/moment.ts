// What one frame needs to know of a wave: how far the engine has got, the move on show, and the film's opening.

import { type Answers, memo } from '../../figure/answers.ts';
import type { FigureState } from '../../figure/model.ts';
import { filmSpeed } from '../../figure/playback.ts';
import { progressOf, type RunProgress, type RunTypes } from '../../run/progress.ts';
import type { Square } from '../../settings/square.ts';
import { glowRamp, type Ramp } from '../../view/ramp.ts';
import { reachOf, type Walker } from './question.ts';
import { type WaveSettings, walkersOf } from './schema.ts';
import type { History, Meeting, WaveSession, WaveStatus } from './session.ts';

export interface WaveTypes {
  settings: WaveSettings;
  session: WaveSession;
  local: RunTypes['local'] & {
    /** The square whose card stays open. */
    pinned?: Square;
  };
  facts: { status?: WaveStatus };
}

export interface WaveMoment extends RunProgress<WaveStatus> {
  state: FigureState<WaveTypes>;
  settings: WaveSettings;
  answers: Answers<WaveSession>;
  wave?: WaveStatus['wave'];
  walkers: Walker[];
  /** The colours of the chances, from the picture's ground to its brightest light. */
  ramp: Ramp;
  history?: History;
  /** The moves on show, with the share of the next that has passed. */
  time: number;
  isEnd: boolean;
  /** The film's own speed, in moves a second. */
  speed: number;
  /** While a film opens, the quantum piece is shown alone and close up, until its routes meet. */
  opening?: { meeting?: Meeting };
}

/** The squares that a figure updates before the reader must press Go on. */
const unaskedSquares = 1e9;
const historyPoints = 400;

/** Counts every square in reach on every move, though the engine can often skip most of them. */
export const unaskedMoves = memo((settings: WaveSettings): number => {
  const { board, start, piece, limit } = settings;
  const side = board === 'infinite' ? Infinity : board;
  const growth = start === 'everywhere' ? side : 2 * reachOf(piece);
  let squares = unaskedSquares / walkersOf(settings).length;
  for (let move = 1; move <= limit; move++) {
    squares -= Math.min(side, growth * move + 1) ** 2;
    if (squares < 0) return move - 1;
  }
  return limit;
});

/** An opening explains its first three moves, and then hurries to the meeting, if there is one. */
const explainedMoves = 3;
const openingSpeeds = { explaining: 0.3, hurrying: 1.1, meeting: 0.2 };

function openingOf(
  state: FigureState<WaveTypes>,
  answers: Answers<WaveSession>,
  length: number,
): WaveMoment['opening'] {
  const { settings, playhead } = state;
  const isTold =
    playhead.playing && !playhead.speed && settings.walker === 'quantum' && settings.start !== 'everywhere';
  if (!isTold || !length) return undefined;
  const meeting = answers.latest('meeting', [], { version: Math.min(length, 10) })[0] ?? undefined;
  return playhead.position < Math.min(length, meeting ? meeting.move + 1 : explainedMoves) ? { meeting } : undefined;
}

/** The meeting, while it is the move on show. */
export const meetingOnShow = ({ opening, time }: Pick<WaveMoment, 'opening' | 'time'>): Meeting | undefined =>
  opening?.meeting?.move === Math.floor(time) ? opening.meeting : undefined;

export function momentOf(state: FigureState<WaveTypes>, answers: Answers<WaveSession>): WaveMoment {
  const { settings, playhead } = state;
  const target = { unit: 'moves', count: settings.limit, unasked: unaskedMoves(settings) } as const;
  const progress = progressOf<WaveStatus>(state, target, (goal) => answers.job('run', [goal]));
  const { wave, moves: length = 0 } = progress.status ?? {};
  const time = Math.min(playhead.position, length);
  const opening = openingOf(state, answers, length);
  const pace = meetingOnShow({ opening, time }) ? 'meeting' : time < explainedMoves ? 'explaining' : 'hurrying';
  return {
    ...progress,
    state,
    settings,
    answers,
    wave,
    walkers: opening ? [settings.walker] : walkersOf(settings),
    ramp: glowRamp(settings.palette),
    history: wave && answers.latest('history', [historyPoints], { version: length })[0],
    time,
    isEnd: time === length,
    speed: opening ? openingSpeeds[pace] : 2 + filmSpeed(time, length) / 1.5,
    opening,
  };
}
