import { describe, expect, onTestFinished, test } from 'vitest';
import { gameSequence } from '../../web/kinds/game/common/page/downloads.ts';
import { planeSessions } from '../../web/kinds/game/plane/engine.ts';
import { solidSessions } from '../../web/kinds/game/solid/engine.ts';
import { walkSequence } from '../../web/kinds/walk/page/sequences.ts';
import { TermReader, termAt } from '../../web/run/page/sequence.ts';
import { termFiles } from '../../web/run/page/term-files.ts';
import { rowsOf } from '../../web/run/page/term-list.ts';
import { openFigure } from '../support/figure.js';
import { publishedWalks } from '../support/published-walks.js';

async function sequenceOf(link) {
  const figure = await openFigure(link);
  const sessions = { game: planeSessions, space: solidSessions }[figure.kind.name];
  return sessions ? gameSequence(figure, { sessions, claimOf() {} }) : walkSequence(figure);
}

function newReader() {
  const reader = new TermReader();
  onTestFinished(() => reader.close());
  return reader;
}

async function termOnShow(reader, sequence, move) {
  await reader.follow(sequence, move);
  const index = termAt(reader.excerpt, move);
  return [index, reader.excerpt.values[index - reader.excerpt.first]];
}

const linesOf = async ({ write }) => (await (await write(undefined, () => {})).text()).trimEnd().split('\n');

describe('the list', () => {
  test.each(['A316667', 'A316328', 'A316588', 'A326924', 'A323808'])('opens as %s is published', async (id) => {
    const reader = newReader();
    await reader.follow(await sequenceOf(`#walk?preset=${id}`), 0);
    const { opening } = publishedWalks[id];
    expect(reader.opening.values.slice(0, opening.length)).toEqual(opening);
  });

  test.each([
    '#walk?base=0&start=5&terms=x*y-n',
    '#walk?trap=back&limit=5000&numbering=diagonal',
    '#game?rings=40&player=2&base=0',
    '#game?turn=leap&player=2&terms=x-y',
    '#space?rings=8&players=3*knight&player=3',
    '#space?turn=leap&players=knight&limit=3000&solid=octahedron',
  ])('of %s has the term of the files at any move, in any order', async (link) => {
    const sequence = await sequenceOf(link);
    const [, bFile, csv] = termFiles(sequence);
    const terms = (await linesOf(bFile)).map((line) => Number(line.split(' ')[1]));
    const moves = (await linesOf(csv)).slice(1).map((line) => Number(line.split(',')[0]));
    const reader = newReader();
    for (const share of [1, 0, 0.5, 0.51, 0.2, 0.99]) {
      const index = Math.round(share * (terms.length - 1));
      expect(await termOnShow(reader, sequence, moves[index])).toEqual([index, terms[index]]);
      expect(await reader.follow(sequence, moves[index]), 'reads again').toBe(false);
    }
  });

  test('goes back and forth in millions of terms, from the record or by a replay', async () => {
    // The wazir follows the spiral itself.
    const recorded = await sequenceOf('#walk?piece=wazir&limit=2500000');
    for (const sequence of [recorded, { ...recorded, record: undefined }]) {
      const reader = newReader();
      for (const move of [2_500_000, 2_100_000, 7, 600_000]) {
        expect(await termOnShow(reader, sequence, move)).toEqual([move, move + 1]);
      }
    }
  }, 60_000);

  test('keeps its opening when the early moves are gone', async () => {
    const whole = await sequenceOf('#walk');
    const sequence = { ...whole, record: { ...whole.record, firstKept: 2000 } };
    const reader = newReader();
    expect(await termOnShow(reader, sequence, 2015)).toEqual([2015, 2084]);
    expect(await reader.follow(sequence, 2001)).toBe(false);
    expect(reader.opening.values.slice(0, 4)).toEqual([1, 10, 3, 6]);
  });

  test('of a placing game’s owners stays at its opening, since its terms are not in order of play', async () => {
    const reader = newReader();
    const [index] = await termOnShow(reader, await sequenceOf('#game?list=owners&rings=20'), 500);
    expect([index, reader.excerpt.values.slice(0, 4)]).toEqual([-1, [1, 2, 1, 2]]);
  });

  test('says why a formula has no term, and does not ask for ever', async () => {
    const sequence = await sequenceOf('#walk?terms=n^n');
    const reader = newReader();
    await reader.follow(sequence, 2015);
    expect(reader.excerpt.error).toContain('terms');
    expect(await reader.follow(sequence, 2015)).toBe(false);
  });

  test('reads "1, 10, 3, 6, … 2467, 2084"', async () => {
    const reader = newReader();
    await reader.follow(await sequenceOf('#walk'), 2015);
    const texts = rowsOf(reader.opening, reader.excerpt, 2015, true).map((row) =>
      row.map(({ value, isGap }) => (isGap ? '…' : value)).join(', '),
    );
    expect(texts).toEqual([
      expect.stringMatching(/^1, 10, 3, 6, .*…$/),
      expect.any(String),
      expect.stringMatching(/2467, 2084$/),
    ]);
  });
});

test.each([
  ['#walk', 100, 'b316667.txt', 100],
  ['#walk?start=2', 100, 'knightwalk-walk-start-2-first-100-b-file.txt', 100],
  ['#walk?start=2', 5000, 'knightwalk-walk-start-2-b-file.txt', 880],
  [
    '#walk?preset=A316588&base=0&piece=zebra',
    1,
    'knightwalk-walk-piece-zebra-numbering-diagonal-base-0-first-1-b-file.txt',
    1,
  ],
  [
    '#game?players=2*camel/zebra&rings=9&player=3',
    4,
    'knightwalk-game-players-camel_camel_zebra-player-3-first-4-b-file.txt',
    4,
  ],
])('the b-file of %s, cut to %i terms, is %s', async (link, cut, name, length) => {
  const [, file] = termFiles(await sequenceOf(link), cut);
  expect([file.fileName, (await linesOf(file)).length]).toEqual([name, length]);
});
