import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { rowNear } from '../../web/kinds/table/page/chart.ts';
import { bFile, csvFile, sequenceOf } from '../../web/kinds/table/page/export.ts';
import { mapOf } from '../../web/kinds/table/page/map.ts';
import { plotOf } from '../../web/kinds/table/page/plot.ts';
import { cellText, comparing, findingsOf, headlineOf, tableNotes } from '../../web/kinds/table/page/summary.ts';
import { TablePlan } from '../../web/kinds/table/rows.ts';
import { tableSchema } from '../../web/kinds/table/schema.ts';
import { families } from '../../web/kinds/walk/page/families.ts';
import { renumbered } from '../../web/kinds/walk/page/form.ts';
import { openingOf, searchFor } from '../../web/run/page/term-list.ts';
import { numberings } from '../../web/settings/numbering.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { squareLattice } from '../../web/view/lattice.ts';
import { timeRamp } from '../../web/view/ramp.ts';
import { docs, root } from '../support/docs.js';
import { range } from '../support/engine.js';
import { openPage } from '../support/page-state.js';
import { endOf } from '../support/walk-oracle.js';
import { sampleTableLinks } from './samples/table-links.js';

const rest = (state) => vi.waitUntil(() => !state.run?.isRunning, { interval: 2, timeout: 20_000 });

/** Gives the `page`, the table's tab as `state`, and the `entries` of the history. */
async function startTable(fragment) {
  const { page, history } = await openPage(fragment);
  return { page, state: page.active, history };
}

async function openTable(fragment) {
  const opened = await startTable(fragment);
  await rest(opened.state);
  return opened;
}

describe('links', () => {
  test.each(sampleTableLinks)('$link opens, and is clean', async ({ link, rows, lastWalk }) => {
    const { page, state, history } = await openTable(link);
    expect([page.notices, state.errors, history.entries]).toEqual([[], [], [link]]);
    expect(state.run.rows).toHaveLength(rows);
    expect(state.run.walkAt(rows - 1)).toBe(lastWalk);
  });

  const manual = docs.find(({ name }) => name === 'docs/tables.md').text;
  test.each(manual.match(/#table\?[^`]+/g))('the manual’s %s is clean', async (link) => {
    const { page, state } = await startTable(link);
    state.cancel();
    expect([page.notices, state.run.link]).toEqual([[], link]);
  });

  test('a new palette keeps the rows, and goes on to their walks', async () => {
    const { page, state } = await openTable('#table?each=1..3&start=k');
    const { run } = state;
    page.change({ palette: 'grey' });
    expect(state.run).toBe(run);
    expect([state.palette, run.walkAt(1)]).toEqual(['grey', '#walk?start=2&palette=grey']);
  });

  test('a link as people write it is tidied', async () => {
    const { history } = await openTable('#TABLE?piece=K,(k+1)&each=1+to+2&utm_source=x');
    expect(history.entries).toEqual(['#table?each=1,+2&piece=k,%28k%2B1%29']);
  });

  test('a wrong link stays in the address, and says what is wrong', async () => {
    const { page, state, history } = await openTable('#table?each=9..1&start=k');
    expect([state.shown, history.entries]).toEqual([undefined, ['#table?each=9..1&start=k']]);
    expect(page.notices[0]).toContain('runs backwards');
  });
});

