import { colourNames, cssColour, type Palette } from './palette.ts';

interface Reading {
  palette: Palette;
  numbered: number[];
}

/** Reads `color(srgb 1 0.5 0)`, as which any mix in that space is computed. */
function packed(colour: string): number {
  const channels = colour.split(/[ ()]/).slice(2, 5);
  return channels.reduce((all, share) => 256 * all + Math.round(255 * Math.max(0, Math.min(1, Number(share)))), 0);
}

/** A canvas cannot read custom properties, and nothing announces their change; elements that wear them do both. */
export class PaletteProbe {
  readonly element = document.createElement('div');
  private reading?: Reading;

  /** `numbered` names a series such as `--knight-NAME-1`, to be read besides the palette. */
  constructor(onChange: () => void, numbered = { name: '', defaults: [] as number[] }) {
    const series = numbered.defaults.map((initial, index) => {
      const colour = `var(--knight-${numbered.name}-${index + 1},${cssColour(initial)})`;
      return `color-mix(in srgb,${colour},${colour})`;
    });
    this.element.className = 'probe';
    for (const colour of [...colourNames.map((name) => `var(--${name})`), ...series]) {
      this.element.appendChild(document.createElement('i')).style.color = colour;
    }
    this.element.addEventListener('transitionend', () => {
      this.forget();
      onChange();
    });
  }

  forget(): void {
    this.reading = undefined;
  }

  read(): Reading {
    if (this.reading) return this.reading;
    // Mid-transition, a probe still wears its old colour.
    for (const change of this.element.getAnimations({ subtree: true })) change.finish();
    const colours = [...this.element.children].map((probe) => getComputedStyle(probe).color);
    const named = Object.fromEntries(colourNames.map((name, index) => [name, colours[index]]));
    const palette = { ...named, isDark: getComputedStyle(this.element).colorScheme === 'dark' } as Palette;
    this.reading = { palette, numbered: colours.slice(colourNames.length).map(packed) };
    return this.reading;
  }
}
