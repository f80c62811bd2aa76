import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import articles from '#articles';
import { Director } from '../../web/figure/step.ts';
import { gamePage } from '../../web/kinds/game/plane/page/index.ts';
import { presets as games } from '../../web/kinds/game/plane/presets.ts';
import { spacePage } from '../../web/kinds/game/solid/page/index.ts';
import { presets as solids } from '../../web/kinds/game/solid/presets.ts';
import { pathPage } from '../../web/kinds/path/page/index.ts';
import { walkPage } from '../../web/kinds/walk/page/index.ts';
import { presets as walks } from '../../web/kinds/walk/presets.ts';
import { wavePage } from '../../web/kinds/wave/page/index.ts';
import { allOf, matching } from '../../web/page/examples.ts';
import strips from '../../web/page/thumbnails/strips.json' with { type: 'json' };
import { namesWith, writeSetting } from '../../web/settings/schema.ts';
import { figureOf, load } from '../support/figure.js';

const pages = [pathPage, walkPage, gamePage, spacePage, wavePage];
const found = ({ gallery }, query) =>
  matching(gallery.examples, query).flatMap(([, members]) => members.map(({ id }) => id));

const withVariants = ({ gallery }) => allOf(gallery.examples).flatMap((one) => [one, ...(one.variants ?? [])]);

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
    const steps = articles[page.figure.name].match(/<section[^>]*>/g);
    expect(steps.length).toBeGreaterThan(2);
    const figure = figureOf(page.figure);
    const director = new Director(figure);
    for (const step of steps) {
      const data = Object.fromEntries([...step.matchAll(/data-(\w+)="(.*?)"/g)].map((match) => match.slice(1)));
      director.cue(data);
      expect(figure.errors).toEqual([]);
    }
  });
});

test.each([
  [walkPage, walks],
  [gamePage, games],
  [spacePage, solids],
])('every preset of $title can be reached', (page, presets) => {
  const reached = withVariants(page).map(({ id }) => id);
  expect(Object.keys(presets).filter((name) => !reached.includes(name))).toEqual([]);
});

test.each([
  ['A323763', ['A323763']],
  [' a 323763 ', ['A323763']],
  ['323763', ['A323763']],
  ['https://oeis.org/A323763', ['A323763']],
  ['ＧＮＵ', ['A323763']],
  ['A316328', ['A316667']],
  ['divisors king', ['A335844', 'A333713', 'A333714']],
  ['alfil A317467', ['A316884']],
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

test('“go” is a whole word, though a longer one may begin so', () => {
  const tile = (title) => ({ id: title, title, values: {} });
  const gallery = { examples: { groups: { All: ['Gold', 'Go board', 'Hexagons'].map(tile) } } };
  expect([found({ gallery }, 'go'), found({ gallery }, 'gol')]).toEqual([['Go board'], ['Gold']]);
});

test('with nothing typed, all are listed', () => {
  expect(found(gamePage, ' ')).toEqual(allOf(gamePage.gallery.examples).map(({ id }) => id));
});

test('no two tiles show the same question in the same way, even if one numbers it from 0', () => {
  const keys = pages.flatMap((page) =>
    allOf(page.gallery.examples).map(({ values }) => {
      const { schema, name } = page.figure;
      const { settings } = loaded(page, { ...values, base: schema.base && '1' }).state;
      const names = namesWith(schema, 'question').filter((setting) => setting !== 'preset');
      return JSON.stringify([
        name,
        settings.show,
        settings.grid,
        settings.algorithm,
        names.map((setting) => writeSetting(schema, settings, setting)),
      ]);
    }),
  );
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('no title, link or A-number stands twice, in one tab or across them', () => {
  const labels = pages.flatMap((page) =>
    withVariants(page).flatMap(({ title, values, aNumbers = [] }) => [
      title,
      JSON.stringify([page.figure.name, values]),
      ...aNumbers,
    ]),
  );
  expect(labels.filter((label, index) => labels.indexOf(label) !== index)).toEqual([]);
});

test.each([
  ['leap', ['A317471', 'stampede', 'A338288', 'knight-in-cube'], ['safari', 'corners']],
  ['leaping knights', ['stampede', 'knight-in-cube'], ['five-knights']],
  ['heat', ['distances', 'A323763'], ['A316667']],
  ['a heat map', ['distances'], ['wall']],
  ['Dijkstra’s algorithm', ['graph', 'search'], ['queen']],
  ['zebra', ['A317471', 'safari', 'continents'], ['feather']],
  ['Go', ['go-9', 'go-13', 'go-19', 'stones'], ['A316667', 'chessboards']],
  ['a go board', ['go-19', 'stones'], ['chessboards']],
  ['chessboards', ['chessboards'], ['go-9']],
  ['1,000 knights', ['thousand-knights'], ['stampede']],
  ['3d', ['gem'], ['A316667']],
])('the plain words “%s” find %j, and not %j', (query, wanted, unwanted) => {
  const ids = pages.flatMap((page) => found(page, query));
  expect([...wanted, ...unwanted].filter((id) => ids.includes(id))).toEqual(wanted);
});
