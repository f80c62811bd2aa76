/** Text lighter than this, in Oklab, is taken to lie on a dark page. It falls between pure red and a grey of #999. */
const lightText = 0.65;

/** Tells whether the page around an element is dark, by the text colour that the element inherits. */
export class InkProbe {
  /** It must be placed where it inherits from the page. Its transition announces each change of colour. */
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
      // Mid-transition, it still wears its old colour.
      for (const change of this.element.getAnimations()) change.finish();
      // Whatever notation the colour is in, its mix is computed in one whose first number is its lightness.
      const { color } = getComputedStyle(this.element);
      this.inOklab.style.color = `color-mix(in oklab, ${color}, ${color})`;
      this.wasDark = Number(/^oklab\((\S+)/.exec(getComputedStyle(this.inOklab).color)?.[1]) > lightText;
    }
    return this.wasDark;
  }

  forget(): void {
    this.wasDark = undefined;
  }
}
