const tooOld = 'This figure needs a newer browser: Safari 16.4, Chrome 111 or Firefox 121, or later.';

/** Constructed style sheets came last of all that the elements need. */
export function isSupported(): boolean {
  try {
    return 'adoptedStyleSheets' in document && !!new CSSStyleSheet().replaceSync;
  } catch {
    return false;
  }
}

/** Stands in for an element that cannot work here. */
export const apologyClass = (): CustomElementConstructor =>
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).appendChild(document.createElement('p')).append(tooOld);
    }
  };
