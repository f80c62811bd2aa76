// Gets figures ready for paper. A browser prints as soon as `beforeprint` returns, so nothing here may wait.

import { finishBlockingWork } from '../engine/session.ts';
import { captioned } from '../figure/caption.ts';
import { Figure } from '../figure/figure.ts';
import { type FigureState, withDisplay, wordsInSight } from '../figure/model.ts';
import { Director, type Step } from '../figure/step.ts';
import type { Values } from '../settings/setting-texts.ts';
import { CanvasRefused, canvasPainter } from '../view/canvas-painter.ts';
import type { Palette } from '../view/palette.ts';
import type { Size } from '../view/viewport.ts';
import { paintOnBackground } from './canvas.ts';

/** The longest that printing waits for a figure's engine. */
const printMs = 1000;

/** Fetches the answers that the figure lacks without yielding. */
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

/** The size of a step's printed picture in CSS pixels, and the dots to each of them. */
const stepSize: Size = [320, 320];
const stepResolution = 2;

function wordsInPrint({ errors: [error], state, frame }: Figure): string {
  const { authored, hasOwn } = wordsInSight(state.settings.caption, frame);
  const { headline, detail } = captioned(frame.caption, authored, hasOwn);
  return error?.message ?? [headline, detail].filter(Boolean).join('. ');
}

/** Draws where a step ends, with its words. It uses a figure of its own, so that the one on show is not disturbed. */
export function printedStep({ kind, colours }: FigureState, own: Values, step: Step, palette: Palette): HTMLElement {
  const figure = new Figure(kind);
  figure.set(own);
  void figure.animateTo({ ...new Director(figure).cue(step), seconds: 0 });
  figure.update(withDisplay, { size: stepSize, resolution: stepResolution, colours, lack: kind.graphics?.lack() });
  completeAtOnce(figure);

  const box = document.createElement('figure');
  const canvas = box.appendChild(document.createElement('canvas'));
  const words = Object.assign(box.appendChild(document.createElement('figcaption')), { dir: 'auto' });
  const { picture } = figure.frame;
  try {
    paintOnBackground(picture, canvasPainter(canvas, picture.viewport, stepResolution), palette);
    words.textContent = wordsInPrint(figure);
  } catch (error) {
    if (!(error instanceof CanvasRefused)) throw error;
    words.textContent = error.message;
  } finally {
    figure.sleep();
  }
  return box;
}
