// The light and the dark default of each colour. A host page overrides one with the custom property `--knight-NAME`.
export const defaultColours = {
  background: ['#faf8f4', '#16181f'],
  surface: ['#fff', '#20232e'],
  text: ['#1f2430', '#ece9f3'],
  muted: ['#5b616e', '#a9adba'],
  border: ['#d9d2c3', '#3d4150'],
  accent: ['#4b2a9b', '#bda6ff'],
  light: ['#f1ebdd', '#454a5c'],
  dark: ['#cdbfa3', '#2c2f3d'],
  start: ['#1e7a46', '#56cf8f'],
  end: ['#cc2f3a', '#ff8080'],
  highlight: ['#00938e', '#2fe0d0'],
  blocked: ['#474c5a', '#0a0b0f'],
};

export type Palette = Record<keyof typeof defaultColours, string> & { isDark: boolean };

export const colourNames = Object.keys(defaultColours);

export const defaultPalette = (isDark: boolean): Palette => {
  const colours = Object.entries(defaultColours).map(([name, values]) => [name, values[Number(isDark)]]);
  return { ...Object.fromEntries(colours), isDark };
};

const scheme = (dark: 0 | 1): string =>
  `{color-scheme:${dark ? 'dark' : 'light'};${Object.entries(defaultColours)
    .map(([name, values]) => `--${name}:var(--knight-${name},${values[dark]});`)
    .join('')}}`;

/**
 * CSS that declares each colour on `selector` as `--NAME`. The theme follows the system's unless `data-theme` is
 * `light` or `dark`.
 */
export const paletteCss = (selector: string): string =>
  `${selector}${scheme(0)}${selector}[data-theme=dark]${scheme(1)}` +
  `@media screen and (prefers-color-scheme:dark){${selector}:not([data-theme=light])${scheme(1)}}`;

/** Writes 0xRRGGBB as `#rrggbb`. */
export const cssColour = (packed: number): string => `#${packed.toString(16).padStart(6, '0')}`;

interface Reading {
  palette: Palette;
  /** The colours of the numbered series, as 0xRRGGBB. */
  numbered: number[];
}

/** Turns `color(srgb 1 0.5 0)` into 0xRRGGBB. A browser computes every `color-mix(in srgb, ...)` to that form. */
function packed(colour: string): number {
  const channels = colour.split(/[ ()]/).slice(2, 5);
  return channels.reduce((all, share) => 256 * all + Math.round(255 * Math.max(0, Math.min(1, Number(share)))), 0);
}

/**
 * Reads the palette for a canvas, which cannot use custom properties. `element` holds one child for each colour, whose
 * computed style gives its value. No event announces a change of a custom property, so a CSS transition on the children
 * does.
 */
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

  /** Makes the next `read` look at the styles again. */
  forget(): void {
    this.reading = undefined;
  }

  read(): Reading {
    if (this.reading) return this.reading;
    // During a transition a child still has its old colour, so transitions are finished first.
    for (const change of this.element.getAnimations({ subtree: true })) change.finish();
    const colours = [...this.element.children].map((probe) => getComputedStyle(probe).color);
    const named = Object.fromEntries(colourNames.map((name, index) => [name, colours[index]]));
    const palette = { ...named, isDark: getComputedStyle(this.element).colorScheme === 'dark' } as Palette;
    this.reading = { palette, numbered: colours.slice(colourNames.length).map(packed) };
    return this.reading;
  }
}
