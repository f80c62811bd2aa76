import { type Palette, PaletteProbe, paletteCss } from '../../view/palette.ts';
import type { Design } from './design.ts';

/** The colours that a figure would have on this page under a theme, whichever is on show. */
export function themePalette(theme: Design['theme']): Palette {
  const host = document.body.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  const styles = new CSSStyleSheet();
  const probe = new PaletteProbe(() => {});
  styles.replaceSync(paletteCss('.probe'));
  root.adoptedStyleSheets = [styles];
  root.appendChild(probe.element).dataset.theme = theme;
  const { palette } = probe.read();
  host.remove();
  return palette;
}
