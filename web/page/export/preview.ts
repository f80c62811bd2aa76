import type { Artwork } from './artwork.ts';
import { canvasSurface } from './canvas-surface.ts';

/** Enough for a sharp screen. */
const longSide = 720;

/** A small picture of what will be saved. */
export class Preview {
  readonly canvas = Object.assign(document.createElement('canvas'), {
    role: 'img',
    ariaLabel: 'Preview',
    hidden: true,
  });
  private inputs: unknown[] = [];
  private drawing?: AbortController;

  /** Draws again only if `inputs` have changed. */
  async show(inputs: unknown[], artworkOf: (signal: AbortSignal) => Artwork | Promise<Artwork>): Promise<void> {
    if (inputs.every((input, index) => input === this.inputs[index])) return;
    this.inputs = inputs;
    this.stop();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    try {
      const { size, fetch } = await artworkOf(signal);
      const paint = await fetch(undefined, signal);
      signal.throwIfAborted();
      paint(canvasSurface(this.canvas, size, longSide / Math.max(...size)));
      this.canvas.hidden = false;
    } catch {
      // Saving meets the same fault, and reports it.
      if (!signal.aborted) this.canvas.hidden = true;
    }
  }

  stop(): void {
    this.drawing?.abort();
  }
}
