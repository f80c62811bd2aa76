import { render } from 'lit/html.js';
import { finishBlockingWork } from '../engine/client.ts';
import type { Camera } from '../settings/display.ts';
import { contains, type Square } from '../settings/square.ts';
import { perAxis } from '../view/geometry.ts';
import { listenToPointers } from '../view/gestures.ts';
import { type KeyTarget, keepControlKeys } from '../view/keyboard.ts';
import { prefersStillness, Stage } from '../view/stage.ts';
import type { Attributes } from './attributes.ts';
import type { Caption } from './caption.ts';
import type { Figure, FigureHost } from './figure.ts';
import { adoptStyles } from './styles.ts';
import { frameTemplate } from './template.ts';

/** Printing cannot wait for a worker. */
const printMs = 1000;

/** A whole page in full screen still scrolls, so it does not count. */
function isFullScreen(element: Element): boolean {
  const { fullscreenElement, documentElement } = element.ownerDocument;
  return fullscreenElement !== documentElement && !!fullscreenElement?.contains(element);
}

/** All of an element that is not public: it joins the attributes, the figure and the stage, and fires the events. */
export class Shell<
  Settings extends { view: Camera | null } = { view: Camera | null },
  F extends Figure<Settings> = Figure<Settings>,
> implements FigureHost
{
  readonly stage: Stage = new Stage(
    () => this.figure,
    () => this.changed(),
  );
  readonly figure: F;
  readonly input: KeyTarget;
  /** The page shows the caption and the actions itself. */
  isHosted = false;
  /** There is no page around it to scroll. */
  fillsScreen = false;
  /** Called after each update of the element. */
  readonly watchers = new Set<() => void>();
  readonly root: ShadowRoot;
  private connection?: AbortController;
  private isScheduled = false;
  private awaitsAutoplay = true;
  private announced?: object;

  constructor(
    readonly element: HTMLElement,
    readonly attributes: Attributes<Settings>,
    makeFigure: new (host: FigureHost) => F,
  ) {
    const figure = new makeFigure(this);
    const onBoard = (square?: Square) => (square && contains(figure.board(), square) ? square : undefined);
    this.figure = figure;
    this.input = {
      hover: (square) => {
        if (String(figure.hovered) !== String(onBoard(square))) this.changed();
        figure.hovered = onBoard(square);
      },
      tap: (square) => onBoard(square) && figure.tap(square),
      isPainting: () => figure.isBlocking,
      paintOn: (squares, begins) => figure.paintOn?.(squares, begins),
      fillsScreen: () => this.fillsScreen || isFullScreen(element),
      board: () => figure.board(),
      origin: () => perAxis((axis) => Math.round(figure.origin()[axis])),
      dismiss: () => {
        figure.dismiss?.();
        this.changed();
      },
    };
    this.root = element.attachShadow({ mode: 'open' });
    keepControlKeys(this.root);
    listenToPointers(this.stage, this.input);
  }

  /** Every wrong value, or else what stopped the figure. */
  get errors(): Error[] {
    this.settle();
    const { errors } = this.attributes.read();
    const { failure } = this.figure;
    return errors.length || !failure ? errors : [failure];
  }

  get result(): object | null {
    return (!this.errors.length && this.figure.result) || null;
  }

  isWrong(name: string): boolean {
    return this.attributes.isWrong(name);
  }

  caption(): Caption {
    const [error] = this.errors;
    return error ? { headline: '', detail: error.message } : this.figure.caption();
  }

  connect(): void {
    // A move to another document drops the styles.
    adoptStyles(this.root);
    if (this.connection) return;
    this.connection = new AbortController();
    const { signal } = this.connection;
    // At once, so that the element has its size before the page is next painted.
    this.render();
    this.stage.watch(signal, () => this.onSeen());
    addEventListener('beforeprint', () => this.prepareToPrint(), { signal });
    addEventListener('afterprint', () => this.wearTheme('auto'), { signal });
    this.changed();
  }

  disconnect(): void {
    // An element that is only being moved keeps its work.
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.connection?.abort();
      this.connection = undefined;
      this.figure.setAwake(false);
      this.changed();
    });
  }

  attributeChanged(name: string): void {
    if (name === 'autoplay') {
      if (this.stage.isInPlainView) this.onSeen();
      return;
    }
    // Markup may say where a film starts, but a script that seeks has paused it.
    if (name === 'move' && this.connection) this.awaitsAutoplay = false;
    this.attributes.touch(name);
    if (name === 'theme') this.restyle();
    else if (!['move', 'view', 'controls'].includes(name)) this.announced = undefined;
    this.changed();
  }

  /** Gives the figure the attributes that have changed, once they are all valid. */
  settle(byReader = false): void {
    const touched = this.attributes.takeTouched();
    if (touched) this.figure.configure(this.attributes.read().settings, { touched, byReader });
  }

  wake(): void {
    this.settle();
    if (this.connection) this.figure.setAwake(true);
  }

  write(values: Record<string, string | null>): void {
    this.settle();
    const changes = this.attributes.write(values);
    this.settle(true);
    for (const detail of changes) this.fire('change', detail);
  }

  changed(): void {
    this.stage.invalidate();
    if (this.isScheduled) return;
    this.isScheduled = true;
    queueMicrotask(() => {
      this.settle();
      this.isScheduled = false;
      if (this.connection) this.render();
      // Printing cannot redo long work, so its picture is fetched even off screen.
      if (!this.stage.visible && this.figure.isPrecious && this.figure.isAnswered) this.stage.draw();
      for (const watcher of [...this.watchers]) watcher();
      if (this.connection) this.announce();
    });
  }

  /** For the reader or a script that plays, pauses or seeks, after which `autoplay` must not. */
  takeCharge(): F {
    this.awaitsAutoplay = false;
    this.wake();
    return this.figure;
  }

  private restyle(): void {
    this.stage.colours.forget();
    this.changed();
  }

  /** Decides what `theme="auto"` stands for. */
  private wearTheme(auto: 'auto' | 'light'): void {
    const { theme } = this.attributes.read().settings;
    this.root.querySelector('.frame')?.setAttribute('data-theme', theme === 'auto' ? auto : theme);
    this.restyle();
  }

  private render(): void {
    const focused = this.root.activeElement;
    render(frameTemplate(this), this.root);
    // A button that has gone would take the keyboard's place with it.
    if (focused && !focused.isConnected)
      this.root.querySelector<HTMLElement>('.squares')?.focus({ preventScroll: true });
  }

  private announce(): void {
    const [error] = this.errors;
    const news = error ?? this.result ?? undefined;
    if (news === this.announced) return;
    this.announced = news;
    if (news) this.fire(error ? 'error' : 'result', news);
  }

  private fire(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  private get wantsAutoplay(): boolean {
    return this.awaitsAutoplay && this.element.hasAttribute('autoplay') && !prefersStillness();
  }

  private onSeen(): void {
    this.wake();
    if (!this.wantsAutoplay) return;
    // Until enough of it is in view it waits at the start, rather than give away its end.
    if (this.figure.playhead.position === Infinity) this.figure.seek(0);
    if (this.stage.isInPlainView) this.takeCharge().play();
  }

  private prepareToPrint(): void {
    const { figure, stage } = this;
    this.settle();
    if (this.wantsAutoplay && !figure.playhead.position) figure.seek(Infinity);
    // The canvas is drawn while the screen's styles still hold, but paper is light.
    this.wearTheme('light');
    stage.jump();
    stage.draw();
    if ((!figure.isAnswered || figure.isFetching) && !figure.isPrecious) {
      figure.setAwake(true, true);
      const deadline = performance.now() + printMs;
      do {
        finishBlockingWork(deadline);
        stage.draw();
      } while (figure.isFetching && performance.now() < deadline);
      // A job that outlasts the deadline may only now have something to show, and its picture is quickly made.
      finishBlockingWork(performance.now() + printMs / 4);
      stage.draw();
    }
    this.render();
  }
}
