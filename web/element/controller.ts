// Joins a figure to its custom element: the attributes, the shadow tree, the events and printing.

import { render } from 'lit/html.js';
import { isFlat, jump } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import { type Destination, withDisplay } from '../figure/model.ts';
import { play, seek } from '../figure/playback.ts';
import { Director, type Step } from '../figure/step.ts';
import { finishTransition, readDestination } from '../figure/transition.ts';
import type { Palette } from '../view/palette.ts';
import { FigureCanvas, imageOf } from './canvas.ts';
import { ElementEvents, resultOf } from './events.ts';
import { heightBelowBoard, prefersStillness, reducedMotion, TextColourProbe } from './host.ts';
import { keepControlKeys, keepOwnGestures } from './input.ts';
import { completeAtOnce, printedStep } from './printing.ts';
import type { StoryFigure } from './story.ts';
import { adoptStyles, fitStatus } from './styles.ts';
import { elementTemplate, marginsOf, type Surroundings } from './template.ts';

/** What the page may do with an element that it made, beyond what a post can. */
export interface ElementHandle {
  readonly element: HTMLElement;
  setSurroundings(surroundings: Surroundings): void;
  focusPlayButton(): void;
  palette(): Palette;
}

/**
 * Whether the element or a box around it is in full screen. A whole page in full screen still scrolls, so it does not
 * count.
 */
function isFullScreen(element: Element): boolean {
  const { fullscreenElement, documentElement } = element.ownerDocument;
  return fullscreenElement !== documentElement && !!fullscreenElement?.contains(element);
}

const outOfDocument = () => new Error('The element must be in a document to give its picture.');

/** Keeps an element and its figure in step. The element's class only forwards to this. */
export class ElementController implements ElementHandle, StoryFigure {
  readonly canvas: FigureCanvas;
  readonly hostText = new TextColourProbe(() => this.update());
  surroundings: Surroundings = 'post';
  private readonly root: ShadowRoot;
  private readonly events: ElementEvents;
  private readonly director: Director;
  /** Where a story's step leads, while that waits for the figure to be in plain view. */
  private cued?: Destination;
  private connection?: AbortController;
  private renderedTheme?: string;
  /** The width and the words for which the status was last fitted. */
  private fitted?: string;
  /** True while a setting is being copied to its attribute, which must not then be copied back. */
  private isMirroring = false;
  private isPrinting = false;
  private awaitsAutoplay = true;

  constructor(
    readonly element: HTMLElement,
    readonly figure: Figure,
  ) {
    const fillsScreen = () => this.surroundings === 'screen' || isFullScreen(element);
    this.events = new ElementEvents(element, figure);
    this.director = new Director(figure);
    this.canvas = new FigureCanvas(
      figure,
      () => this.update(),
      () => this.events.onFrame(),
      fillsScreen,
      () => this.takesSideways,
    );
    this.readDevice();
    this.root = element.attachShadow({ mode: 'open' });
    keepControlKeys(this.root);
    keepOwnGestures(this.root, () => !!figure.frame.input.brush || fillsScreen() || this.takesSideways);
    figure.listen({
      onUpdate: () => this.update(),
      onText: (name, text) => this.onText(name, text),
      onEdit: (change) => this.events.fire('change', change),
    });
  }

  get result(): object | null {
    return resultOf(this.figure);
  }

  /** The theme to draw in. Unless the author chose one, a printed figure is light. */
  get theme(): 'system' | 'light' | 'dark' {
    const { theme } = this.figure.state.texts.settings;
    if (theme === 'light' || theme === 'dark') return theme;
    if (this.isPrinting) return 'light';
    if (theme === 'system' || this.surroundings !== 'post') return 'system';
    return this.hostText.isDark ? 'dark' : 'light';
  }

  /** Whether one finger that goes sideways moves the camera. Elsewhere in a post, that swipe may turn a slide. */
  get takesSideways(): boolean {
    return this.surroundings === 'page' ? !isFlat(this.figure) : !!this.element.closest('knight-story');
  }

  get heightBelowBoard(): number {
    return heightBelowBoard(this.figure.state.texts.with(this.director.own).settings);
  }

