import { fontFamily } from '../view/painter.ts';
import { paletteCss } from '../view/palette.ts';
import { rowHeights } from './layout.ts';
import css from './styles.css';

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
