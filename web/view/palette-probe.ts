import { colourNames, type Palette } from './palette.ts';

/** A canvas cannot read custom properties, and nothing announces their change; elements that wear them do both. */
export class PaletteProbe {
  readonly element = document.createElement('div');
  private cached?: Palette;

  constructor(onChange: () => void) {
    this.element.className = 'probe';
    for (const name of colourNames)
      this.element.appendChild(document.createElement('i')).style.color = `var(--${name})`;
    this.element.addEventListener('transitionend', () => {
      this.forget();
      onChange();
    });
  }

  forget(): void {
    this.cached = undefined;
  }

  read(): Palette {
    // Mid-transition, a probe still wears its old colour.
    if (!this.cached) for (const change of this.element.getAnimations({ subtree: true })) change.finish();
    this.cached ??= Object.fromEntries([
      ['isDark', getComputedStyle(this.element).colorScheme === 'dark'],
      ...[...this.element.children].map((probe, index) => [colourNames[index], getComputedStyle(probe).color]),
    ]);
    return this.cached as Palette;
  }
}
