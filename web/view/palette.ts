/** Each is a `--knight-*` custom property, with its light and its dark default. */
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
  blocked: ['#474c5a', '#0a0b0f'],
};

export type Palette = Record<keyof typeof defaultColours, string> & { isDark: boolean };

export const colourNames = Object.keys(defaultColours);

const scheme = (dark: 0 | 1): string =>
  `{color-scheme:${dark ? 'dark' : 'light'};${Object.entries(defaultColours)
    .map(([name, values]) => `--${name}:var(--knight-${name},${values[dark]});`)
    .join('')}}`;

/** Gives `selector` the colours as `--name`. Unless its `data-theme` is `light` or `dark`, they follow the system. */
export const paletteCss = (selector: string): string =>
  `${selector}${scheme(0)}${selector}[data-theme=dark]${scheme(1)}` +
  `@media screen and (prefers-color-scheme:dark){${selector}:not([data-theme=light])${scheme(1)}}`;

/** For 0xRRGGBB. */
export const cssColour = (packed: number): string => `#${packed.toString(16).padStart(6, '0')}`;
