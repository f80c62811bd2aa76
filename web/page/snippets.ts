import { rowHeights } from '../elements/layout.ts';
import { type Link, writeLink } from '../settings/link.ts';

/** Longer addresses are cut short or refused by mail programs, chat apps and servers. */
export const longestLink = 8000;

export interface Embedding extends Link {
  /** For readers who get no figure. */
  description: string;
}

export const escapeMarkup = (text: string): string =>
  // A brace is harmless in HTML, but two of them stop a Jekyll build.
  text.replace(/[&<>"{]/g, (character) => `&#${character.charCodeAt(0)};`);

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
  const tag = `knight-${embedding.puzzle}`;
  const attributes = Object.entries(embedding.values).map(([name, value]) =>
    name === 'autoplay' ? ' autoplay' : ` ${name}="${escapeMarkup(value)}"`,
  );
  const room = `box-sizing:content-box;width:auto;max-width:none;aspect-ratio:1;margin:0;border:0;padding:0 0 ${heightBelowBoard(embedding)}px`;
  return `<div>
<script src="${escapeMarkup(fileBeside(page, 'knightwalk.js'))}" defer></script>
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
  return `<iframe src="${source}" title="${escapeMarkup(embedding.description)}" width="${width}" height="${height}" style="${style}"></iframe>`;
}
