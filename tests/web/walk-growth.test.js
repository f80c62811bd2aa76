import { expect, test } from 'vitest';
import { trailIn, withRoomToGrow } from '../../web/kinds/walk/model.ts';
import { Viewport } from '../../web/view/viewport.ts';

/** A walk from 10,20 that has covered `bounds` in a million moves. */
const runOver = (bounds, goal, answers) => ({
  settings: { paint: 'time', piece: { leaps: [[1, 2]] } },
  answers,
  isRunning: goal !== undefined,
  status: {
    moves: 1e6,
    milestones: [
      { move: 0, bounds: { low: [10, 20], high: [10, 20] } },
      { move: 1e6, bounds },
    ],
  },
});

test('a growing walk is framed out to the next power of two from its start, on each side', () => {
  const bounds = { low: [-290, 20], high: [522, 533] };
  expect(withRoomToGrow(runOver(bounds, 1e9), bounds, Infinity)).toEqual({ low: [-502, 20], high: [522, 1044] });
});

test('a walk that has stopped, or an earlier move of it, is framed closely', () => {
  const bounds = { low: [-290, 20], high: [522, 533] };
  expect(withRoomToGrow(runOver(bounds), bounds, Infinity)).toEqual(bounds);
  expect(withRoomToGrow(runOver(bounds, 1e9), bounds, 5000)).toEqual(bounds);
});

test('on a large screen, the finer picture of a whole walk waits until the walk stops', () => {
  const bounds = { low: [-2000, -2000], high: [2000, 2000] };
  const slotsAsked = (goal, span) => {
    const slots = [];
    const latest = (_, args, { slot }) => slots.push(slot) && [{ raster: [0], linesUntil: 0 }, args];
    trailIn(runOver(bounds, goal, { latest }), new Viewport({ x: 0, y: 0, span }, 1400, 1400), 1e6);
    return slots;
  };
  expect(slotsAsked(1e9, 4100)).toEqual(['whole']);
  expect(slotsAsked(undefined, 4100)).toEqual(['whole', 'near']);
  expect(slotsAsked(1e9, 400)).toEqual(['whole', 'near']);
});