describe('changes', () => {
  test.each([{ start: 'k+' }, { start: 'k-1' }, { start: null }])('%j keeps the last good table', async (mistake) => {
    const { page, state } = await openTable('#table?each=1..5&start=k');
    const good = state.run;
    page.change(mistake);
    await rest(state);
    expect(page.checkValid()).toBe(false);
    expect(state.shown).toBe(good);
    page.change({ start: 'k' });
    expect(state.errors).toEqual([]);
    expect(state.run).toBe(good);
  });

  test('another family takes k over, keeps the rules, and is an entry in the history', async () => {
    const { page, state, history } = await openTable('#table?each=1..5&start=k&limit=9');
    page.change(state.valuesFor(families[1]));
    await rest(state);
    expect(history.entries).toEqual(['#table?each=1..5&start=k&limit=9', '#table?each=2..100&piece=1,k&limit=9']);
  });

  test.each(numberings)('under %s, no family starts off its board', async (numbering) => {
    for (const [family, rules] of [
      [0, 'board=1'],
      [0, 'board=8&base=0'],
      [0, 'board=9'],
      [2, 'start=2'],
      [2, 'start=76'],
    ]) {
      const { page, state } = await startTable(`#table?each=1&only=k&limit=0&numbering=${numbering}&${rules}`);
      page.change(state.valuesFor(families[family]));
      await rest(state);
      expect([state.errors, state.run.isWhole]).toEqual([[], true]);
    }
  });

  test('numbering from 0 leaves the same square blocked, and so the same walks', async () => {
    const { page, state } = await openTable('#table?each=2&piece=1,k&blocked=2084');
    page.change(renumbered(state.texts, '0'));
    await rest(state);
    expect([state.settings.blocked, state.run.rows[0].last]).toEqual([[2083], 2719]);
  });

  test('the caption says the shared rules, and that `terms` is not in use', async () => {
    const notesOf = async (rules) =>
      tableNotes((await openTable(`#table?each=1&start=k${rules}`)).state.settings).filter(Boolean);
    expect(await notesOf('')).toEqual([]);
    expect(await notesOf('&trap=back&limit=9&terms=x')).toEqual([
      'When trapped, the piece steps back and goes on.',
      'Each walk has a limit of 9 moves.',
      '“terms” is not in use: a table lists each walk’s totals.',
    ]);
  });

  test('a cancelled table keeps its rows, and goes on from them', async () => {
    const { state } = await startTable('#table?each=1..3000&start=k&limit=20');
    const { run } = state;
    const { onChange } = run;
    run.onChange = () => run.rows.length && state.cancel();
    await rest(state);
    expect(headlineOf(run)).toMatch(/^Stopped after \d+ of 3,000 starts$/);
    run.onChange = onChange;
    state.goOn();
    await rest(state);
    expect(run.rows.map(({ k }) => k)).toEqual(range(1, 3000));
    expect(run.moves).toBe(3000 * 20);
  });
});

