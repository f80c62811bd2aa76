import { render } from 'lit/html.js';
import { jump } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import { withDisplay } from '../figure/model.ts';
import { play, seek } from '../figure/playback.ts';
import { finishTransition, readDestination } from '../figure/transition.ts';
import type { Palette } from '../view/palette.ts';
import { Announcer, resultOf } from './announcer.ts';
import { imageOf } from './capture.ts';
import { FigureCanvas } from './figure-canvas.ts';
import { InkProbe } from './ink-probe.ts';
import { keepControlKeys } from './keyboard.ts';
import { prefersStillness, reducedMotion } from './motion.ts';
import { keepOwnGestures } from './own-gestures.ts';
import { completeAtOnce } from './printing.ts';
import { fitStatus } from './status-fit.ts';
import { adoptStyles } from './styles.ts';
import { elementTemplate, marginsOf, type Surroundings } from './template.ts';

/** What the page may do with an element that it made, beyond what a post can. */
export interface ElementHandle {
  readonly element: HTMLElement;
  setSurroundings(surroundings: Surroundings): void;
  focusPlayButton(): void;
  palette(): Palette;
}

/** A whole page in full screen still scrolls, so it does not count. */
function isFullScreen(element: Element): boolean {
  const { fullscreenElement, documentElement } = element.ownerDocument;
  return fullscreenElement !== documentElement && !!fullscreenElement?.contains(element);
}

const outOfDocument = () => new Error('The element must be in a document to give its picture.');

/** Joins a figure to its element: the attributes, the shadow tree and the events. */
export class ElementController implements ElementHandle {
  readonly canvas: FigureCanvas;
  readonly pageInk = new InkProbe(() => this.update());
  surroundings: Surroundings = 'post';
  private readonly root: ShadowRoot;
  private readonly announcer: Announcer;
  private connection?: AbortController;
  private renderedTheme?: string;
  /** The width and the words for which the status was last fitted. */
  private fitted?: string;
  private isMirroring = false;
  private isPrinting = false;
  private awaitsAutoplay = true;

  constructor(
    readonly element: HTMLElement,
    readonly figure: Figure,
  ) {
    const fillsScreen = () => this.surroundings === 'screen' || isFullScreen(element);
    this.announcer = new Announcer(element, figure);
    this.canvas = new FigureCanvas(
      figure,
      () => this.update(),
      () => this.announcer.onFrame(),
      fillsScreen,
      () => this.surroundings === 'page',
    );
    this.takeUpMotion();
    this.root = element.attachShadow({ mode: 'open' });
    keepControlKeys(this.root);
    keepOwnGestures(this.root, () => !!figure.frame.input.brush || fillsScreen());
    figure.listen({
      onUpdate: () => this.update(),
      onText: (name, text) => this.onText(name, text),
      onEdit: (change) => this.announcer.fire('change', change),
    });
  }

  get result(): object | null {
    return resultOf(this.figure);
  }

  /** Paper is light, whatever the screen is. */
  get theme(): 'system' | 'light' | 'dark' {
    const { theme } = this.figure.state.texts.settings;
    if (theme === 'light' || theme === 'dark') return theme;
    if (this.isPrinting) return 'light';
    if (theme === 'system' || this.surroundings !== 'post') return 'system';
    return this.pageInk.isDark ? 'dark' : 'light';
  }

  connect(): void {
    // A move to another document drops the styles.
    adoptStyles(this.root);
    if (this.connection) return;
    this.connection = new AbortController();
    const { signal } = this.connection;
    // At once, so that the element has its size before the page is next painted.
    this.pageInk.forget();
    this.canvas.colours.forget();
    this.render();
    this.canvas.watch(signal, () => this.onSeen());
    this.figure.kind.graphics?.watch(() => this.update(), signal);
    this.takeUpMotion();
    matchMedia(reducedMotion).addEventListener('change', () => this.takeUpMotion(), { signal });
    addEventListener('beforeprint', () => this.prepareToPrint(), { signal });
    addEventListener('afterprint', () => this.setPrinting(false), { signal });
    // A hidden tab gets no frames, and a transition must still end.
    document.addEventListener('visibilitychange', () => this.figure.update(finishTransition), { signal });
    queueMicrotask(() => this.update());
  }

