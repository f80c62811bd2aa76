// `<knight-story>`: text that directs a figure. It keeps the figure in sight, and tells it which step is being read.

import type { Step } from '../figure/step.ts';
import { clamp } from '../view/geometry.ts';
import { isSupported } from './host.ts';
import { type Scrollport, scrollportOf } from './scrollport.ts';
import css from './styles/story.css';
import { stylist } from './styles.ts';

/** What a story needs of its figure. */
export interface StoryFigure {
  /** The pixels that the figure's own rows take. */
  readonly heightBelowBoard: number;
  showStep(step: Step): void;
  printStep(step: Step): HTMLElement;
}

/** The key of a figure's `StoryFigure`. It is a shared symbol, since the two elements may come from two scripts. */
export const storyFigure = Symbol.for('knightwalk.storyFigure');

const adoptStyles = stylist(css);

const figureTags = 'knight-path, knight-walk, knight-game, knight-space, knight-wave';

/** These children are neither figure nor step. Markdown and WordPress leave empty paragraphs and breaks between tags. */
const strays = 'script, style, link, template, br, [hidden], p:empty:not([data-set], [data-move], [data-view])';

const stepAttributes = ['data-set', 'data-move', 'data-view', 'data-seconds'];

/** From these widths the figure stands beside the text. A low screen, such as a phone held sideways, needs that sooner. */
const besideWidths = { tall: 620, low: 400 };
const lowScreen = 480;

/** Where the figure is above the text, the reader's eye is taken to be this share of the way down what is left. */
const eyeShare = 0.3;

