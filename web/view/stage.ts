import type { Camera } from '../settings/display.ts';
import { contains, type Rect, type Square } from '../settings/square.ts';
import { canvasPainter } from './canvas-painter.ts';
import { clamp, grown, perAxis } from './geometry.ts';
import { frame } from './marks.ts';
import type { Sheet } from './painter.ts';
import { PaletteProbe } from './palette.ts';
import { approach, cameraOn, Viewport } from './viewport.ts';

/** What a stage shows. */
export interface Subject {
  /** Where the camera rests until the reader moves it. */
  home(aspect: number): Camera;
  /** The squares that exist. */
  board(): Rect;
  /** Whether the camera stays inside the board, rather than just over it. */
  isFinite(): boolean;
  /** Where the piece is, if that is known. */
  piece?: Square;
  /** Moves any animation on, and says whether it wants another frame. */
  tick(seconds: number): boolean;
  paint(sheet: Sheet): void;
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion:reduce)').matches;

const closestSpan = 3;
const glideSeconds = 0.16;

/** A canvas with its camera. It draws at most once a frame, and never when idle or off screen. */
export class Stage {
  readonly canvas = document.createElement('canvas');
  readonly colours = new PaletteProbe(() => this.onChange());
  /** The reader's camera, if they have taken it. */
  camera: Camera | null = null;
  following = false;
  /** The keyboard's square, while it is to be shown. */
  cursor?: Square;
  visible = false;
  /** Enough of it is on screen to be watched. */
  isInPlainView = false;
  /** Trails the camera while it glides. */
  private shown?: Camera;
  private size: Square = [512, 512];
  private frame = 0;
  private lastFrameAt = 0;

  constructor(
    private readonly subject: () => Subject,
    /** Called in each frame of an animation, when the camera changes hands, and when the colours change. */
    private readonly onChange: () => void,
  ) {}

  /** Follows the canvas's size, sharpness and visibility until `signal` aborts. */
  watch(signal: AbortSignal, onSeen: () => void): void {
    const resizes = new ResizeObserver((entries) => {
      const { width, height } = (entries.at(-1) as ResizeObserverEntry).contentRect;
      if (width && height) this.size = [width, height];
      this.jump();
    });
    const sightings = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, intersectionRect, intersectionRatio } = entries.at(-1) as IntersectionObserverEntry;
        this.visible = isIntersecting;
        // A low window may never hold much of a large board.
        this.isInPlainView = intersectionRatio > 0.35 || (isIntersecting && intersectionRect.height > innerHeight / 2);
        this.colours.forget();
        if (isIntersecting) onSeen();
        this.invalidate();
      },
      { threshold: [0, 0.1, 0.2, 0.3, 0.4] },
    );
    const watchRatio = () => {
      this.invalidate();
      matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true, signal });
    };
    watchRatio();
    for (const observer of [resizes, sightings]) observer.observe(this.canvas);
    signal.addEventListener('abort', () => {
      for (const observer of [resizes, sightings]) observer.disconnect();
      cancelAnimationFrame(this.frame);
      this.frame = this.lastFrameAt = 0;
      this.visible = this.isInPlainView = false;
    });
  }

  get aspect(): number {
    return this.size[0] / this.size[1];
  }

  /** The CSS `zoom` of the page around it, which the canvas's size leaves out but an event's offsets do not. */
  get zoom(): number {
    return this.canvas.currentCSSZoom || 1;
  }

  /** Where the camera is, or is gliding to. */
  goal(): Camera {
    const subject = this.subject();
    const camera = this.camera ?? subject.home(this.aspect);
    return this.following && subject.piece ? { x: subject.piece[0], y: subject.piece[1], span: camera.span } : camera;
  }

  viewport(camera = this.shown ?? this.goal()): Viewport {
    return new Viewport(camera, ...this.size);
  }

  /** Glides to a camera; `null` hands it back to the figure. */
  moveTo(camera: Camera | null, following = false): void {
    this.camera = camera;
    this.following = following;
    this.onChange();
  }

  /** Skips any glide. */
  jump(): void {
    this.shown = undefined;
    this.invalidate();
  }

  /** Zooms in by `factor` about a point of the picture, and drags the picture by some pixels. */
  steer(factor: number, drag: Square = [0, 0], about: Square = perAxis((axis) => this.size[axis] / 2)): void {
    const subject = this.subject();
    const board = subject.board();
    const finite = subject.isFinite();
    const viewport = this.viewport(this.goal());
    const widest = cameraOn(board, this.aspect).span;
    const span = Math.min(widest, Math.max(closestSpan, viewport.camera.span / factor));
    const anchor = viewport.pointAt(about[0] - drag[0], about[1] - drag[1]);
    const offset = this.viewport({ x: 0, y: 0, span }).pointAt(...about);
    const [x, y] = perAxis((axis) => {
      const half = (board.high[axis] - board.low[axis] + 1) / 2;
      const play = finite ? Math.max(0, half - span / 2 / (axis ? this.aspect : 1)) : half;
      const middle = board.low[axis] - 0.5 + half;
      return clamp(anchor[axis] - offset[axis], middle - play, middle + play);
    });
    const showsHome = finite && span === widest && subject.home(this.aspect).span === widest;
    this.moveTo(showsHome ? null : { x, y, span }, this.following && !drag[0] && !drag[1]);
  }

  /** Brings a square into the picture. */
  reveal(square: Square): void {
    const viewport = this.viewport(this.goal());
    if (contains(grown(viewport.squares, -1), square)) return;
    this.steer(1, [this.size[0] / 2 - viewport.x(square[0]), this.size[1] / 2 - viewport.y(square[1])]);
  }

  invalidate(): void {
    if (this.visible) this.frame ||= requestAnimationFrame((now) => this.onFrame(now));
  }

  draw(): void {
    const viewport = this.viewport();
    const painter = canvasPainter(this.canvas, viewport, devicePixelRatio * this.zoom);
    const sheet = { painter, viewport, palette: this.colours.read() };
    this.subject().paint(sheet);
    if (this.cursor) frame(sheet, this.cursor, sheet.palette.accent);
  }

  private onFrame(now: number): void {
    this.frame = 0;
    // After a pause, such as a hidden tab, an animation goes on from where it was.
    const seconds = this.lastFrameAt ? Math.min((now - this.lastFrameAt) / 1000, 0.25) : 1 / 60;
    const animates = this.subject().tick(seconds);
    const goal = this.goal();
    const near = approach(this.shown ?? goal, goal, 1 - Math.exp(-seconds / glideSeconds));
    const gap = Math.max(Math.abs(near.x - goal.x), Math.abs(near.y - goal.y), Math.abs(near.span - goal.span));
    // A glide from far away would show only empty board.
    const glides = gap > goal.span / 1000 && gap < 20 * Math.max(near.span, goal.span) && !prefersStillness();
    this.shown = glides ? near : goal;
    this.draw();
    this.lastFrameAt = animates || glides ? now : 0;
    if (animates) this.onChange();
    else if (glides) this.invalidate();
  }
}
