import { fontFamily } from '../view/painter.ts';
import { paletteCss } from '../view/palette.ts';
import { rowHeights } from './host.ts';
import controls from './styles/controls.css';
import frame from './styles/frame.css';
import listing from './styles/listing.css';
import media from './styles/media.css';
import narrow from './styles/narrow.css';
import overlays from './styles/overlays.css';
import page from './styles/page.css';
import status from './styles/status.css';

/**
 * Makes a function that styles a shadow root. A Content-Security-Policy may forbid `<style>`, so each document gets a
 * constructed style sheet.
 */
export function stylist(css: string): (root: ShadowRoot) => void {
  const sheets = new WeakMap<Document, CSSStyleSheet>();
  return (root) => {
    const owner = root.ownerDocument;
    let sheet = sheets.get(owner);
    if (!sheet) {
      sheet = new (owner.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(owner, sheet);
    }
    root.adoptedStyleSheets = [sheet];
  };
}

/** The order matters, because `narrow`, `page` and `media` override the others. */
const css = frame + status + controls + listing + overlays + narrow + page + media;

export const adoptStyles = stylist(
  `${css}${paletteCss('.frame')}.frame{font:14px/20px ${fontFamily}}` +
    `[part=status]{--status-height:${rowHeights.status}px;height:var(--status-height)}` +
    `[part=controls]{height:${rowHeights.controls}px}`,
);

/** Each of these values of `data-fit` gives the status more room than the last; see styles/status.css. */
const fits = ['large', 'small', 'small bare', 'tiny bare'];

/** Sets the status in the largest font at which all of it fits. Its height is fixed, because snippets reserve it. */
export function fitStatus(status: HTMLElement): void {
  const text = status.firstElementChild as HTMLElement;
  for (const fit of fits) {
    status.dataset.fit = fit;
    if (text.scrollHeight <= text.clientHeight + 1) return;
  }
}
