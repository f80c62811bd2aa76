import type { FrameSource } from './frame-source.ts';
import type { FigureHandle } from './handle.ts';
import type { Frame, KindTypes } from './kind.ts';
import type { FigureState } from './state.ts';

const nextUpdate = (figure: FigureHandle): Promise<void> =>
  new Promise((resolve) => {
    const stop = figure.listen({ onUpdate: () => resolve(stop()) });
  });

/** Fetches a frame apart from the one on show. If the question changes on the way, it starts again with the new one. */
export async function fetchStill<K extends KindTypes>(
  figure: FigureHandle<K>,
  source: FrameSource<K>,
  changes: Partial<FigureState<K>>,
  signal?: AbortSignal,
): Promise<Frame<K>> {
  let branch: { session: unknown; poll(): Frame<K> | undefined } | undefined;
  for (;;) {
    signal?.throwIfAborted();
    figure.wake();
    const [error] = figure.errors;
    if (error) throw error;
    if (branch?.session !== source.session) branch = undefined;
    // A long walk is taken as far as it has got.
    if (figure.frame.phase === 'answered' || figure.frame.isCostly) {
      const state = { ...figure.state, glide: undefined, hovered: undefined, cursor: undefined, ...changes };
      branch ??= { session: source.session, poll: source.branch(state) };
    }
    const frame = branch?.poll();
    if (frame) return frame;
    await nextUpdate(figure);
  }
}
