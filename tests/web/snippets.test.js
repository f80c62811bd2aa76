import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { frameSnippet, jsxSnippet, scriptSnippet } from '../../web/page/snippets.ts';

const page = 'https://knights.example/';
const embedding = {
  kind: 'path',
  values: { from: 'a1', blocked: '"><b>{x}' },
  description: 'A <path> with {braces}.',
  script: 'knightwalk.js',
};

test('the JSX snippet compiles, to the same element with its styles as objects and its text as text', () => {
  const { code } = transformSync(jsxSnippet(embedding, page), { loader: 'jsx', jsxFactory: 'make' });
  const make = (tag, attributes, ...children) => ({ tag, attributes, children });
  const [script, element] = new Function('make', `return ${code.replace('/* @__PURE__ */', '')}`)(make).children;
  expect(script.attributes).toEqual({ src: `${page}knightwalk.js`, async: true });
  expect(element).toMatchObject({
    tag: 'knight-path',
    attributes: { ...embedding.values, style: { display: 'block', maxWidth: '512px', '--reserved-rows': '92px' } },
    children: [
      {
        attributes: { style: { boxSizing: 'content-box' } },
        children: [expect.stringContaining(embedding.description), { tag: 'a' }, '.'],
      },
    ],
  });
});

// WordPress makes a paragraph of each blank line and inner block, and a break of each other line end.
test.each([scriptSnippet, frameSnippet])('%o gives WordPress nothing to add paragraphs or breaks to', (write) => {
  const inner = write(embedding, page).replace(/^<div>|<\/div>$/g, '');
  expect(inner).not.toMatch(/\n|<(p|div|figure|section|style)\b/);
  expect(inner).not.toContain('<b>');
});

test.each([
  [page, { from: 'a1', to: 'h8', theme: 'dark' }, `${page}#path?from=a1&amp;to=h8`],
  ['http://localhost/', { from: 'a1' }, 'embed.html#path?from=a1'],
  [page, { blocked: 'a1 '.repeat(3000) }, undefined],
])('from %s, the script snippet links to the live figure if it can', (address, values, link) => {
  expect(/<a href="(.*?)"/.exec(scriptSnippet({ ...embedding, values }, address))?.[1]).toBe(link);
});
