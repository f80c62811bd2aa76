import { fontFamily } from '../view/painter.ts';
import { paletteCss } from '../view/palette.ts';
import { rowHeights } from './layout.ts';
import controls from './styles/controls.css';
import frame from './styles/frame.css';
import media from './styles/media.css';
import narrow from './styles/narrow.css';
import overlays from './styles/overlays.css';
import status from './styles/status.css';

/** The last two override the others. */
const css = frame + status + controls + overlays + narrow + media;
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet, since a Content-Security-Policy may forbid `<style>`. Each belongs to one document. */
export function adoptStyles(root: ShadowRoot): void {
  const owner = root.ownerDocument;
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(
      `${css}${paletteCss('.frame')}.frame{font:14px/20px ${fontFamily}}` +
        `[part=status]{height:${rowHeights.status}px}[part=controls]{height:${rowHeights.controls}px}`,
    );
    sheets.set(owner, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
