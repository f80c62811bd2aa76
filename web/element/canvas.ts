// Draws a figure on a canvas: on screen, with its animation clock and pointer gestures, or once for an image file.

import { jump, steer } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import { brush, carry, hover, tap } from '../figure/input.ts';
import { type Frame, type Picture, withDisplay } from '../figure/model.ts';
import { CanvasRefused, canvasPainter, DraftResolution, draftMs } from '../view/canvas-painter.ts';
import { clamp } from '../view/geometry.ts';
import { cssZoomOf, listenToPointers } from '../view/gestures.ts';
import type { Painter } from '../view/painter.ts';
import { type Palette, PaletteProbe } from '../view/palette.ts';
import { isOnPiece, outline } from '../view/shapes.ts';

/** A canvas is never drawn at more than this many times its own size, to bound its memory. */
const mostMagnification = 4;

/** How many times larger an element is on screen than its own CSS size, as under `zoom` or a slide deck's transform. */
function magnificationOf(element: HTMLElement): number {
  const { width, height } = element.getBoundingClientRect();
  const scale = Math.hypot(width, height) / Math.hypot(element.offsetWidth, element.offsetHeight) || 1;
  // `offsetWidth` and `offsetHeight` are whole pixels, so the scale is rounded. A transform that shrinks the element is
  // ignored, since it may be the start of an animation that grows it.
  return clamp(Math.round(50 * scale) / 50, cssZoomOf(element), mostMagnification);
}

