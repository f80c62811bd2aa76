import type { FrameSource } from './frame-source.ts';
import type { FigureHandle } from './handle.ts';
import type { Frame, KindTypes } from './kind.ts';
import type { FigureState } from './state.ts';

/** Fetches a frame apart from the one on show. If the question changes on the way, it starts again with the new one. */
export async function fetchStill<K extends KindTypes>(
  figure: FigureHandle<K>,
  source: FrameSource<K>,
  changes: Partial<FigureState<K>>,
  signal?: AbortSignal,
): Promise<Frame<K>> {
  let branch: { session: unknown; poll(): Frame<K> | undefined } | undefined;
  // Its own answers come straight here: a film has thousands, and the screen must not be redrawn for each.
  let resume = (): void => {};
  // A session on this thread may answer before the wait below has begun.
  const onAnswer = () => queueMicrotask(() => resume());
  for (;;) {
    signal?.throwIfAborted();
    figure.wake();
    const [error] = figure.errors;
    if (error) throw error;
    if (branch?.session !== source.session) branch = undefined;
    // A long walk is taken as far as it has got.
    if (figure.frame.phase === 'answered' || figure.frame.isCostly) {
      const state = { ...figure.state, glide: undefined, hovered: undefined, cursor: undefined, ...changes };
      branch ??= { session: source.session, poll: source.branch(state, onAnswer) };
    }
    const frame = branch?.poll();
    if (frame) return frame;
    const stopListening = figure.listen({ onUpdate: () => resume() });
    await new Promise<void>((resolve) => {
      resume = resolve;
    });
    stopListening();
  }
}
