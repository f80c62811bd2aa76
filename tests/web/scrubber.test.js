import { expect, test } from 'vitest';
import { scrubberScale } from '../../web/element/controls.ts';

const length = 999_999;

test('a logarithmic scrubber gives each tenfold of moves the same room', () => {
  const { positionAt } = scrubberScale(0, length, true);
  expect([0, 1, 2, 3, 6].map((sixths) => positionAt((length * sixths) / 6))).toEqual([0, 9, 99, 999, length]);
});

test.each([1, 2, 500, length - 2, length - 1])('from move %i, an arrow key goes one move either way', (position) => {
  const { value, positionAt } = scrubberScale(position, length, true);
  expect(value).toBeGreaterThan(0);
  expect(value).toBeLessThan(length);
  expect([positionAt(value - 1), positionAt(value + 1)]).toEqual([position - 1, position + 1]);
});
