import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game, SettingError, walk } from '../../dist/engine.js';
import { Refusal } from '../../web/settings/errors.ts';
import { candidateNames, readFormula, termNames } from '../../web/settings/formula.ts';
import { readLink, writeLink } from '../../web/settings/link.ts';
import { tidy } from '../../web/settings/text.ts';
import { expectRefusal, rejectionOf, termsOf } from '../support/engine.js';
import { schemas } from '../support/figure.js';
import { NoValue, plainValue, textOf, trees } from '../support/formula-oracle.js';

const valueAtStart = async (terms) => (await termsOf({ terms, limit: 0 }))[0];

describe('arithmetic', () => {
  test.each(
    Object.entries({
      '-2^2': -4,
      '2^3^2': 512,
      '-7/2': -4,
      '7/-2': -4,
      '-7%3': 2,
      '7%-3': -2,
      '0^0': 1,
      '2*-3': -6,
      '(-1)^(2^53)': 1,
      '-(2^53)': -(2 ** 53),
      9007199254740992: 2 ** 53,
      'not 1 = 2': 1,
      'not 0 and 0': 0,
      '1 or 0 and 0': 1,
      '2 and 3': 1,
      '0 and 1/0': 0,
      '7 or 1/0': 1,
      '(1 < 2) < 2': 1,
      'gcd(-12, 18, 0)': 6,
      'digitsum(-409)': 13,
      'prime(-7) + prime(0) + prime(1) + divisors(0) + divisors(-4)': 0,
      // The largest prime below 2^53 (OEIS A014234).
      'prime(2^53 - 111)': 1,
      'divisors(2^53)': 54,
    }),
  )('%s is %d', async (formula, value) => {
    expect(await valueAtStart(formula)).toBe(value);
  });

  test.each([
    '2×3 − 1 == 5',
    'ABS(-N) AND Not X',
    '（２＊＊３）÷８',
    '“3² mod 8”',
    '1e3 ≥ 1000\n',
    '2 => 2 and 3 => 2 and not 1 => 2',
    '2 =< 2 and 1 =< 2 and not 3 =< 2',
    '\u200b+1',
    '1\u2009000 <> 999',
  ])('“%s” is read as it was meant', async (typed) => expect(await valueAtStart(typed)).toBe(1));

  test.each([
    ['1/(n-1)', 'divides by zero'],
    ['1%x', 'divides by zero'],
    ['2^-n', 'has a negative exponent'],
    ['2^53+n', 'passes ±2^53'],
    ['2^32*2^32', 'passes ±2^53'],
    ['9^9^9', 'passes ±2^53'],
  ])('%s %s', (formula, problem) => expectRefusal(valueAtStart(formula), 'terms', problem, 'on move 0'));

  test('random formulas, however they are typed, have the plain oracle’s values', async () => {
    const edges = fc.constantFrom(2n ** 53n, 2n ** 53n - 1n, 94906266n, 2n ** 32n, 53n);
    const constants = fc.oneof({ weight: 6, arbitrary: fc.bigInt(0n, 9n) }, edges);
    const facts = { n: 17, x: -2, y: 2, z: 0, move: 0 };
    const seen = new Set();
    const agrees = async (tree, picks) => {
      const terms = textOf(tree, (count) => picks.next().value % count);
      fc.pre(terms.length <= 500);
      const values = termsOf({ terms, start: facts.n, limit: 0 });
      let expected;
      try {
        expected = Number(plainValue(tree, facts));
      } catch (error) {
        if (!(error instanceof NoValue)) throw error;
        seen.add(error.message);
        return expectRefusal(values, 'terms', error.message);
      }
      expect(await values).toEqual([expected]);
    };
    await fc.assert(fc.asyncProperty(trees(termNames, constants), fc.infiniteStream(fc.nat(5)), agrees), {
      numRuns: 1000,
    });
    expect(seen.size).toBe(3);
  });
});

