// What an element promises to its host page, and what it finds out about that page and its browser. embed.js uses this
// file, so it imports nothing.

export const tagOf = (kindName: string): string => `knight-${kindName}`;

/** The heights of the rows under the board, in pixels. Snippets reserve this much space, so they must never change. */
export const rowHeights = { status: 48, controls: 44 };

/** The height of the rows that an element with these settings has, unless its caption is a long one. */
export const heightBelowBoard = ({ caption, controls }: { caption?: string; controls?: string }): number =>
  (caption === 'none' ? 0 : rowHeights.status) + (controls === 'none' ? 0 : rowHeights.controls);

const tooOld = 'This figure needs a newer browser: Safari 16.4, Chrome 111 or Firefox 121, or later.';

/** Whether this browser can show the elements. They cannot do without constructed style sheets or `color-mix()`. */
export function isSupported(): boolean {
  try {
    const mixesColours = CSS.supports('color', 'color-mix(in srgb, red, red)');
    return mixesColours && 'adoptedStyleSheets' in document && !!new CSSStyleSheet().replaceSync;
  } catch {
    return false;
  }
}

/** Makes the class that stands in for an element in a browser that is too old, and says so. */
export const unsupportedClass = (): CustomElementConstructor =>
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).appendChild(document.createElement('p')).append(tooOld);
    }
  };

export const reducedMotion = '(prefers-reduced-motion:reduce)';

export const prefersStillness = (): boolean => matchMedia(reducedMotion).matches;

/** Text lighter than this, in Oklab, is taken to lie on a dark page. It falls between pure red and a grey of #999. */
const lightText = 0.65;

/** Tells whether the page around an element is dark, by the text colour that the element inherits. */
export class TextColourProbe {
  /**
   * This element must be placed where it inherits from the page. Its CSS transition announces each change of colour.
   */
  readonly element = document.createElement('div');
  private readonly inOklab = this.element.appendChild(document.createElement('span'));
  private wasDark?: boolean;

  constructor(onChange: () => void) {
    this.element.className = 'probe ink';
    this.element.addEventListener('transitionend', () => {
      this.forget();
      onChange();
    });
  }

  get isDark(): boolean {
    if (!this.element.isConnected) return false;
    if (this.wasDark === undefined) {
      // During a transition the element still has its old colour, so transitions are finished first.
      for (const change of this.element.getAnimations()) change.finish();
      // A browser computes this mix as `oklab(lightness a b)`, whatever notation the page's colour is in.
      const { color } = getComputedStyle(this.element);
      this.inOklab.style.color = `color-mix(in oklab, ${color}, ${color})`;
      this.wasDark = Number(/^oklab\((\S+)/.exec(getComputedStyle(this.inOklab).color)?.[1]) > lightText;
    }
    return this.wasDark;
  }

  /** Makes the next `isDark` look at the styles again. */
  forget(): void {
    this.wasDark = undefined;
  }
}
