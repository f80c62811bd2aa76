import { tagOf } from '../element/host.ts';
import { SettingError } from '../settings/errors.ts';
import { presentationSchema } from '../settings/fields.ts';
import { type LinkSchemas, nameInLink, readLink } from '../settings/link.ts';
import type { Schema } from '../settings/schema.ts';
import { runScript } from './scripts.ts';

const main = document.querySelector('main') as HTMLElement;
const notice = main.querySelector('p') as HTMLElement;

export interface EmbeddedKind {
  schema: Schema<object>;
  /** The file that defines its element. */
  script: string;
}

function show(fragment: string, kinds: Record<string, EmbeddedKind>, schemas: LinkSchemas): void {
  main.querySelector('.figure')?.remove();
  try {
    const { kind, values, notices } = readLink(fragment, schemas);
    const element = Object.assign(document.createElement(tagOf(kind)), { className: 'figure' });
    for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
    notice.textContent = notices.join(' ');
    main.append(element);
    if (customElements.get(element.localName)) return;
    runScript((kinds[kind] as EmbeddedKind).script).catch((error: Error) => {
      notice.textContent = `${error.message}.`;
    });
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    notice.textContent = `This link is damaged. ${error.message}`;
  }
}

/** A tab that is no figure has no element, so the reader is sent to the page for it. */
function pointToPage(name: string, fragment: string): void {
  main.querySelector('.figure')?.remove();
  const link = { href: `index.html${fragment}`, target: '_blank', textContent: 'Open it in Knightwalk' };
  notice.replaceChildren(
    `A ${name} needs the whole page, and cannot be embedded. `,
    Object.assign(document.createElement('a'), link),
  );
}

/** Fills the iframe's page with the figure that its address names, or else the first kind. */
export function showLinkedFigure(kinds: Record<string, EmbeddedKind>, pageOnly: string[]): void {
  document.getElementById('unsupported')?.remove();
  // An iframe's link also says how the element presents itself.
  const schemas = Object.fromEntries(
    Object.entries(kinds).map(([kind, { schema }]) => [kind, { ...schema, ...presentationSchema }]),
  );
  const open = () => {
    const tab = pageOnly.find((name) => name === nameInLink(location.hash));
    if (tab) pointToPage(tab, location.hash);
    else show(location.hash || `#${Object.keys(kinds)[0]}`, kinds, schemas);
  };
  addEventListener('hashchange', open);
  open();
}