/** Owns a figure's canvas. It draws at most once an animation frame, and never while idle or off screen. */
export class FigureCanvas {
  readonly element = document.createElement('canvas');
  readonly colours: PaletteProbe;
  isVisible = false;
  /** Whether enough of the canvas is on screen for the reader to watch an animation. */
  isInPlainView = false;
  /** The error that kept the last picture from being drawn, if one did. */
  refusal?: CanvasRefused;
  private drawn?: { frame: Frame; palette: Palette };
  private request = 0;
  private lastTickAt = 0;
  private readonly draftResolution = new DraftResolution();
  private finalDrawTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly figure: Figure,
    /** This is called when the colours or `refusal` change. */
    private readonly onChange: () => void,
    /** This is called after each animation frame. */
    private readonly onFrame: () => void,
    fillsScreen: () => boolean,
    takesSpareFinger: () => boolean,
  ) {
    this.colours = new PaletteProbe(onChange, figure.kind.colours);
    // A browser that is short of graphics memory wipes canvases.
    this.element.addEventListener('contextrestored', () => this.invalidate());
    listenToPointers(this.element, {
      squareAt: (point) => figure.frame.picture.viewport.squareAt(...point),
      squareMeant(point) {
        const { viewport, piece } = figure.frame.picture;
        const meant = piece && isOnPiece(viewport, piece, point) ? viewport.pixelOf(piece) : point;
        return viewport.squareAt(...meant);
      },
      hover: (square) => figure.update(hover, figure, square),
      tap: (square) => figure.gesture(tap, square),
      carry: (from, to) => figure.gesture(carry, from, to),
      hasBrush: () => !!figure.frame.input.brush,
      brush: (squares, begins) => figure.gesture(brush, squares, begins),
      // The camera jumps, because a glide would make the picture trail behind the pointer.
      steer: (steering) => figure.update((state) => jump(steer(state, figure.frame.picture, steering))),
      isSteered: () => !!figure.state.camera,
      fillsScreen,
      takesSpareFinger,
    });
  }

  /** Follows the canvas's size, sharpness and visibility until `signal` aborts. */
  watch(signal: AbortSignal, onSeen: () => void): void {
    const resizes = new ResizeObserver((entries) => {
      const { width, height } = (entries.at(-1) as ResizeObserverEntry).contentRect;
      if (width && height) this.figure.update(withDisplay, { size: [width, height] });
    });
    const intersections = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, intersectionRect, intersectionRatio } = entries.at(-1) as IntersectionObserverEntry;
        this.isVisible = isIntersecting;
        this.figure.setOnScreen(isIntersecting);
        // A short window may never show 35% of a large board, so filling half of the window's height also counts.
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
    // No observer reports a change of an ancestor's transform. A slide deck makes one on a resize, or by a transition.
    addEventListener('resize', () => this.invalidate(), { signal });
    const { host } = this.element.getRootNode() as ShadowRoot;
    for (const type of ['transitionend', 'animationend']) {
      document.addEventListener(type, ({ target }) => (target as Node).contains(host) && this.invalidate(), { signal });
    }
    // Safari wipes a hidden tab's canvases and fires no event.
    document.addEventListener('visibilitychange', () => this.invalidate(), { signal });
    for (const observer of [resizes, intersections]) observer.observe(this.element);
    signal.addEventListener('abort', () => {
      for (const observer of [resizes, intersections]) observer.disconnect();
      cancelAnimationFrame(this.request);
      clearTimeout(this.finalDrawTimer);
      this.request = this.lastTickAt = 0;
      this.isVisible = this.isInPlainView = false;
    });
  }

  invalidate(): void {
    if (this.isVisible) this.request ||= requestAnimationFrame((now) => this.tick(now));
  }

  /** Asks for a drawing unless the figure is as it was last drawn. A tick updates the figure too, and draws it itself. */
  followFigure(): void {
    const { drawn } = this;
    if (!this.isVisible || (drawn?.frame === this.figure.frame && drawn.palette === this.colours.read().palette))
      return;
    this.invalidate();
  }

  draw(draftRatio?: number): void {
    clearTimeout(this.finalDrawTimer);
    if (draftRatio) this.finalDrawTimer = setTimeout(() => this.request || this.draw(), draftMs);
    const wasRefused = !!this.refusal;
    try {
      this.paint(draftRatio);
      this.refusal = undefined;
    } catch (error) {
      if (!(error instanceof CanvasRefused)) throw error;
      this.refusal = error;
    }
    if (wasRefused !== !!this.refusal) this.onChange();
  }

  private paint(draftRatio?: number): void {
    const { picture } = this.figure.frame;
    const { cursor } = this.figure.state;
    const { viewport } = picture;
    const painter = canvasPainter(this.element, viewport, devicePixelRatio * magnificationOf(this.element), {
      draftRatio,
    });
    const { palette } = this.colours.read();
    this.drawn = { frame: this.figure.frame, palette };
    picture.paint(painter, palette);
    if (cursor) outline({ painter, viewport, palette }, cursor, palette.accent);
  }

  private tick(now: number): void {
    this.request = 0;
    // After a pause, such as a hidden tab, an animation goes on from where it was.
    const seconds = this.lastTickAt ? Math.min((now - this.lastTickAt) / 1000, 0.25) : 1 / 60;
    const isMoving = this.figure.tick(seconds);
    this.lastTickAt = isMoving ? now : 0;
    this.draw(this.figure.frame.picture.hasDrafts ? this.draftResolution.ratioAt(now, devicePixelRatio) : undefined);
    if (isMoving) this.invalidate();
    this.onFrame();
  }
}

/** Paints a picture over the background colour, which an image file needs because it has no page behind it. */
export function paintOnBackground(picture: Picture, painter: Painter, palette: Palette): void {
  painter.boxes([0, 0, picture.viewport.width, picture.viewport.height], palette.background);
  picture.paint(painter, palette);
}

/** Makes an image file of a picture, with `resolution` image pixels for each of the picture's CSS pixels. */
export async function imageOf(picture: Picture, palette: Palette, resolution: number, type: string): Promise<Blob> {
  const canvas = document.createElement('canvas');
  paintOnBackground(picture, canvasPainter(canvas, picture.viewport, resolution), palette);
  return fileOf(canvas, type);
}

export async function fileOf(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!blob) throw new Error('The picture is too large for this browser.');
  if (blob.type !== type.toLowerCase()) {
    throw new TypeError(`“${type}” is not an image type that this browser writes. Use image/png.`);
  }
  return blob;
}
