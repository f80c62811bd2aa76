import { expect, test } from 'vitest';
import { DraftResolution } from '../../web/view/canvas-painter.ts';

function ratiosAfter(waits, finest = 3) {
  const pace = new DraftResolution();
  let now = 0;
  return waits.map((wait) => {
    now += wait;
    return pace.ratioAt(now, finest);
  });
}

test('slow frames make drafts coarser, down to a floor, and quick ones finer again', () => {
  expect(ratiosAfter([0, 200, 200, 200, 200, 40, 16, 16])).toEqual([1.5, 1, 0.7, 0.5, 0.5, 0.5, 0.7, 1]);
});

test('a rest is no slow frame, and a draft is never finer than the screen', () => {
  expect(ratiosAfter([0, 5000, 5000, 5000], 1)).toEqual([1, 1, 1, 1]);
});