describe('a row that reached its limit', () => {
  let run;
  let rows;
  beforeEach(async () => {
    // The 3×3 board holds the knight still, 4×4 traps it soon, and 8×8 outlasts the limit.
    run = (await openTable('#table?each=3,4,8,2&board=k&limit=20')).state.run;
    rows = run.rows;
  });
  const [three, four, eight] = [3, 4, 8].map((board) => endOf({ board, limit: 20 }));
  const palette = { accent: 'accent', end: 'end', muted: 'muted' };

  /** The calls that a chart makes of its painter, and where it puts its rows. */
  function draw(chart) {
    const calls = [];
    const painter = Object.fromEntries(
      ['boxes', 'lines', 'disc', 'text', 'image'].map((name) => [name, (...args) => calls.push([name, ...args])]),
    );
    return { calls, spots: chart(painter, [300, 200], palette) };
  }

  test('says so in the list and the caption, and sorts after every trap', () => {
    expect([cellText(rows[2], 'last'), cellText(rows[2], 'moves')]).toEqual(['Move limit', '≥\u202f20']);
    expect(headlineOf(run)).toBe('4 board sizes, 3 trapped');
    expect(findingsOf(run)).toContain(`to ${four.moves} (k\u00a0=\u00a04)`);
    for (const isFalling of [false, true])
      expect(range(0, 4).sort(comparing(rows, { by: 'last', isFalling }))[3]).toBe(2);
  });

  test('is a cross above the plot’s scale', () => {
    const { calls, spots } = draw(plotOf(run.table.each, rows, 'moves'));
    const [x, y] = spots.places.subarray(4);
    const gridlines = calls.filter(([name]) => name === 'boxes').map(([, box]) => box[1]);
    expect(y).toBeLessThan(Math.min(...gridlines));
    expect(calls.filter(([name]) => name === 'disc')).toHaveLength(3);
    expect(calls.find(([name]) => name === 'lines').slice(1, 3)).toEqual([
      expect.objectContaining({ length: 8 }),
      'end',
    ]);
    expect(rowNear(spots, x + 3, y)).toBe(2);
  });

  test.each(['length', 'trap'])('is grey on the map by %s, on its own square', async (colouring) => {
    const starts = (await openTable('#table?each=76,1&start=k&limit=300')).state.run;
    expect(starts.starts).toEqual([
      [-1, -4],
      [0, 0],
    ]);
    const { calls } = draw(mapOf(starts.rows, starts.starts, squareLattice, colouring, timeRamp(false), String));
    const [trapped, unfinished] = calls.filter(([name]) => name === 'boxes');
    expect(trapped[2]).not.toBe('muted');
    expect(unfinished.slice(1, 3)).toEqual([[150, 0, 39, 39], 'muted']);
  });

  test('has a pixel of its own on a map of more squares than fit', () => {
    const starts = range(0, 250 * 250).map((index) => [index % 250, Math.floor(index / 250)]);
    const alternating = starts.map((_, index) => rows[1 + (index % 2)]);
    const [[, image]] = draw(mapOf(alternating, starts, squareLattice, 'length', timeRamp(false), String)).calls;
    let greyPixels = 0;
    image.draw({
      fillRect(_x, _y, width, height) {
        if (this.fillStyle === 'muted') greyPixels += width * height;
      },
    });
    expect(greyPixels / (image.width * image.height)).toBe(0.5);
  });

  test('is marked in the CSV', async () => {
    const lines = (await (await csvFile(rows)).text()).split('\n');
    expect(lines[0]).toBe('k,outcome,reason,moves,squares,last,x,y,largest,traps');
    expect(lines[2]).toBe(`4,trapped,,${[four.moves, four.squares, four.last, four.lastSquare, four.largest]},1`);
    expect(lines[3]).toBe(`8,limit,moves,20,21,${[eight.last, eight.lastSquare, eight.largest]},0`);
  });

  test('ends the b-file and the terms', async () => {
    const sequence = sequenceOf(run, 'squares');
    expect(await (await bFile(sequence)).text()).toBe(
      `# It stops after 2 terms, before k = 8, which reached the move limit.\n1 ${three.squares}\n2 ${four.squares}\n`,
    );
    expect(openingOf(sequence.terms)).toBe(`${three.squares}, ${four.squares}`);
    expect(searchFor(sequence.terms)).toBe(`https://oeis.org/search?q=${three.squares},${four.squares}`);
  });
});

test('a whole b-file has no comment, and is indexed by k', async () => {
  const { run } = (await openTable('#table?each=4..5&board=k')).state;
  const lines = [4, 5].map((board) => `${board} ${endOf({ board }).last}\n`);
  expect(await (await bFile(sequenceOf(run, 'last'))).text()).toBe(lines.join(''));
});

test('the opening terms end on a whole term', () => {
  expect(openingOf(Array(999).fill(12_345))).toBe(Array(37).fill(12_345).join(', '));
});

test('the page ships the notice of the library that only the table uses', () => {
  const read = (path) => readFileSync(new URL(path, root), 'utf8');
  const licence = read('node_modules/d3-array/LICENSE');
  expect(/^\/\*!.*?\*\//s.exec(read('dist/page.js'))[0]).toContain(/^Copyright .*/m.exec(licence)[0]);
  expect(read('dist/licences.txt')).toContain(licence.trim());
});

test('a long table’s rows are checked a batch to each answer of the engine, and not all at once', async () => {
  const batches = [];
  const plan = TablePlan.of(readOptions(tableSchema, { each: '1..100000', piece: '1,k+2,k' }), async (formulas, ks) => {
    batches.push(ks.length);
    return formulas.map(() => ks);
  });
  await expect(plan).rejects.toThrow('With k = 1001');
  expect(batches).toEqual([512, 512]);
});
