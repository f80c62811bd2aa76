import { transformSync } from 'esbuild';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { hosts, readFolder, recipeFor } from '../../web/page/embed-hosts.ts';
import { readLink } from '../../web/settings/link.ts';
import { awkwardText } from '../support/awkward-text.js';
import { schemas } from '../support/figure.js';

const page = 'https://knights.example/toys/';
const local = 'http://localhost:8000/';
const embedding = {
  kind: 'path',
  values: { from: 'a1', marks: `a1: ${awkwardText}` },
  description: awkwardText,
  script: 'knightwalk-path.js',
};
const plain = { ...embedding, values: { from: 'a1', to: 'h8', theme: 'dark' }, description: 'A path.' };
const picture = 'board.png';

const recipe = (host, shown = embedding, choices = {}, address = page) =>
  recipeFor(hosts[host], shown, address, { wantsCopy: false, ...choices });
const pasted = (...choices) => recipe(...choices).paste?.text;
const decoded = (text) =>
  text.replace(/&#(\d+);|&amp;/g, (_, code) => (code ? String.fromCharCode(Number(code)) : '&'));
const attributesIn = (text, name) =>
  [...text.matchAll(new RegExp(` ${name}="(.*?)"`, 'g'))].map(([, value]) => decoded(value));

describe.each(['html', 'wordpress', 'jekyll', 'hugo', 'react', 'vue', 'iframe', 'github'])('for %s', (host) => {
  test.each([[{}], [{ picture }]])('with %j, the author’s text is no host’s code, and reads back whole', (choices) => {
    const text = pasted(host, embedding, choices).replace(/{{< \/?raw >}}|{{ site\.baseurl }}| style={{.*?}}/g, '');
    expect(text).not.toMatch(/[{}[\]]/);
    expect(text.replace(/<[^<>]*>/g, '')).not.toMatch(/[<>*_`~$\\]/);
    expect(decoded(text).split(awkwardText)).toHaveLength(hosts[host].holds === 'element' ? 3 : 2);
    const link = [...attributesIn(text, 'href'), ...attributesIn(text, 'src')].find((one) => one.includes('#'));
    expect(readLink(link.slice(link.indexOf('#')), schemas).values).toMatchObject(embedding.values);
  });
});

test.each(['html', 'iframe', 'github'])('Markdown leaves the snippet for %s alone', (host) => {
  const text = pasted(host, embedding, { picture });
  expect(marked.parse(`Words.\n\n${text}\n\nMore.`)).toContain(`</p>\n${text}`);
});

// WordPress makes a paragraph of each blank line and inner block, and a break of each other line end.
test.each(['wordpress', 'iframe'])('the snippet for %s gives WordPress no place for a paragraph or a break', (host) => {
  const inner = pasted(host, embedding, { picture }).replace(/^<div>|<\/div>$/g, '');
  expect(inner).not.toMatch(/\n|<(p|div|figure|section|style)\b/);
});

test.each([
  [{}, [expect.stringContaining(awkwardText), { tag: 'a' }, '.']],
  [{ picture }, [{ children: [{ attributes: { src: '/board.png', alt: awkwardText } }, expect.any(String)] }]],
])('with %j, the JSX compiles to the element, with its styles as objects and its text as text', (choices, fallback) => {
  const { code } = transformSync(pasted('react', embedding, choices), { loader: 'jsx', jsxFactory: 'make' });
  const make = (tag, attributes, ...children) => ({ tag, attributes, children });
  const [element] = new Function('make', `return ${code.replace('/* @__PURE__ */', '')}`)(make).children;
  expect(element).toMatchObject({
    tag: 'knight-path',
    attributes: { ...embedding.values, style: { maxWidth: '512px', '--reserved': '100% 0 92px' } },
    children: [{ attributes: { src: `${page}knightwalk-path.js`, async: true } }, { tag: 'span' }, ...fallback],
  });
});

test('a Vue template holds no script, and its configuration loads it and declares the tag', () => {
  const { setUp, paste } = recipe('vue');
  const { head, vue } = new Function(`return { ${setUp.text} }`)();
  expect(paste.text).not.toContain('<script');
  expect(head).toEqual([['script', { src: `${page}knightwalk-path.js`, defer: '' }]]);
  expect(['knight-path', 'VPBadge'].map(vue.template.compilerOptions.isCustomElement)).toEqual([true, false]);
});

const frameFiles = ['knightwalk-path.js', 'embed.html', 'embed.js', 'embed.css'];
const fragment = '#path?from=a1&to=h8';

test.each([
  ['html', page, {}, [`${page}knightwalk-path.js`], page, []],
  ['html', `${page}index.html`, { picture }, [`${page}knightwalk-path.js`, picture], `${page}index.html`, []],
  ['html', page, { wantsCopy: true }, ['knightwalk-path.js'], page, ['knightwalk-path.js']],
  ['hugo', page, { wantsCopy: true, picture }, ['/knightwalk-path.js', '/board.png'], page, ['knightwalk-path.js']],
  ['hugo', local, { folder: '/a/' }, ['/a/knightwalk-path.js'], '/a/embed.html', frameFiles],
  ['html', 'file:///site/index.html', {}, ['knightwalk-path.js'], 'embed.html', frameFiles],
  ['github', page, { wantsCopy: true, picture }, [picture], page, []],
])('for %s, from %s with %j, the snippet loads %j and links to %s', (host, address, choices, loads, link, files) => {
  const given = recipe(host, plain, choices, address);
  expect(attributesIn(given.paste.text, 'src')).toEqual(loads);
  expect(attributesIn(given.paste.text, 'href')).toEqual([link + fragment]);
  expect(given.files).toEqual(files);
});

test('a copy of the iframe needs all four of its files', () => {
  const { files, paste } = recipe('iframe', plain, { wantsCopy: true });
  expect([files, attributesIn(paste.text, 'src')]).toEqual([frameFiles, [`embed.html${fragment}&theme=dark`]]);
});

test.each([
  ['notion', `${page}embed.html${fragment}&theme=dark`],
  ['substack', page + fragment],
  ['medium', page + fragment],
])('%s gets an address alone', (host, address) => expect(pasted(host, plain, { wantsCopy: true })).toBe(address));

test.each(Object.keys(hosts))('a figure too long for a link goes to %s only as an element, with no link', (host) => {
  const text = pasted(host, { ...plain, values: { blocked: 'a1 '.repeat(3000) } }, { picture });
  if (hosts[host].holds === 'element') expect(text).toMatch(/^(?!.*<a ).*<img /);
  else expect(text).toBeUndefined();
});

test.each([
  ['', ''],
  [' /files ', '/files/'],
  ['../my figures/', '../my%20figures/'],
  ['https://blog.example/uploads/2026/01/board.png?w=300', 'https://blog.example/uploads/2026/01/'],
  ['blog.example/files', 'https://blog.example/files/'],
  ['knightwalk-path.js', ''],
  [`/it's{{"/`, '/it%27s%7B%7B%22/'],
  ['C:\\Users\\me\\blog', undefined],
  ['~/blog', undefined],
  ['file:///blog/', undefined],
])('the folder %j is %j', (text, folder) => expect(readFolder(text)).toBe(folder));
