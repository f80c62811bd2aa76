import type { Figure } from '../figure/figure.ts';
import { positionOnShow } from '../figure/playback.ts';

/** Off screen there are no frames, so `frame` events are this far apart. */
const unseenFrameMs = 50;

/** The answer that an element gives to scripts. */
export const resultOf = ({ errors, frame }: Figure): object | null => (!errors.length && frame.result) || null;

/** Fires an element's events, each once for each piece of news. */
export class Announcer {
  /** The result or the error that the last event carried. */
  private answer?: object;
  /** The last of the kind's own events. */
  private event?: object;
  /** What the last `frame` event carried. */
  private move?: number;
  private unseenFrame?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly element: HTMLElement,
    private readonly figure: Figure,
  ) {}

  fire(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** The next answer is news, even if it is the same one. */
  forgetAnswer(): void {
    this.answer = undefined;
  }

  onUpdate(isVisible: boolean): void {
    const { figure } = this;
    const { event } = figure.frame;
    const isNew = event !== this.event;
    this.event = event;
    if (event && isNew) this.fire(event.type, event.detail);

    const [error] = figure.errors;
    const answer = error ?? resultOf(figure) ?? undefined;
    if (answer !== this.answer) {
      this.answer = answer;
      if (answer) this.fire(error ? 'error' : 'result', answer);
    }
    if (!isVisible && this.hasMoved) this.unseenFrame ??= setTimeout(() => this.onFrame(), unseenFrameMs);
  }

  onFrame(): void {
    clearTimeout(this.unseenFrame);
    this.unseenFrame = undefined;
    if (!this.hasMoved) return;
    this.move = positionOnShow(this.figure);
    this.fire('frame', { move: this.move });
  }

  private get hasMoved(): boolean {
    return !!this.figure.frame.picture.animation && positionOnShow(this.figure) !== this.move;
  }
}
