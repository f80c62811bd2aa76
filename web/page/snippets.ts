import { rowHeights } from '../element/layout.ts';
import { tagOf } from '../element/tag.ts';
import type { FigureHandle } from '../figure/handle.ts';
import { linkTo } from '../figure/links.ts';
import { type Link, writeLink } from '../settings/link.ts';
import { escapeMarkup } from '../view/markup.ts';
import type { PageKind } from './page-kind.ts';

/** Longer addresses are cut short or refused by mail programs, chat apps and servers. */
export const longestLink = 8000;

export interface Embedding extends Link {
  /** For readers who get no figure. */
  description: string;
  /** The file that defines its element. */
  script: string;
}

/** The address of the page itself, without the trackers that its query may hold. */
export const withoutQuery = (address: string): string => address.replace(/[?#].*/s, '');

export const embeddingOf = (kind: PageKind, figure: FigureHandle): Embedding => ({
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

/**
 * The `div` makes Markdown leave the rest alone. Until the script runs, or if it never does, the paragraph takes up
 * just the room that the element will.
 */
export function scriptSnippet(embedding: Embedding, page: string): string {
  const tag = tagOf(embedding.kind);
  const attributes = Object.entries(embedding.values).map(([name, value]) =>
    name === 'autoplay' ? ' autoplay' : ` ${name}="${escapeMarkup(value)}"`,
  );
  const square = 'box-sizing:content-box;width:auto;max-width:none;aspect-ratio:1;margin:0;border:0';
  const room = `${square};padding:0 0 ${heightBelowBoard(embedding)}px`;
  return `<div>
<script src="${escapeMarkup(fileBeside(page, embedding.script))}" defer></script>
<${tag}${attributes.join('')} style="display:block;max-width:32rem">
<p style="${room}">${escapeMarkup(embedding.description)} The interactive figure needs JavaScript.</p>
</${tag}>
</div>`;
}

/** Nothing where its address would be too long. It is not lazy, or it could print blank; the element inside is. */
export function frameSnippet(embedding: Embedding, page: string): string | undefined {
  const address = fileBeside(page, 'embed.html') + writeLink(embedding);
  if (address.length > longestLink) return undefined;
  const width = 512;
  const height = width + heightBelowBoard(embedding);
  const source = escapeMarkup(address).replaceAll('&#38;', '&amp;');
  const style = `max-width:100%;height:auto;aspect-ratio:${width}/${height};border:0`;
  const title = escapeMarkup(embedding.description);
  return `<iframe src="${source}" title="${title}" width="${width}" height="${height}" style="${style}"></iframe>`;
}
