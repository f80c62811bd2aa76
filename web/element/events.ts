// The events that an element fires.

import { cameraOnShow } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import { positionOnShow } from '../figure/playback.ts';
import { viewText } from '../figure/settings.ts';
import type { View } from '../settings/bookmark.ts';

/** An element off screen gets no animation frames, so a timer of this length fires its `frame` events. */
const offScreenFrameMs = 50;

/** The answer that an element gives to scripts. */
export const resultOf = ({ errors, frame }: Figure): object | null => (!errors.length && frame.result) || null;

/** Fires an element's events, and remembers what they carried so that none is fired twice. */
export class ElementEvents {
  /** The result or the error that the last event carried. */
  private answer?: object;
  /** The last of the kind's own events. */
  private event?: object;
  /** The position that the last `frame` event carried. */
  private move?: number;
  /** The camera as it was at the last animation frame. */
  private camera: View | null = null;
  private offScreenFrame?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly element: HTMLElement,
    private readonly figure: Figure,
  ) {}

  fire(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Makes the next answer fire an event, even if it is the same as the last. */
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
    if (!isVisible && this.hasMoved) this.offScreenFrame ??= setTimeout(() => this.onFrame(), offScreenFrameMs);
  }

  onFrame(): void {
    clearTimeout(this.offScreenFrame);
    this.offScreenFrame = undefined;
    this.reportCamera();
    if (!this.hasMoved) return;
    this.move = positionOnShow(this.figure);
    this.fire('frame', { move: this.move });
  }

  private reportCamera(): void {
    const { state } = this.figure;
    const isByReader = state.camera !== this.camera && state.cameraFrom !== 'settings';
    this.camera = state.camera;
    if (isByReader) this.fire('view', { view: viewText(state, cameraOnShow(this.figure)) });
  }

  private get hasMoved(): boolean {
    return !!this.figure.frame.picture.animation && positionOnShow(this.figure) !== this.move;
  }
}