describe('mistakes', () => {
  test.each([
    ['abs(n-fro)', '“fro” at character 7', 'one of n, x'],
    ['sqrt(n)', '“sqrt” at character 1', 'one of abs, min'],
    ['n; abs(n', 'ends too soon', '“)”'],
    ['n; n +* 2', '“*” at character 7', 'a number, a name'],
    ['1 < n < 9', '“<” at character 7', 'do not chain'],
    ['2n', '“n” at character 2', 'an operator'],
    ['2(n+1)', '“(” at character 2', 'To multiply'],
    ['|x|+|y|', '“|” at character 1', 'abs(x)'],
    ['!prime(n)', '“!” at character 1', 'not a'],
    ['n < 1,000', '“,” at character 6', 'thousands with no comma'],
    ['n%2 = 0 & x > 0', '“&” at character 9', 'write “and”'],
    ['mod(n,2)', '“mod” at character 1', 'a%b'],
    ['n / 1.5', '“1.5”', 'a whole number'],
    ['max(n, 1,000)', '“000”', 'thousands'],
    ['max(n)', '“)” at character 6', 'a second value'],
    ['abs(n, 1)', '“,” at character 6', '“)”'],
    ['1 + not n', '“not”', '“(” before not'],
    ['9007199254740993', 'character 1', 'up to 2^53'],
    ['k', '“k” at character 1', 'one of n'],
    ['constructor(1)', '“constructor”', 'one of abs'],
    ['n 😀', '“😀” at character 3', 'an operator'],
    ['lowst', 'is not one of lowest', 'nor a formula'],
    [Array(13).fill('n').join(';'), 'too many', '12'],
    [`n${'+1'.repeat(250)}`, 'too long', '500'],
  ])('choose=%s', (choose, ...words) => expectRefusal(walk({ choose }), 'choose', ...words));

  test('terms has fewer names, and only takes one formula', async () => {
    await expectRefusal(walk({ terms: 'crowd' }), 'terms', 'one of n, x, y, z, move.');
    await expectRefusal(walk({ only: 'n; x' }), 'only', '“;” at character 2');
  });

  test('a formula with no value names the move, unless the limit comes first', async () => {
    await expectRefusal(walk({ only: '1/(5-move) + 1' }), 'only', 'divides by zero on move 5');
    expect(await walk({ only: '1/(5-move) + 1', limit: 4 })).toMatchObject({ outcome: 'limit', moves: 4 });
    const leaping = { turn: 'leap', players: 'knight', choose: '1/(x*y*(z+2)+z+2)' };
    await expectRefusal(game({ ...leaping, solid: 'cube' }), 'choose', 'on move 1, where n is ');
  });

  test('any text is read or refused, and what is read is a formula that the engine runs', async () => {
    const tokens = fc.constantFrom(
      ...'n x 1 2 0 ( ( ) ) , ; + - * / ^ < = ! ² . e not and or abs max $ \\'.split(' '),
      ' ',
    );
    const texts = fc.oneof(
      fc.array(tokens, { maxLength: 7 }).map((all) => all.join('')),
      fc.string({ unit: 'binary' }),
    );
    const read = new Set();
    const isReadOrRefused = (text) => {
      try {
        readFormula(tidy(text), candidateNames);
        read.add(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    };
    fc.assert(fc.property(texts, isReadOrRefused), { numRuns: 10_000 });
    expect(read.size).toBeGreaterThan(30);
    for (const only of read)
      await walk({ only, limit: 2 }).catch((error) => expect(error).toBeInstanceOf(SettingError));
  });

  test.each([
    `${'('.repeat(249)}7${')'.repeat(249)}`,
    `${'-'.repeat(498)}7`,
    `7${'^1'.repeat(249)}`,
    `7*1${'²'.repeat(497)}`,
  ])('the deepest formulas fit the stack', async (formula) => expect(await valueAtStart(formula)).toBe(7));
});

describe('the slowest formulas hear Cancel', () => {
  const slow = Array(20).fill('divisors(2^53-111+0*n)').join('+');
  const piece = '1,2+1,3+1,4+2,3+2,5+3,4+1,5+1,6';
  test.each([
    ['a walk', (job) => walk({ piece, choose: slow }, job)],
    ['its terms', (job) => termsOf({ trap: 'back', terms: slow }, job)],
    ['leaping players', (job) => game({ turn: 'leap', players: `1000*${piece}`, only: `0*(${slow})` }, job)],
    ['in a solid', (job) => game({ turn: 'leap', solid: 'cube', players: '1,2,3+2,3,4', choose: slow }, job)],
  ])('%s', async (_, start) => {
    // The engine shares this thread, so the timer can only fire between two of its slices.
    expect((await rejectionOf(start({ signal: AbortSignal.timeout(30) }))).name).toBe('TimeoutError');
  });
});

describe('links', () => {
  const valuesIn = (link) => readLink(link, schemas).values;

  test('write a space as %20 and a plus as %2B, and never end in a bracket', () => {
    const values = { choose: 'x + y; abs(n)', piece: 'knight+ferz', only: 'not prime(n)' };
    const link = writeLink({ kind: 'walk', values });
    expect(link).toBe('#walk?choose=x%20%2B%20y;%20abs%28n%29&piece=knight+ferz&only=not%20prime%28n%29');
    expect(valuesIn(link)).toEqual({ ...values, piece: 'knight ferz' });
  });

  test('read a bare plus as a plus', () => {
    expect(valuesIn('#game?terms=x+y&only=n+1').terms).toBe('x+y');
  });

  test('keep a last bracket unless it spoils them', () => {
    const endings = ['abs(n)', 'abs(n))', 'abs(n).', 'n)'];
    expect(endings.map((text) => valuesIn(`#walk?choose=${text}`).choose)).toEqual(['abs(n)', 'abs(n)', 'abs(n)', 'n']);
  });
});
