// What index.html does before page.js has arrived: it asks for the tab's files, and shows the first screen that was
// made with the site. `open` is bundled into the HTML, and the page calls the other functions.

import { isSupported } from '../element/host.ts';
import { nameInLink } from '../settings/link.ts';
import { addressOf } from './scripts.ts';

/** A piece of the first screen. */
export interface Piece {
  /** The selector of the element that the piece goes into. */
  into: string;
  markup: string;
  /** The piece is for every link of this tab. One with no tab shows the first example, and is only for that. */
  tab?: string;
  /** The piece is for screens on which these media queries have these values. */
  media?: Record<string, boolean>;
}

export interface Opening {
  /** The first tab, with its example's link. */
  home: { name: string; link: string; layout: string };
  pieces: Piece[];
  /** The files that each tab needs besides page.js. */
  tabFiles: Record<string, string[]>;
}

function show(pieces: Piece[]): void {
  for (const { into, markup, media = {} } of pieces) {
    if (Object.entries(media).some(([query, value]) => matchMedia(query).matches !== value)) continue;
    document.querySelector(into)?.insertAdjacentHTML('beforeend', markup);
  }
  // Links work with no script, but these buttons do not.
  for (const button of document.querySelectorAll('button')) button.inert = true;
}

export function open({ home, pieces, tabFiles }: Opening): void {
  if (!isSupported()) return;
  const { hash } = location;
  const name = Object.keys(tabFiles).find((one) => one === nameInLink(hash)) ?? home.name;
  for (const file of tabFiles[name] ?? []) {
    const link = { rel: 'preload', as: 'script', href: addressOf(file) };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
  const isExample = !hash || hash === home.link;
  const onParsed = () => {
    if (isExample) Object.assign(document.body.dataset, { kind: home.name, layout: home.layout });
    show(pieces.filter(({ tab }) => (tab ? tab === name : isExample)));
  };
  document.addEventListener('readystatechange', onParsed, { once: true });
}

/** The picture of the first example, while it stands in for the live figure. */
export const standIn = (): Element | null => document.querySelector('.stand-in');

/** Takes the first screen away, for the live page that has just put `stage` in the document. */
export function removeFirstScreen(stage: Element): void {
  for (const place of document.querySelectorAll('#header, #caption, #actions')) place.replaceChildren();
  for (const button of document.querySelectorAll('button')) button.inert = false;
  standIn()?.querySelector('.row')?.replaceChildren();
  // A canvas is first drawn in the frame after it is seen to be on screen, so the picture of the board stays until then.
  const seen = new IntersectionObserver(() => {
    seen.disconnect();
    requestAnimationFrame(() => standIn()?.remove());
  });
  seen.observe(stage);
}