  connect(): void {
    // An element that has been moved to another document has lost its styles.
    adoptStyles(this.root);
    if (this.connection) return;
    this.connection = new AbortController();
    const { signal } = this.connection;
    // The element renders at once, so that it has its size before the page is next painted.
    this.hostText.forget();
    this.canvas.colours.forget();
    this.render();
    this.canvas.watch(signal, () => this.onSeen());
    this.figure.kind.graphics?.watch(() => {
      this.update();
      this.canvas.invalidate();
    }, signal);
    this.readDevice();
    matchMedia(reducedMotion).addEventListener('change', () => this.readDevice(), { signal });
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

  /** Cancels `autoplay` and returns the figure, for a reader or a script that is about to play, pause or seek. */
  takeOverPlayback(): Figure {
    this.awaitsAutoplay = false;
    this.cued = undefined;
    if (this.connection) this.figure.wake();
    return this.figure;
  }

  async animateTo(options: unknown): Promise<void> {
    const destination = readDestination(this.figure.kind.schema, options);
    if (destination.move !== undefined) this.awaitsAutoplay = false;
    this.cued = undefined;
    const isUnseen = !this.connection || document.hidden;
    return this.figure.animateTo(isUnseen ? { ...destination, seconds: 0 } : destination);
  }

  showStep(step: Step): void {
    this.awaitsAutoplay = false;
    this.cued = this.director.cue(step);
    if (this.canvas.isInPlainView || prefersStillness()) this.playStep();
  }

  printStep(step: Step): HTMLElement {
    const wasPrinting = this.isPrinting;
    this.setPrinting(true);
    const printed = printedStep(this.figure.state, this.director.own, step, this.palette());
    this.setPrinting(wasPrinting);
    return printed;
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

  private playStep(): void {
    if (this.cued) void this.figure.animateTo(this.cued);
    this.cued = undefined;
  }

  private readDevice(): void {
    this.figure.update(withDisplay, {
      prefersStillness: prefersStillness(),
      hasTouch: matchMedia('(pointer:coarse)').matches,
    });
  }

  private onText(name: string, text: string | null): void {
    const { element, figure } = this;
    this.isMirroring = true;
    if (text === null) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
    this.isMirroring = false;
    // Setting `move` on a connected element is a seek, which cancels `autoplay`. In markup it only sets the start.
    if (name === 'move' && this.connection) this.awaitsAutoplay = false;
    // Whoever sets a setting may be waiting for an answer, even if it is the same one.
    const role = figure.kind.schema[name as 'view']?.role;
    if (role && role !== 'bookmark') this.events.forgetAnswer();
  }

  private update(): void {
    if (!this.connection) return;
    const { figure } = this;
    // Asking what graphics are lacking creates a WebGL context, so it waits until the figure is awake.
    const lack = figure.isAwake ? figure.kind.graphics?.lack() : undefined;
    figure.update(withDisplay, { lack, ...marginsOf(this) });
    this.render();
    if (figure.kind.colours) figure.update(withDisplay, { colours: this.canvas.colours.read().numbered });
    this.canvas.followFigure();
    this.events.onUpdate(this.canvas.isVisible);
  }

  private render(): void {
    const focused = this.root.activeElement;
    const { theme } = this;
    if (theme !== this.renderedTheme) this.canvas.colours.forget();
    this.renderedTheme = theme;
    render(elementTemplate(this), this.root);
    this.fitStatus();
    // If the focused button has been removed, the board takes the focus, which would otherwise be lost.
    if (focused?.isConnected === false)
      this.root.querySelector<HTMLElement>('.squares')?.focus({ preventScroll: true });
  }

  /** Measuring forces a layout, so it is done only for words that stay long enough to be read. */
  private fitStatus(): void {
    const { frame, state } = this.figure;
    const status = this.root.querySelector('[part=status]') as HTMLElement;
    const fitted = `${state.size[0]} ${status.textContent}`;
    if (this.surroundings !== 'post' || state.settings.caption) return;
    if (frame.caption.isFleeting || fitted === this.fitted) return;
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
    figure.kind.graphics?.recover?.();
    // An element that was not displayed ran no CSS transition, so it may have missed a change of colour.
    this.hostText.forget();
    this.update();
    if (this.canvas.isInPlainView) this.playStep();
    if (!this.wantsAutoplay) return;
    // The figure waits at its start until enough of it is in view, so that the reader does not see its end first.
    if (figure.state.playhead.position === Infinity) figure.update(seek, 0);
    if (this.canvas.isInPlainView) this.takeOverPlayback().update(play, figure);
  }

  private setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.canvas.colours.forget();
    this.hostText.forget();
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
