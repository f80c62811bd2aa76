// A wave's sessions and its result, and the public functions that give it.

import waveModule from '#wasm/wave';
import { type Call, type JobOptions, withSession } from '../../engine/calls.ts';
import { sessionType } from '../../engine/session.ts';
import type { Keeping } from '../../run/status.ts';
import { LimitError, type SettingError, wrongValue } from '../../settings/errors.ts';
import { faultError } from '../../settings/rule.ts';
import { readOptions } from '../../settings/schema.ts';
import { counted } from '../../settings/text.ts';
import type { WaveQuestion } from './question.ts';
import { waveQuestionSchema } from './schema.ts';
import type { WaveSession, WaveStatus } from './session.ts';
import bundle from './session.ts?worker';
import type { WaveOptions, WaveResult } from './types.ts';

export const waveSessions = (keeping: Keeping) => sessionType<typeof WaveSession>(waveModule, bundle, keeping);

export const waveResult = ({ state, moves, extent, wave }: WaveStatus): WaveResult => ({
  ...(state === 'memory' ? { outcome: 'limit', reason: state } : { outcome: 'done' }),
  moves,
  rings: extent,
  spread: wave?.measure.spread ?? 0,
  found: wave?.measure.found ?? 0,
});

/** The engine says that a wave is `trapped` in this case alone. */
export const noLeapAnywhere = (): SettingError =>
  wrongValue(
    'start',
    'everywhere',
    'needs a leap, and no square of this board has one. Use a larger board, or allow more squares',
  );

async function runToLimit(call: Call<WaveQuestion, WaveSession>, question: WaveQuestion): Promise<WaveResult> {
  const status = await call.ask('run', question.limit);
  if (status.fault) throw faultError(status.fault);
  if (status.state === 'trapped') throw noLeapAnywhere();
  return waveResult(status);
}

/** Runs a quantum or a random piece for some moves, and says how far it has spread and what it has found. */
export async function wave(options?: WaveOptions, job?: JobOptions): Promise<WaveResult> {
  const question = readOptions(waveQuestionSchema, options);
  return withSession(waveSessions('totals'), question, job, (call) => runToLimit(call, question));
}

/** Each square's chance after the last move, at `(y + rings) * (2 * rings + 1) + x + rings`. */
export async function waveChances(options?: WaveOptions, job?: JobOptions): Promise<Float64Array> {
  const question = readOptions(waveQuestionSchema, options);
  return withSession(waveSessions('totals'), question, job, async (call) => {
    const { reason, moves, rings } = await runToLimit(call, question);
    if (reason) throw new LimitError(reason, `There is memory for only ${counted(moves, 'move')} of this wave.`);
    return call.ask('chances', rings);
  });
}
