import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gamePage } from '../../web/kinds/game/plane/page/index.ts';
import { presets as games } from '../../web/kinds/game/plane/presets.ts';
import { spacePage } from '../../web/kinds/game/solid/page/index.ts';
import { presets as solids } from '../../web/kinds/game/solid/presets.ts';
import { pathPage } from '../../web/kinds/path/page/index.ts';
import { walkPage } from '../../web/kinds/walk/page/index.ts';
import { presets as walks } from '../../web/kinds/walk/presets.ts';
import { allOf, matching } from '../../web/page/examples.ts';
import strips from '../../web/page/thumbnails/strips.json' with { type: 'json' };
import { figureOf, load } from '../support/figure.js';

const pages = [pathPage, walkPage, gamePage, spacePage];
const found = ({ gallery }, query) =>
  matching(gallery.examples, query).flatMap(([, members]) => members.map(({ id }) => id));

function loaded(page, values) {
  const figure = figureOf(page.figure);
  load(figure, values);
  return figure;
}

test('every example has a thumbnail, and no other is kept', () => {
  const wanted = pages.flatMap(({ figure, gallery }) =>
    allOf(gallery.examples).map(({ id }) => `${figure.name} ${id}`),
  );
  const drawn = Object.entries(strips).flatMap(([file, ids]) => ids.map((id) => `${file.split('-')[0]} ${id}`));
  expect(drawn.sort()).toEqual(wanted.sort());
  expect(readdirSync('dist/thumbnails').sort()).toEqual(Object.keys(strips));
});

describe.each(pages)('$title', (page) => {
  test('each example opens with no error, and is then known as the one on show', () => {
    for (const { id, values } of allOf(page.gallery.examples)) {
      const figure = loaded(page, values);
      expect([figure.errors, page.gallery.onShow(figure)]).toEqual([[], id]);
    }
    expect(allOf(page.gallery.examples).map(({ id }) => id)).toEqual(
      expect.arrayContaining(page.gallery.examples.featured),
    );
  });

  test('each step of its article gives valid settings', () => {
    const article = readFileSync('dist/index.html', 'utf8').match(
      `<article[^>]*data-kind="${page.figure.name}"[^]*?</article>`,
    )[0];
    const steps = article.match(/<section[^>]*>/g);
    expect(steps.length).toBeGreaterThan(2);
    for (const step of steps) {
      const data = (name) => new RegExp(`data-${name}="(.*?)"`).exec(step)?.[1];
      const set = Object.fromEntries(new URLSearchParams(data('set')));
      expect(Object.keys(page.figure.schema)).toEqual(expect.arrayContaining(Object.keys(set)));
      expect(loaded(page, { ...set, move: data('move'), view: data('view') }).errors).toEqual([]);
    }
  });
});

test.each([
  [walkPage, walks],
  [gamePage, games],
  [spacePage, solids],
])('every preset of $title can be reached', ({ gallery }, presets) => {
  const reached = allOf(gallery.examples).flatMap(({ id, variants = [] }) => [id, ...variants]);
  expect(Object.keys(presets).filter((name) => !reached.includes(name))).toEqual([]);
});

test.each([
  ['A323763', ['A323763']],
  [' a 323763 ', ['A323763']],
  ['323763', ['A323763']],
  ['https://oeis.org/A323763', ['A323763']],
  ['ＧＮＵ', ['A323763']],
  ['A316328', ['A316667']],
  ['divisors king', ['A335816', 'A333713', 'A333714', 'A336092']],
  ['zeb', ['A317471']],
  ['<b>queen', []],
])('“%s” finds %j', (query, ids) => {
  expect(found(walkPage, query)).toEqual(ids);
});

test.each([
  [walkPage, walks],
  [gamePage, games],
  [spacePage, solids],
])('an A-number typed in the gallery of $title opens that very sequence', (page, presets) => {
  const aNumbers = Object.keys(presets).filter((name) => /^A\d/.test(name));
  const opened = aNumbers.map((aNumber) => {
    const [[, [example]]] = matching(page.gallery.examples, aNumber);
    return page.aNumber(loaded(page, example.values));
  });
  expect(opened).toEqual(aNumbers);
});

test('with nothing typed, all are listed', () => {
  expect(found(gamePage, ' ')).toEqual(allOf(gamePage.gallery.examples).map(({ id }) => id));
});