function box(className: string, ...children: Node[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(...children);
  return element;
}

/** The box of one step in the shadow tree. The story spaces these, so a page's own CSS is free to style the steps. */
class Row {
  readonly slot = document.createElement('slot');
  readonly picture = box('picture');
  readonly text = box('text', this.slot);
  readonly element = box('row', this.picture, this.text);

  /** How far a height in the window is from the step's text. */
  distanceTo(eye: number): number {
    const { top, bottom } = this.text.getBoundingClientRect();
    return Math.abs(eye - clamp(eye, top, bottom));
  }
}

class Story {
  private readonly root: ShadowRoot;
  private readonly stage = box('stage', Object.assign(document.createElement('slot'), { name: 'figure' }));
  private readonly column = box('column');
  private readonly layout = box('', this.stage, this.column);
  private readonly rows: Row[] = [];
  private steps: HTMLElement[] = [];
  private figure?: StoryFigure;
  /** The step that the figure was last given, and its texts at that time. */
  private current?: { step: HTMLElement; texts: string };
  private connection?: AbortController;
  private request = 0;

  constructor(private readonly element: HTMLElement) {
    this.root = element.attachShadow({ mode: 'open' });
    this.root.append(box('frame', this.layout), document.createElement('slot'));
  }

  connect(): void {
    const { element } = this;
    this.connection = new AbortController();
    const { signal } = this.connection;
    adoptStyles(this.root);
    // A parser that met the script first adds the children later, as a framework may at any time.
    const changes = new MutationObserver(() => this.arrange());
    changes.observe(element, {
      childList: true,
      subtree: true,
      attributeFilter: [...stepAttributes, 'slot', 'hidden', 'controls', 'caption'],
    });
    const resizes = new ResizeObserver(this.schedule);
    for (const resized of [element, document.documentElement]) resizes.observe(resized);
    // A scroll does not bubble, and one in a shadow tree does not leave it.
    for (const target of [window, element.getRootNode()]) {
      target.addEventListener('scroll', () => this.follow(), { capture: true, passive: true, signal });
    }
    addEventListener('resize', this.schedule, { signal });
    addEventListener('beforeprint', () => this.drawPictures(), { signal });
    addEventListener('afterprint', () => this.dropPictures(), { signal });
    // A browser's tools can show the printed layout with no `beforeprint`.
    const onMedia = ({ matches }: MediaQueryListEvent) =>
      matches && !this.column.querySelector('canvas') && this.drawPictures();
    matchMedia('print').addEventListener('change', onMedia, { signal });
    signal.addEventListener('abort', () => {
      for (const observer of [changes, resizes]) observer.disconnect();
      cancelAnimationFrame(this.request);
    });
    this.arrange();
  }

  disconnect(): void {
    this.connection?.abort();
  }

  private readonly schedule = (): void => {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => this.follow());
  };

  /** Puts the first child on the stage, and each later one in a row. Any loose text goes last. */
  private arrange(): void {
    const { rows, element } = this;
    const [first, ...steps] = [...element.children].filter((child) => !child.matches(strays)) as HTMLElement[];
    this.steps = steps;
    const added = steps.slice(rows.length).map(() => new Row());
    rows.push(...added);
    this.column.append(...added.map((row) => row.element));
    for (const row of rows.splice(steps.length)) row.element.remove();
    for (const [index, row] of rows.entries()) row.slot.name = `step-${index + 1}`;

    // Slots are named, and not assigned by hand, because Firefox prints a slot of that kind empty.
    const slots = new Map<Element | undefined, string>(steps.map((step, index) => [step, `step-${index + 1}`]));
    slots.set(first, 'figure');
    for (const child of element.children) {
      const slot = slots.get(child) ?? '';
      if (child.slot !== slot) child.slot = slot;
    }
    this.takeFigure(first?.matches(figureTags) ? first : first?.querySelector(figureTags));
    this.schedule();
  }

  /** Until it has a figure that works, and some steps, a story is plain text. */
  private takeFigure(element?: Element | null): void {
    // A browser upgrades a story before the figure inside it.
    if (element) customElements.upgrade(element);
    const figure: StoryFigure | undefined = element ? Reflect.get(element, storyFigure) : undefined;
    if (element && !customElements.get(element.localName)) {
      void customElements.whenDefined(element.localName).then(() => this.element.isConnected && this.arrange());
    }
    if (figure !== this.figure) this.markCurrent(undefined);
    this.figure = figure;
    this.layout.classList.toggle('story', !!figure && this.steps.length > 0);
    this.layout.style.setProperty('--below-board', `${figure?.heightBelowBoard ?? 0}px`);
  }

  /** Gives the figure the step nearest the reader's eye. That depends only on where the page is, not on how it got there. */
  private follow(): void {
    const { figure, steps } = this;
    if (!figure || !steps.length || !this.stage.offsetHeight) return;
    const eye = this.placeStage(scrollportOf(this.element));
    const distances = this.rows.map((row) => row.distanceTo(eye));
    const step = steps[distances.indexOf(Math.min(...distances))] as HTMLElement;
    const texts = JSON.stringify(stepAttributes.map((name) => step.getAttribute(name)));
    if (step === this.current?.step && texts === this.current.texts) return;
    this.markCurrent({ step, texts });
    figure.showStep(step.dataset);
  }

  /** Fits the stage to the box that scrolls, and gives the height in the window at which the reader's eye rests. */
  private placeStage({ box: scroller, top, covered, defeatsSticky }: Scrollport): number {
    const { layout, stage } = this;
    // The window's height is left to CSS, whose `svh` keeps still while a phone's address bar comes and goes.
    layout.style.setProperty('--screen', scroller ? `${scroller.clientHeight}px` : '100svh');
    layout.style.setProperty('--covered', `${covered}px`);
    const bottom = scroller ? top + scroller.clientHeight : innerHeight;
    const isBeside = layout.offsetWidth >= (bottom - top < lowScreen ? besideWidths.low : besideWidths.tall);
    layout.classList.toggle('beside', isBeside);

    const rest = top + Number.parseFloat(getComputedStyle(stage).top);
    const { top: start, height } = layout.getBoundingClientRect();
    stage.style.translate = defeatsSticky ? `0 ${clamp(rest - start, 0, height - stage.offsetHeight)}px` : '';

    const below = rest + stage.offsetHeight;
    return isBeside ? rest + stage.offsetHeight / 2 : below + eyeShare * (bottom - below);
  }

  private markCurrent(current: Story['current']): void {
    this.current?.step.removeAttribute('aria-current');
    current?.step.setAttribute('aria-current', 'step');
    this.current = current;
  }

  private drawPictures(): void {
    const { figure, rows } = this;
    if (!figure || !this.element.getClientRects().length) return;
    for (const [index, step] of this.steps.entries()) {
      rows[index]?.picture.replaceChildren(figure.printStep(step.dataset));
    }
  }

  private dropPictures(): void {
    for (const { picture } of this.rows) picture.replaceChildren();
  }
}

/** Makes the element's class. In a browser that is too old, a story is plain text. */
export const storyClass = (): CustomElementConstructor =>
  class extends HTMLElement {
    readonly #story = isSupported() ? new Story(this) : undefined;

    connectedCallback(): void {
      this.#story?.connect();
    }

    disconnectedCallback(): void {
      this.#story?.disconnect();
    }
  };
