import type { Camera } from '../settings/bookmark.ts';
import { contains } from '../settings/square.ts';
import { isSameCamera } from '../view/camera.ts';
import { hasPicture } from './frame-source.ts';
import type { FigureHandle } from './handle.ts';
import type { Rig } from './rig.ts';

type Filmed = Pick<FigureHandle, 'kind' | 'state' | 'frame' | 'look'> & { readonly rig: Rig; jump(): void };

/** What a figure does with its camera unasked. */
export class CameraWork {
  /** The picture is an earlier question's, or a film's whose length is not yet known. */
  private isFramingGuessed = false;
  /** A film has been started, and whether its piece is in sight is not yet known. */
  private checksOpening = false;

  constructor(private readonly figure: Filmed) {}

  onNewQuestion(): void {
    this.isFramingGuessed = true;
  }

  /** A glide from a guess would pass over thousands of numbers, so it is skipped. */
  onFetch(): void {
    const { figure, isFramingGuessed } = this;
    const { frame } = figure;
    if (isFramingGuessed && figure.state.glide) figure.jump();
    this.isFramingGuessed =
      (isFramingGuessed && !hasPicture(frame)) || (!!figure.kind.isFilm && !frame.picture.animation);
  }

  onPlay(): void {
    this.checksOpening = true;
  }

  /** A link to a close-up of a film's end would play it on an empty board, so the film takes the camera back. */
  checkOpening(): void {
    const { kind, frame, state } = this.figure;
    const { piece, viewport } = frame.picture;
    if (!this.checksOpening || !piece) return;
    this.checksOpening = false;
    const isAsGiven = !!kind.isFilm && !!state.camera && state.cameraFrom === 'settings' && !state.follow;
    if (isAsGiven && !contains(viewport.squares, piece)) this.figure.look(null);
  }

  /** Where the camera has got to after some seconds. */
  glide(seconds: number, prefersStillness: boolean): { glide: Camera; hasMoved: boolean; hasArrived: boolean } {
    const { state, rig } = this.figure;
    const from = state.glide ?? rig.camera;
    const glide = prefersStillness ? rig.camera : rig.glide(from, seconds);
    return { glide, hasMoved: !isSameCamera(glide, from), hasArrived: glide === rig.camera };
  }
}
