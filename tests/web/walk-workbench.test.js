import { describe, expect, test } from 'vitest';
import { game, walk } from '../../dist/engine.js';
import { seek } from '../../web/figure/playback.ts';
import { edit } from '../../web/figure/settings.ts';
import { listTraps } from '../../web/kinds/walk/engine.ts';
import { walkPage } from '../../web/kinds/walk/page/index.ts';
import { deadEndsNote, goToTrap } from '../../web/kinds/walk/page/navigation.ts';
import { formulaFor } from '../../web/page/rule-fields.ts';
import { choices } from '../../web/settings/rule.ts';
import { callsOf } from '../support/drawing.js';
import { openFigure, rest, wordsOf } from '../support/figure.js';
import { A323714 } from '../support/published-tables.js';

const notesOf = ({ frame }) => frame.caption.chips.map(({ text, note }) => `${text}: ${note}`);

async function download(figure, label) {
  const file = walkPage.exports.downloads(figure).files.find((one) => one.label === label);
  return [file.fileName, await (await file.write(new AbortController().signal, () => {})).text()];
}

describe('why this move', () => {
  // From 10 the knight reaches 1, 3, 23, 29, 47, 49, 51 and 53.
  test('gives each candidate’s values, best first, and those ruled out', async () => {
    const figure = await openFigure('#walk?choose=(move>1)*(n%2);-n*(move-1)&only=n<50&move=1');
    expect(notesOf(figure)).toEqual([
      '49: 1; -49',
      '47: 1; -47',
      '29: 1; -29',
      '23: 1; -23',
      '3: 1; -3',
      '51: ruled out',
      '53: ruled out',
      '1: the start',
    ]);
    expect(wordsOf(figure)).toBe(
      'On 10, next 49. 49 has the least “(move>1)*(n%2)” (1) of the allowed squares in reach. ' +
        'A tie goes to the least “-n*(move-1)” (-49). “n<50” rules out 2 squares.',
    );
  });

  // From the origin, two squares have the least x, and all eight are equally far away.
  test.each([
    ['0;x;y', 'A tie goes to the least “x” (-2), then the least “y” (-1).'],
    ['0;x', 'A tie goes to the least “x” (-2), then the lower number.'],
    ['taxicab', 'A tie goes to the lower x²+y², then the lower number.'],
  ])('names every step of a tie under %s', async (choose, words) => {
    expect(wordsOf(await openFigure(`#walk?choose=${choose}&limit=5&move=0`))).toContain(words);
  });

  test('sees the board as it was then, so that the best by its values is always the move made', async () => {
    const figure = await openFigure('#walk?choose=-crowd;straight&trap=back&blocked=4+19&limit=60&move=0');
    for (let move = 0; move < 60; move++) {
      figure.update(seek, move);
      const [first] = (await rest(figure)).frame.caption.chips;
      if (first.state !== 'taken') expect([move, first.state]).toEqual([move, 'chosen']);
    }
  });

  test('a trap says that squares may be ruled out', async () => {
    expect(wordsOf(await openFigure('#walk?preset=A361377'))).toContain('is ruled out or has been visited');
  });
});

test('a mistake keeps the last good picture', async () => {
  const figure = await openFigure('#walk?choose=abs(n-from)');
  const before = callsOf(figure.frame);
  figure.update(edit, { choose: 'abs(n-' });
  expect([(await rest(figure)).errors.map(({ setting }) => setting), callsOf(figure.frame)]).toEqual([
    ['choose'],
    before,
  ]);
});

test.each(['walk?', 'game?turn=leap&', 'space?turn=leap&'])(
  '#%s a formula with no value is an error, and no result',
  async (start) => {
    const { errors, frame } = await openFigure(`#${start}choose=n/(4-move)`);
    expect([errors.map(({ message }) => message.split(', where')[0]), frame.result]).toEqual([
      ['choose: “n/(4-move)” divides by zero on move 4'],
      undefined,
    ]);
  },
);

test('exports list the terms, and claim an A-number only for its own', async () => {
  const figure = await openFigure('#walk?terms=x*y&limit=2');
  expect(await download(figure, 'OEIS b-file')).toEqual([
    expect.stringMatching(/^knightwalk-walk-terms-.+-b-file.txt$/),
    '1 0\n2 -2\n3 1\n',
  ]);
  expect((await download(figure, 'CSV'))[1]).toBe('move,number,x,y,term\n0,1,0,0,0\n1,10,2,-1,-2\n2,3,1,1,1\n');
  expect(walkPage.aNumber(await openFigure('#walk?choose=ABS( (n) − from )'))).toBe('A362027');
});

test.each(choices)('the formula that the form offers for %s makes the same walk and the same game', async (name) => {
  for (const numbering of ['spiral', 'diagonal', 'hexagonal']) {
    const walkBy = (choose) => walk({ choose, numbering, limit: 3000 });
    expect(await walkBy(formulaFor(name, ['x', 'y'], numbering === 'hexagonal'))).toEqual(await walkBy(name));
  }
  const gameBy = (choose) => game({ choose, solid: 'cube', turn: 'leap', limit: 500 });
  expect(await gameBy(formulaFor(name, ['x', 'y', 'z']))).toEqual(await gameBy(name));
});

describe('traps', () => {
  const link = '#walk?trap=back&limit=30000';

  test('are listed in order, labelled, and gone to', async () => {
    const figure = await openFigure(link);
    const traps = listTraps(figure.frame.facts.traps);
    expect(traps.slice(0, 12).map(({ number }) => number)).toEqual(A323714.slice(0, 12));
    expect(JSON.stringify(callsOf(figure.frame))).toContain('2720');
    goToTrap(figure, traps[1]);
    expect(wordsOf(await rest(figure))).toMatch(/^On 2720, back to /);
    const reasons = callsOf(figure.frame).filter(([name, text]) => name === 'text' && /^move \d/.test(text));
    expect(reasons).toHaveLength(8);
  });

  test('are told apart from dead ends where the two counts differ', async () => {
    expect(deadEndsNote((await openFigure('#walk?trap=back&limit=2500')).frame.facts)).toBeUndefined();
    const { facts, result } = (await openFigure('#walk?trap=back&board=8')).frame;
    expect(facts.traps.moves.length).toBeGreaterThan(result.traps);
    expect(deadEndsNote(facts)).toBe(
      `Several traps in a row are one dead end, so these make ${result.traps} dead ends.`,
    );
  });

  test('are exported', async () => {
    const figure = await openFigure(link);
    const [name, text] = await download(figure, 'Traps: b-file');
    expect([name, ...text.split('\n', 2)]).toEqual(['b323714.txt', '1 2084', '2 2720']);
    expect((await download(figure, 'Traps: CSV'))[1].split('\n', 2)).toEqual(['move,number,x,y', '2015,2084,10,23']);
  });
});

test('a board of hexagons has no numbers in the corners of its bounds', async () => {
  const figure = await openFigure('#walk?numbering=hexagonal&board=2&base=0');
  const numbers = await figure.ask('numbers', { low: [-1, -1], high: [1, 1] });
  expect([...numbers]).toEqual([-1, 5, 6, 4, 0, 1, 3, 2, -1]);
});
