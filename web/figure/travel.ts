import type { Camera } from '../settings/bookmark.ts';
import { mix } from '../view/geometry.ts';
import type { Destination } from './destination.ts';
import { readableSpeed } from './film.ts';
import type { FigureHandle } from './handle.ts';
import { atRest } from './playhead.ts';
import { rigOf } from './rig.ts';
import type { FigureState } from './state.ts';

type Changes = Partial<Pick<FigureState, 'playhead' | 'camera' | 'cameraFrom' | 'follow' | 'glide'>>;

/** What is known once the figure has a picture to set out from. */
interface Course {
  from: number;
  to: number;
  camera: Camera;
  seconds: number;
  elapsed: number;
}

interface Trip {
  destination: Destination;
  resolve(): void;
  course?: Course;
}

/** Takes a figure's playhead and camera to a destination in a set time. */
export class Travel {
  private trip?: Trip;

  constructor(
    private readonly figure: Pick<FigureHandle, 'state' | 'frame' | 'errors'>,
    private readonly change: (changes: Changes) => void,
  ) {}

  /** Whether the playhead or the camera is on its way, and so not the figure's own to move. */
  holds(part: 'move' | 'view'): boolean {
    return this.trip?.destination[part] !== undefined;
  }

  /**
   * Resolves when the trip is over, however it ends. It takes on any part of an unfinished trip that it does not name,
   * so that a run of them ends in the same place however fast they come.
   */
  begin(destination: Destination): Promise<void> {
    const unfinished = this.trip?.destination;
    this.stop({ haltsCamera: true, lands: false });
    return new Promise((resolve) => {
      this.trip = { destination: { ...unfinished, ...destination }, resolve };
      // The figure's clock runs only after a change.
      this.change({});
    });
  }

  /** Skips the rest of the way. */
  finish(): void {
    const { move, view } = this.end()?.destination ?? {};
    if (move !== undefined) this.change({ playhead: atRest(this.figure.state.settings, move) });
    if (view !== undefined) this.aim(view);
    if (view !== undefined) this.change({ glide: undefined });
  }

  /** Something else is about to move the playhead or the camera. If the trip does too, it ends where it is. */
  yieldTo(part: 'move' | 'view'): void {
    // A camera that was being handed back to the figure still is, unless it is the camera that is wanted.
    if (this.holds(part)) this.stop({ haltsCamera: part === 'view' || !!this.trip?.destination.view, lands: true });
  }

  /** Lets some time pass. Says whether the trip needs more of it. */
  tick(seconds: number): boolean {
    const { trip, figure } = this;
    if (!trip) return false;
    trip.course ??= this.setOut(trip.destination);
    const { course } = trip;
    if (course) course.elapsed += seconds;
    const isOver = figure.errors.length > 0 || (!!course && course.elapsed >= course.seconds);
    if (isOver) this.finish();
    else if (course) this.show(course);
    return !isOver && !!course;
  }

  /** Gives nothing until the engine has got to both ends of the way. */
  private setOut({ move, view, seconds }: Destination): Course | undefined {
    const { state, frame } = this.figure;
    const { position } = state.playhead;
    const length = frame.picture.animation?.length;
    const furthest = move === undefined ? 0 : Math.max(position, move);
    const isInReach = frame.phase === 'working' && furthest <= (length ?? -1);
    if (frame.phase !== 'answered' && !isInReach) return undefined;
    const [from, to] = [Math.min(position, length ?? 0), Math.min(move ?? position, length ?? 0)];
    const camera = state.glide ?? rigOf(state, frame.picture).camera;
    if (view !== undefined) this.aim(view);
    const { speed } = state.settings;
    const distance = Math.abs(to - from);
    const natural = distance && speed !== 'auto' ? distance / speed : 1 + Math.log10(1 + distance);
    return { from, to, camera, seconds: distance || view !== undefined ? (seconds ?? natural) : 0, elapsed: 0 };
  }

  private show({ from, to, camera, seconds, elapsed }: Course): void {
    const share = elapsed / seconds;
    const eased = share * share * (3 - 2 * share);
    // The mean, so that a fast trip draws no single moves as it starts and stops. It is never 0, which tells a story.
    const speed = Math.abs(to - from) / seconds;
    // Hops that can be followed keep an even beat.
    const position = mix(from, to, speed < readableSpeed ? share : eased);
    if (speed) this.change({ playhead: { position, playing: true, speed, isDirected: true } });
    else if (this.holds('move')) this.change({ playhead: atRest(this.figure.state.settings, to) });
    if (!this.holds('view')) return;
    this.change({ glide: rigOf(this.figure.state, this.figure.frame.picture).between(camera, eased) });
  }

  /** As setting `view` would. */
  private aim(camera: FigureState['camera']): void {
    this.change({ camera, cameraFrom: 'settings', follow: this.figure.state.settings.follow });
  }

  private stop({ haltsCamera, lands }: { haltsCamera: boolean; lands: boolean }): void {
    const trip = this.end();
    if (!trip?.course) return;
    const { settings, playhead, glide } = this.figure.state;
    const position = lands ? Math.floor(playhead.position) : playhead.position;
    if (playhead.isDirected) this.change({ playhead: atRest(settings, position) });
    if (haltsCamera && glide && trip.destination.view !== undefined) this.change({ camera: glide });
  }

  private end(): Trip | undefined {
    const { trip } = this;
    this.trip = undefined;
    trip?.resolve();
    return trip;
  }
}
