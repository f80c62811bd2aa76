// Writes the text that an author pastes into a post, in each kind of markup. None of it needs a document.

import { heightBelowBoard, tagOf } from '../element/host.ts';
import type { Figure } from '../figure/figure.ts';
import { linkTo } from '../figure/settings.ts';
import { presentationSchema } from '../settings/fields.ts';
import { type Link, writeLink } from '../settings/link.ts';
import { escapeMarkup } from '../view/svg-painter.ts';
import { longestLink } from './address.ts';
import type { PageKind } from './figure-tab.ts';

export interface Embedding extends Link {
  /** The figure in a sentence, for readers who cannot see it. */
  description: string;
  /** The file that defines the figure's element. */
  script: string;
}

/** Says where a snippet finds its files. The addresses are already markup, since a host's template code may be in them. */
export interface Sources {
  /** The folder of the scripts and of `embed.html`. It is empty for the post's own folder, and otherwise ends in a slash. */
  folder: string;
  /** The page that a link to the live figure opens. */
  page: string;
  /** The picture that the author has saved, if any. */
  picture?: string;
}

export function embeddingOf(kind: PageKind, figure: Figure): Embedding {
  const link = linkTo(figure);
  const { caption = 'none' } = link.values;
  return { ...link, description: caption === 'none' ? kind.describe(figure) : caption, script: kind.script };
}

