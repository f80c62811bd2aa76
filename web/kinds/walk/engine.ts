import core from '#wasm/walk';
import { type SessionType, sessionType } from '../../engine/client.ts';
import { type LimitReason, type SettingError, wrongValue } from '../../settings/errors.ts';
import { faultError } from '../../settings/rule.ts';
import { formatCount } from '../../settings/text.ts';
import type { WalkQuestion } from './schema.ts';
import type { WalkSession, WalkStatus } from './session.ts';
import program from './session.ts?worker';
import type { WalkResult } from './types.ts';

export const recordedWalks: SessionType<WalkQuestion, WalkSession> = sessionType<typeof WalkSession>(
  core,
  program,
  true,
);

/** Walks that keep no history, and so cannot be drawn. */
export const unrecordedWalks: SessionType<
  WalkQuestion,
  Omit<WalkSession, 'track' | 'trail' | 'visits' | 'scores' | 'firstTraps'>
> = sessionType<typeof WalkSession>(core, program, false);

/** For `run`: no dead end stops the walk. */
export const anyTraps = Number.MAX_SAFE_INTEGER;

/** Squares have numbers out to this coordinate. A test holds this to the module's own limit. */
export const numberedEdge = 30_000_000;

/** A figure keeps no more. A test holds this to the module's own limit. */
export const mostTrapsListed = 10_000;

export function walkResult({ state, moves, squares, last, at, largest, traps }: WalkStatus): WalkResult {
  return {
    ...(state === 'trapped' ? { outcome: state } : { outcome: 'limit', reason: state as LimitReason }),
    moves,
    squares,
    last,
    lastSquare: at,
    largest,
    traps,
  };
}

/** What to throw for a walk that stopped because a formula had no value. */
export const formulaError = ({ fault }: Pick<WalkStatus, 'fault'>): SettingError | undefined =>
  fault && faultError(fault);

export const pastEdge = (): string =>
  `lies past the coordinate limit. Use a square within ±${formatCount(numberedEdge)}`;

export const startOffBoard = ({ start, board, base }: WalkQuestion): SettingError =>
  wrongValue(
    'start',
    String(start),
    board === 'infinite' ? pastEdge() : `is off the ${board}×${board} board. Use one of its squares, such as ${base}`,
  );
