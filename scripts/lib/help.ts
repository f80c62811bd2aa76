// Turns the manual's Markdown into the pages of the site's help/ folder. The first table under "Docs" in the README says
// which files the manual has, in what order, and what each holds.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path/posix';
import { Marked, type RendererObject, type Tokens } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { rowHeights } from '../../web/element/host.ts';
import { escapeMarkup } from '../../web/view/svg-painter.ts';
import { buildId } from './generated-modules.ts';

interface Doc {
  /** The Markdown file's path in the repository. */
  source: string;
  /** The page's file in help/. */
  file: string;
  title: string;
  summary: string;
}

const read = (file: string): string => readFileSync(file, 'utf8');

function listDocs(): Doc[] {
  const [, section = ''] = read('README.md').split(/^## Docs$/m);
  const table = new Marked().lexer(section).find((token): token is Tokens.Table => token.type === 'table');
  if (!table) throw new Error('README.md has no table under “Docs”, which the help pages are listed from.');
  return table.rows.flatMap(([page, holds]) =>
    (page?.tokens ?? [])
      .filter((token): token is Tokens.Link => token.type === 'link')
      .map(({ href, text }) => ({
        source: href,
        file: `${basename(href, '.md').toLowerCase()}.html`,
        title: text,
        summary: holds?.text ?? '',
      })),
  );
}

/** Matches code such as `#walk?piece=zebra`, which is a link to the page. */
const pageLink = /^#[a-z]+(\?\S+)?$/;

/** An example whose text scrolls past its figure needs this many pixels in which to show that text. */
const scrollingRoom = 140;

/**
 * Sets an example's code beside the box in which web/help/examples.ts runs it. The box is sized here, from the figures
 * that the code names, so that nothing moves when they arrive.
 */
function liveExample(code: string, listing: string): string {
  const figures = code.match(/<(knight-(?!story)|iframe)[^>]*>/g);
  if (!figures) return listing;
  const scrolls = code.includes('<knight-story');
  const rows = figures
    .map((tag) => rowHeights.status + (/controls="?none/.test(tag) ? 0 : rowHeights.controls))
    .reduce((sum, height) => sum + height, scrolls ? scrollingRoom : 0);
  return `<div class="example">${listing}
    <figure class="${figures.length > 1 ? 'several' : ''}" style="--figures:${figures.length};--rows:${rows}px">
      <div class="live"></div>
      <figcaption>${scrolls ? 'Scroll inside this example.' : 'This example is live.'}</figcaption>
    </figure>
  </div>`;
}

function rendererFor({ source }: Doc, docs: Doc[], scripts: string[]): RendererObject {
  return {
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      if (/^(https?:|#)/.test(href)) return `<a href="${escapeMarkup(href)}">${words}</a>`;
      const [path = '', anchor] = href.split('#');
      const linked = docs.find((doc) => doc.source === join(dirname(source), path));
      // The site has none of the repository's other files, so a link to one keeps only its words.
      return linked ? `<a href="${linked.file}${anchor ? `#${anchor}` : ''}">${words}</a>` : words;
    },

    codespan({ text }) {
      const code = escapeMarkup(text);
      if (scripts.includes(text)) return `<a href="../${code}" download><code>${code}</code></a>`;
      return pageLink.test(text) && `<a href="../index.html${code}"><code>${code}</code></a>`;
    },

    code({ text, lang }) {
      // A phone scrolls a listing sideways, and a keyboard can do that only to what has the focus.
      const listing = `<pre tabindex="0"><code>${escapeMarkup(text)}</code></pre>`;
      return lang === 'html' ? liveExample(text, listing) : listing;
    },

    // A phone stacks the cells of a table with many columns, and so each cell carries its column's heading.
    table({ header, rows }) {
      const labels = header.map(({ tokens }) =>
        escapeMarkup(this.parser.parseInline(tokens, this.parser.textRenderer)),
      );
      const cell = ({ tokens }: Tokens.TableCell, column: number) =>
        `<td data-label="${labels[column]}">${this.parser.parseInline(tokens)}</td>`;
      return `<table class="${header.length > 2 ? 'wide' : ''}">
        <thead><tr>${header.map((heading) => this.tablecell(heading)).join('')}</tr></thead>
        <tbody>${rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('\n')}</tbody>
      </table>`;
    },
  };
}

function fillTemplate(parts: Record<'title' | 'tab' | 'pages' | 'content', string>): string {
  const values: Record<string, string> = { ...parts, build: buildId() };
  return read('web/help/template.html').replace(/\$(\w+)/g, (_, name) => values[name] ?? '');
}

/** Lists the sections of the doc that was parsed last. */
function sectionLinks(): string {
  const links = getHeadingList()
    .filter(({ level }) => level === 2)
    .map(({ id, raw }) => `<a href="#${id}">${escapeMarkup(raw)}</a>`);
  return links.length > 2 ? `<nav class="sections" aria-label="On this page">${links.join('')}</nav>` : '';
}

function docPage(doc: Doc, docs: Doc[], scripts: string[]): string {
  const markdown = read(doc.source);
  const renderer = rendererFor(doc, docs, scripts);
  const body = new Marked(gfmHeadingId(), { renderer }).parse(markdown, { async: false });
  const links = docs.map(
    ({ file, title }) => `<a href="${file}"${file === doc.file ? ' aria-current="page"' : ''}>${title}</a>`,
  );
  return fillTemplate({
    title: `${doc.title} · Knightwalk help`,
    // A doc about one tab names it in its opening paragraph, and the way back leads there.
    tab: /`(#[a-z]+)`/.exec(markdown.split('\n\n')[1] ?? '')?.[1] ?? '',
    pages: `<nav class="pages" aria-label="Manual">${links.join('')}</nav>`,
    content: body.replace('</h1>', (end) => end + sectionLinks()),
  });
}

/** A site that GitHub builds knows its repository, and so can link to the releases. */
function releaseWords(): string {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  const words = 'the latest release';
  return server && repository ? `<a href="${escapeMarkup(`${server}/${repository}/releases`)}">${words}</a>` : words;
}

function downloadsSection(scripts: string[]): string {
  const links = scripts.map((file) => `<li><a href="../${file}" download>${file}</a></li>`);
  return `<h2 id="downloads">Take it with you</h2>
    <p>To put a figure in a post, press <b>Embed</b> on the page. To keep a copy that never changes, save
      <a href="embedding.html#scripts">the figure’s script</a> beside your post:</p>
    <ul class="downloads">${links.join('')}</ul>
    <p>To <a href="embedding.html#hosting">host the whole site</a>, unzip <code>knightwalk-site.zip</code> from
      ${releaseWords()} on any static host.</p>`;
}

function contentsPage(docs: Doc[], scripts: string[]): string {
  const items = docs.map(
    ({ file, title, summary }) =>
      `<li><a class="card" href="${file}"><b>${title}</b> ${new Marked().parseInline(summary, { async: false })}</a></li>`,
  );
  const content = `<h1>Help</h1><ul class="contents">${items.join('\n')}</ul>${downloadsSection(scripts)}`;
  return fillTemplate({ title: 'Knightwalk help', tab: '', pages: '', content });
}

/** The help pages by their paths in the site, each with the function that makes it. They offer `scripts` for download. */
export function helpPages(scripts: string[]): [path: string, make: () => string][] {
  const docs = listDocs();
  return [
    ['help/index.html', () => contentsPage(docs, scripts)],
    ...docs.map((doc): [string, () => string] => [`help/${doc.file}`, () => docPage(doc, docs, scripts)]),
  ];
}
