// Figures as Node.js can hold them: the real engine, and no DOM.

import { onTestFinished } from 'vitest';
import { Figure } from '../../web/figure/figure.ts';
import { tap as tapSquare } from '../../web/figure/input.ts';
import { withDisplay } from '../../web/figure/model.ts';
import { allValues } from '../../web/figure/settings.ts';
import { gameKind } from '../../web/kinds/game/plane/index.ts';
import { spaceKind } from '../../web/kinds/game/solid/index.ts';
import { pathKind } from '../../web/kinds/path/index.ts';
import { walkKind } from '../../web/kinds/walk/index.ts';
import { waveKind } from '../../web/kinds/wave/index.ts';
import { readLink } from '../../web/settings/link.ts';

export const kinds = { path: pathKind, walk: walkKind, game: gameKind, space: spaceKind, wave: waveKind };
export const schemas = Object.fromEntries(Object.values(kinds).map(({ name, schema }) => [name, schema]));

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** Waits until a figure has all of its answers from the engine. */
export async function rest(figure) {
  do {
    await nextTask();
    // The engine answers a tap's own small query in its next task, though no frame waits for it.
    await nextTask();
  } while (figure.isBusy);
  return figure;
}

/** A figure whose reader prefers reduced motion, so that what they ask for is shown at its end. */
export function figureOf(kind, { prefersStillness, ...options } = {}) {
  return forTest(new Figure(kind, options), prefersStillness);
}

export function forTest(figure, prefersStillness = true) {
  figure.update(withDisplay, { prefersStillness });
  onTestFinished(() => figure.sleep());
  return figure;
}

export const load = (figure, values) => figure.set(allValues(figure.kind, values));

/** The figure that a link opens, awake. `adapt` may change its kind. */
export function startFigure(link, adapt = (kind) => kind) {
  const { kind, values } = readLink(link, schemas);
  const figure = figureOf(adapt(kinds[kind]));
  load(figure, values);
  figure.wake();
  return figure;
}

export const openFigure = (link) => rest(startFigure(link));

/** The caption as one line. */
export const wordsOf = ({ frame: { caption } }) => `${caption.headline}. ${caption.detail ?? ''}`;
export const chipsOf = ({ frame: { caption } }) => (caption.chips ?? []).map(({ text }) => text);

export const actionsOf = ({ frame }) =>
  [frame.caption.actions, frame.controls?.card?.actions, frame.controls?.tool].flat().filter(Boolean);

/** Runs the action with an id, which must be on offer. */
export async function press(figure, id, actions = actionsOf(figure)) {
  const action = actions.find((one) => one.id === id && !one.disabled);
  if (!action) throw new Error(`“${id}” is not on offer.`);
  await figure.update(action.run, figure);
  return rest(figure);
}

/** `'b1'` or `[1, 0]`. */
export const squareOf = (name) => (Array.isArray(name) ? name : [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1]);

export async function tap(figure, ...squares) {
  for (const square of squares) {
    figure.gesture(tapSquare, squareOf(square));
    await rest(figure);
  }
  return figure;
}

/**
 * Puts the test in the engine's place. `adapt` gives a kind whose sessions only list what they are asked, in
 * `sessions`. Each query has the `answer` and `report` that would be called, and `pass()`, which lets the real engine
 * answer it.
 */
export function heldEngine() {
  const sessions = [];
  const open = (kind) => (question, listener) => {
    const real = kind.sessions.open(question, listener);
    const held = { question, fail: listener.onFailure, lose: listener.onLoss, queries: [], isClosed: false };
    sessions.push(held);
    return {
      ask(method, args, answer, report) {
        const pass = () => new Promise((resolve) => real.ask(method, args, (value) => resolve(answer(value))));
        const query = { method, args, answer, report, pass, isCancelled: false };
        held.queries.push(query);
        return () => Object.assign(query, { isCancelled: true });
      },
      release() {},
      close() {
        held.isClosed = true;
        real.close();
      },
    };
  };

  /** Takes the first query of a method that the newest session holds. */
  async function take(method) {
    await nextTask();
    const { queries } = sessions.at(-1);
    const index = queries.findIndex((query) => query.method === method);
    if (index < 0) throw new Error(`“${method}” was not asked.`);
    return queries.splice(index, 1)[0];
  }

  return { sessions, take, adapt: (kind) => ({ ...kind, sessions: { open: open(kind) } }) };
}
