import { tagOf } from '../element/tag.ts';
import { SettingError } from '../settings/errors.ts';
import { type LinkKeys, readLink } from '../settings/link.ts';

const main = document.querySelector('main') as HTMLElement;
const notice = main.querySelector('p') as HTMLElement;

/** An iframe's link may set all that the element's attributes can. */
const attributesOf = (kind: string): string[] =>
  Reflect.get(customElements.get(tagOf(kind)) as CustomElementConstructor, 'observedAttributes');

function show(fragment: string, keys: LinkKeys): void {
  main.querySelector('.figure')?.remove();
  try {
    const { kind, values, notices } = readLink(fragment, keys);
    const { autoplay = 'no', ...settings } = values;
    const element = Object.assign(document.createElement(tagOf(kind)), { className: 'figure' });
    for (const [name, value] of Object.entries(settings)) element.setAttribute(name, value);
    const plays = /^(|1|true|yes|autoplay)$/i.test(autoplay);
    if (!plays && !/^(0|false|no)$/i.test(autoplay)) {
      notices.push(`autoplay: “${autoplay.slice(0, 40)}” is not true or false, and was skipped.`);
    }
    element.toggleAttribute('autoplay', plays);
    notice.textContent = notices.join(' ');
    main.append(element);
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    notice.textContent = `This link is damaged. ${error.message}`;
  }
}

/** Fills the iframe's page with the figure that its address names, or else the first kind. */
export function showLinkedFigure(kinds: string[]): void {
  const keys = Object.fromEntries(kinds.map((kind) => [kind, attributesOf(kind)]));
  const open = () => show(location.hash || `#${kinds[0]}`, keys);
  addEventListener('hashchange', open);
  open();
}