/** Whether only this machine can reach a page. */
export function isPrivate(page: string): boolean {
  const { protocol, hostname } = new URL(page);
  return protocol === 'file:' || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

const asReference = (character: string): string => `&#${character.charCodeAt(0)};`;

/** WordPress runs the shortcodes in square brackets even inside an attribute. */
const escapeAttribute = (text: string): string => escapeMarkup(text).replace(/[[\]]/g, asReference);

/** MDX reads the text between tags as Markdown, and many posts read dollars as mathematics. */
const escapeText = (text: string): string => escapeAttribute(text).replace(/[*_`~\\$|]/g, asReference);

export const escapeAddress = (address: string): string => escapeAttribute(address).replaceAll('&#38;', '&amp;');

/** Gives nothing for an address that would be cut short on its way. */
function addressIn(page: string, link: Link, written = escapeAddress): string | undefined {
  const fragment = writeLink(link);
  return page.length + fragment.length > longestLink ? undefined : page + written(fragment);
}

/** The whole page takes none of the settings that say how an element presents itself. */
const withoutPresentation = ({ kind, values }: Link): Link => ({
  kind,
  values: Object.fromEntries(Object.entries(values).filter(([name]) => !Object.hasOwn(presentationSchema, name))),
});

const width = 512;

type Style = Record<string, string>;

/** The ways in which the element's snippet differs from one kind of markup to another. */
interface Markup {
  style(style: Style): string;
  /** Loads the script, and has an empty tag with the `strut` style. */
  strut(script: string, strut: string): string;
  /** Further attributes of the link to the live figure. */
  link?: string;
}

const htmlStyle = (style: Style): string =>
  `"${Object.entries(style)
    .map((pair) => pair.join(':'))
    .join(';')}"`;

function jsxStyle(style: Style): string {
  const keyOf = (name: string) =>
    name.startsWith('--') ? `'${name}'` : name.replace(/-./g, (pair) => pair.slice(1).toUpperCase());
  return `{{ ${Object.entries(style)
    .map(([name, value]) => `${keyOf(name)}: '${value}'`)
    .join(', ')} }}`;
}

// The script's own tag holds the room, so whatever strips the script also closes the hole.
const inHtml: Markup = {
  style: htmlStyle,
  strut: (script, strut) => `<script src="${script}" defer style=${strut}></script>`,
};

// React runs only `async` scripts as it renders in the browser, and moves them to the document's head.
const inJsx: Markup = {
  style: jsxStyle,
  strut: (script, strut) => `<script src="${script}" async></script><span style=${strut}></span>`,
};

// A Vue template may hold no script. VitePress takes a link with no `target` for one of its own pages.
const inVue: Markup = {
  style: htmlStyle,
  strut: (_, strut) => `<span style=${strut}></span>`,
  link: ' target="_self"',
};

const linkWords = 'Open the interactive figure';

/** What a reader sees whose script never runs: the picture or a sentence, and a link to the live figure. */
function fallback(markup: Markup, embedding: Embedding, { page, picture }: Sources): string {
  const address = addressIn(page, withoutPresentation(embedding));
  const linked = (content: string) => `<a href="${address}"${markup.link ?? ''}>${content}</a>`;
  if (!picture) return escapeText(embedding.description) + (address ? ` ${linked(linkWords)}.` : '');
  // A lazy picture is never fetched once the element has taken its place.
  const style = markup.style({ display: 'block', 'max-width': '100%', height: 'auto', margin: '0' });
  const alt = escapeAttribute(embedding.description);
  const image = `<img src="${picture}" alt="${alt}" width="${width}" height="${width}" loading="lazy" style=${style} />`;
  return address ? linked(image + linkWords) : image;
}

/**
 * Until the script runs, a strut with no width takes up just the height that the element will. It gets that height from
 * the element's own style, so a sanitiser or a feed reader that strips the unknown element leaves no hole. The `div`
 * makes Markdown leave the rest alone. The snippet is one line with no other block, since WordPress turns each of those
 * into a paragraph or a break.
 */
const snippetIn =
  (markup: Markup) =>
  (embedding: Embedding, sources: Sources): string => {
    const tag = tagOf(embedding.kind);
    const attributes = Object.entries(embedding.values).map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
    const style = markup.style({
      display: 'flow-root',
      'max-width': `${width}px`,
      '--reserved': `100% 0 ${heightBelowBoard(embedding.values)}px`,
    });
    const strut = markup.style({ display: 'block', float: 'left', padding: 'var(--reserved)' });
    const content = markup.strut(sources.folder + embedding.script, strut) + fallback(markup, embedding, sources);
    return `<div><${tag}${attributes.join('')} style=${style}>${content}</${tag}></div>`;
  };

export const scriptSnippet = snippetIn(inHtml);
export const jsxSnippet = snippetIn(inJsx);
export const vueSnippet = snippetIn(inVue);

/** Hugo drops HTML from Markdown, but keeps what a shortcode gives. */
export const hugoSnippet = (embedding: Embedding, sources: Sources): string =>
  `{{< raw >}}${scriptSnippet(embedding, sources)}{{< /raw >}}`;

/** Lists the files that `embed.html` needs to show a figure. */
export const frameFiles = ({ script }: Embedding): string[] => [script, 'embed.html', 'embed.js', 'embed.css'];

/** Writes an iframe, unless its address would be too long. The iframe is not lazy, because a lazy one can print blank. */
export function frameSnippet(embedding: Embedding, { folder }: Sources): string | undefined {
  const address = addressIn(`${folder}embed.html`, embedding);
  const height = width + heightBelowBoard(embedding.values);
  const style = `max-width:100%;height:auto;aspect-ratio:${width}/${height};border:0;border-radius:8px`;
  const title = escapeAttribute(embedding.description);
  return (
    address &&
    `<iframe src="${address}" title="${title}" width="${width}" height="${height}" style="${style}"></iframe>`
  );
}

/** Writes a picture inside a link. It is HTML, since Markdown's own pictures cannot be given a width. */
export function pictureSnippet(embedding: Embedding, { page, picture }: Sources): string | undefined {
  const address = addressIn(page, withoutPresentation(embedding));
  const image = `<img src="${picture}" alt="${escapeAttribute(embedding.description)}" width="${width}">`;
  return address && `<p><a href="${address}">${image}</a></p>`;
}

/** The figure's address on the whole page, as plain text. */
export const pageAddress = (embedding: Embedding, page: string): string | undefined =>
  addressIn(page, withoutPresentation(embedding), String);

/** The address of a page that shows only the figure, as plain text. */
export const frameAddress = (embedding: Embedding, page: string): string | undefined =>
  addressIn(new URL('embed.html', page).href, embedding, String);
