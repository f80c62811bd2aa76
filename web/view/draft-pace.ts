/** A draft's pixels to a CSS pixel, from the finest. Each has about half the pixels of the one before. */
const ratios = [1.5, 1, 0.7, 0.5];
const [quickMs, slowMs] = [20, 60];
/** After a longer wait the picture was at rest, and the wait says nothing of its cost. */
const restMs = 600;
/** How long a picture must rest before its draft is replaced. */
export const draftMs = 200;

/** Makes a moving picture coarser while frames come slowly, and finer again while they come quickly. */
export class DraftPace {
  private level = 0;
  private lastAt = -Infinity;

  /** Takes the time of a frame, and gives the ratio at which to draw it. */
  ratioAt(now: number, finest: number): number {
    const waited = now - this.lastAt;
    this.lastAt = now;
    if (waited < quickMs) this.level = Math.max(0, this.level - 1);
    else if (waited > slowMs && waited < restMs) this.level = Math.min(ratios.length - 1, this.level + 1);
    return Math.min(finest, ratios[this.level] as number);
  }
}
