/** The reader's place in an animation. */
export class Playhead {
  /** `Infinity` is the end, wherever that turns out to be. */
  position = Infinity;
  playing = false;
  /** Moves a second, or 0 to let the figure choose. */
  speed = 0;

  seek(position: number): void {
    this.position = position;
    this.playing = false;
  }

  /** Starts again if at the end. */
  play(length = Infinity): void {
    if (this.position >= length) this.position = 0;
    this.playing = true;
  }

  pause(): void {
    this.seek(Math.floor(this.position));
  }

  /** Says whether it moved. */
  advance(seconds: number, length: number, chosenSpeed: number): boolean {
    if (!this.playing) return false;
    this.position += seconds * (this.speed || chosenSpeed);
    if (this.position >= length) this.seek(Infinity);
    return true;
  }
}
