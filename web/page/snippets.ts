import { rowHeights, tagOf } from '../element/host.ts';
import type { Figure } from '../figure/figure.ts';
import { linkTo } from '../figure/settings.ts';
import { presentationSchema } from '../settings/fields.ts';
import { type Link, writeLink } from '../settings/link.ts';
import { escapeMarkup } from '../view/svg-painter.ts';
import type { PageKind } from './figure-tab.ts';

/** Longer addresses are cut short or refused by mail programs, chat apps and servers. */
export const longestLink = 8000;

export interface Embedding extends Link {
  /** The figure in a sentence, for readers who cannot see it. */
  description: string;
  /** The file that defines the figure's element. */
  script: string;
}

/** The address of the page itself, without the trackers that its query may hold. */
export const withoutQuery = (address: string): string => address.replace(/[?#].*/s, '');

export const embeddingOf = (kind: PageKind, figure: Figure): Embedding => ({
  ...linkTo(figure),
  description: kind.describe(figure),
  script: kind.script,
});

/** Whether only this machine can reach a page. */
export function isPrivate(page: string): boolean {
  const { protocol, hostname } = new URL(page);
  return protocol === 'file:' || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

const fileBeside = (page: string, file: string): string => (isPrivate(page) ? file : new URL(file, page).href);

const heightBelowBoard = ({ values }: Link): number =>
  rowHeights.status + (values.controls === 'none' ? 0 : rowHeights.controls);

type Style = Record<string, string>;

/** How a kind of markup writes the two things in which the script snippet differs. */
interface Markup {
  style(style: Style): string;
  loading: string;
}

const inHtml: Markup = {
  style: (style) =>
    `"${Object.entries(style)
      .map((pair) => pair.join(':'))
      .join(';')}"`,
  loading: 'defer',
};

const inJsx: Markup = {
  style(style) {
    const keyOf = (name: string) =>
      name.startsWith('--') ? `'${name}'` : name.replace(/-./g, (pair) => pair.slice(1).toUpperCase());
    return `{{ ${Object.entries(style)
      .map(([name, value]) => `${keyOf(name)}: '${value}'`)
      .join(', ')} }}`;
  },
  // React runs only such scripts as it renders in the browser.
  loading: 'async',
};

const width = 512;

const escapeAddress = (address: string): string => escapeMarkup(address).replaceAll('&#38;', '&amp;');

/** A link to the live figure, for a reader whose script never runs. It is left out if it would be too long. */
function liveLink({ kind, values }: Embedding, page: string): string {
  const settings = Object.entries(values).filter(([name]) => !Object.hasOwn(presentationSchema, name));
  const address = (isPrivate(page) ? 'embed.html' : page) + writeLink({ kind, values: Object.fromEntries(settings) });
  return address.length > longestLink ? '' : ` <a href="${escapeAddress(address)}">Open the interactive figure</a>.`;
}

/**
 * Until the script runs, the `span` takes up just the room that the element will. It gets that size from the element's
 * own style, so a sanitiser or a feed reader that strips the unknown element leaves the words and no hole. The `div`
 * makes Markdown leave the rest alone. The snippet is one line with no other block, since WordPress turns each of those
 * into a paragraph or a break.
 */
function snippetIn(markup: Markup, embedding: Embedding, page: string): string {
  const tag = tagOf(embedding.kind);
  const attributes = Object.entries(embedding.values).map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`);
  const outer = markup.style({
    display: 'block',
    'max-width': `${width}px`,
    '--reserved-ratio': '1',
    '--reserved-rows': `${heightBelowBoard(embedding)}px`,
  });
  const room = markup.style({
    display: 'block',
    'box-sizing': 'content-box',
    'aspect-ratio': 'var(--reserved-ratio)',
    margin: '0',
    padding: '0 0 var(--reserved-rows)',
  });
  const script = `<script src="${escapeMarkup(fileBeside(page, embedding.script))}" ${markup.loading}></script>`;
  const words = `<span style=${room}>${escapeMarkup(embedding.description)}${liveLink(embedding, page)}</span>`;
  return `<div>${script}<${tag}${attributes.join('')} style=${outer}>${words}</${tag}></div>`;
}

export const scriptSnippet = (embedding: Embedding, page: string): string => snippetIn(inHtml, embedding, page);
export const jsxSnippet = (embedding: Embedding, page: string): string => snippetIn(inJsx, embedding, page);

/** Lists the files that the iframe snippet loads. */
export const frameFiles = ({ script }: Embedding): string[] => [script, 'embed.html', 'embed.js', 'embed.css'];

/** Writes an iframe, unless its address would be too long. The iframe is not lazy, because a lazy one can print blank. */
export function frameSnippet(embedding: Embedding, page: string): string | undefined {
  const address = fileBeside(page, 'embed.html') + writeLink(embedding);
  if (address.length > longestLink) return undefined;
  const height = width + heightBelowBoard(embedding);
  const style = `max-width:100%;height:auto;aspect-ratio:${width}/${height};border:0;border-radius:8px`;
  const title = escapeMarkup(embedding.description);
  return `<iframe src="${escapeAddress(address)}" title="${title}" width="${width}" height="${height}" style="${style}"></iframe>`;
}
