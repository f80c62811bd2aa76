import { finishBlockingWork } from '../engine/session.ts';
import type { Figure } from '../figure/figure.ts';

const printMs = 1000;

/** Gets what the figure lacks without yielding, since a browser prints as soon as `beforeprint` returns. */
export function completeAtOnce(figure: Figure): void {
  if (figure.isComplete || figure.frame.work?.isCostly) return;
  figure.wake(true);
  const work = (deadline: number) => {
    figure.flush();
    finishBlockingWork(deadline);
  };
  const deadline = performance.now() + printMs;
  while (figure.isBusy && performance.now() < deadline) work(deadline);
  // A job that outlasts the deadline may only now have something to show, and its picture is quickly made.
  work(performance.now() + printMs / 4);
}