  disconnect(): void {
    // An element that is only being moved keeps its work.
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.connection?.abort(outOfDocument());
      this.connection = undefined;
      this.figure.sleep();
    });
  }

  attributeChanged(name: string, text: string | null): void {
    if (!this.isMirroring) this.figure.set({ [name]: text });
    if (name === 'autoplay' && this.canvas.isInPlainView) this.onSeen();
  }

  /** For the reader or a script that plays, pauses or seeks, after which `autoplay` must not. */
  takeOverPlayback(): Figure {
    this.awaitsAutoplay = false;
    if (this.connection) this.figure.wake();
    return this.figure;
  }

  async animateTo(options: unknown): Promise<void> {
    const destination = readDestination(this.figure.kind.schema, options);
    if (destination.move !== undefined) this.awaitsAutoplay = false;
    const isUnseen = !this.connection || document.hidden;
    return this.figure.animateTo(isUnseen ? { ...destination, seconds: 0 } : destination);
  }

  async toBlob(type: string): Promise<Blob> {
    if (!this.connection) throw this.figure.errors[0] ?? outOfDocument();
    const resolution = 2;
    const { picture } = await this.figure.still({ resolution }, this.connection.signal);
    return imageOf(picture, this.palette(), resolution, type);
  }

  setSurroundings(surroundings: Surroundings): void {
    this.surroundings = surroundings;
    this.update();
  }

  focusPlayButton(): void {
    this.root.querySelector<HTMLElement>('.play')?.focus({ preventScroll: true });
  }

  palette(): Palette {
    return this.canvas.colours.read().palette;
  }

  private takeUpMotion(): void {
    this.figure.update(withDisplay, { prefersStillness: prefersStillness() });
  }

  private onText(name: string, text: string | null): void {
    const { element, figure } = this;
    this.isMirroring = true;
    if (text === null) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
    this.isMirroring = false;
    // Markup may say where a film starts, but a script that seeks has paused it.
    if (name === 'move' && this.connection) this.awaitsAutoplay = false;
    // Whoever sets a setting may be waiting for an answer, even if it is the same one.
    const role = figure.kind.schema[name as 'view']?.role;
    if (role && role !== 'bookmark') this.announcer.forgetAnswer();
  }

  private update(): void {
    if (!this.connection) return;
    const { figure } = this;
    // A figure that sleeps does not make the browser find out what it can draw.
    const lack = figure.isAwake ? figure.kind.graphics?.lack() : undefined;
    figure.update(withDisplay, { lack, margins: marginsOf(this) });
    this.render();
    if (figure.kind.colours) figure.update(withDisplay, { colours: this.canvas.colours.read().numbered });
    this.canvas.invalidate();
    this.announcer.onUpdate(this.canvas.isVisible);
  }

  private render(): void {
    const focused = this.root.activeElement;
    const { theme } = this;
    if (theme !== this.renderedTheme) this.canvas.colours.forget();
    this.renderedTheme = theme;
    render(elementTemplate(this), this.root);
    this.fitStatus();
    // A button that has gone would take the keyboard's place with it.
    if (focused?.isConnected === false)
      this.root.querySelector<HTMLElement>('.squares')?.focus({ preventScroll: true });
  }

  /** Measuring forces a layout, so it is done only for words that stay long enough to be read. */
  private fitStatus(): void {
    const { frame, state } = this.figure;
    const status = this.root.querySelector('[part=status]') as HTMLElement;
    const fitted = `${state.size[0]} ${status.textContent}`;
    if (this.surroundings !== 'post' || frame.caption.isFleeting || fitted === this.fitted) return;
    if (this.root.activeElement === status || !(this.canvas.isVisible || this.isPrinting)) return;
    this.fitted = fitted;
    fitStatus(status);
  }

  private get wantsAutoplay(): boolean {
    return this.awaitsAutoplay && this.figure.state.texts.settings.autoplay && !prefersStillness();
  }

  private onSeen(): void {
    const { figure } = this;
    figure.wake();
    // An element that was not displayed had no transition to tell of a change of colour.
    this.pageInk.forget();
    this.update();
    if (!this.wantsAutoplay) return;
    // Until enough of it is in view it waits at the start, rather than give away its end.
    if (figure.state.playhead.position === Infinity) figure.update(seek, 0);
    if (this.canvas.isInPlainView) this.takeOverPlayback().update(play, figure);
  }

  private setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.canvas.colours.forget();
    this.pageInk.forget();
    this.update();
  }

  private prepareToPrint(): void {
    const { figure } = this;
    if (this.wantsAutoplay && !figure.state.playhead.position) figure.update(seek, Infinity);
    figure.update(finishTransition);
    figure.update(jump);
    completeAtOnce(figure);
    // The canvas is drawn while the screen's styles still hold, so it is told the paper's theme.
    this.setPrinting(true);
    this.canvas.draw();
  }
}
