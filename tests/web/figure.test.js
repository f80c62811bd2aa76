// What every kind of figure does: settings, sessions, frames and playing.

import { describe, expect, test } from 'vitest';
import { EngineLost } from '../../web/engine/connection.ts';
import { cameraOnShow, look, steer } from '../../web/figure/camera.ts';
import { withDisplay } from '../../web/figure/model.ts';
import { pause, play, positionOnShow, seek } from '../../web/figure/playback.ts';
import { askAgain, edit, isEdited, linkTo } from '../../web/figure/settings.ts';
import { readLink, writeLink } from '../../web/settings/link.ts';
import { callsOf } from '../support/drawing.js';
import {
  figureOf,
  heldEngine,
  kinds,
  load,
  openFigure,
  rest,
  schemas,
  startFigure,
  tap,
  wordsOf,
} from '../support/figure.js';
import { transcriptOf } from '../support/recording-painter.js';

const corners = '#path?from=a1&to=h8';
const pictureOf = (frame) => transcriptOf(callsOf(frame));

describe('settings', () => {
  test('what the reader sets is reported, and a default is left out', async () => {
    const figure = await openFigure('#path');
    const edits = [];
    figure.listen({ onEdit: ({ setting, value }) => edits.push([setting, value]) });
    await tap(figure, 'a1', 'h8', 'c3');
    figure.update(edit, { show: 'all' });
    figure.update(edit, { show: 'path', piece: 'Knight' });
    const changes = ['from a1', 'to h8', 'from c3', 'to null', 'show all', 'show path'];
    expect(edits.map(([setting, value]) => `${setting} ${value}`)).toEqual(changes);
    expect(['from', 'to', 'show', 'piece'].map((name) => figure.state.texts.given(name))).toEqual([
      'c3',
      null,
      null,
      null,
    ]);
  });

  test.each([
    [corners, { from: 'z9', board: '0', piece: '0,0', show: '<b>x</b>', view: '1,2', theme: 'blue' }],
    ['#walk', { preset: 'A000001', blocked: '12,345', limit: '-1', move: 'soon', start: '9e15' }],
  ])('a wrong value is named and kept, and so is the last good picture: %s', async (link, wrongValues) => {
    const figure = await openFigure(link);
    const [picture, words] = [pictureOf(figure.frame), wordsOf(figure)];
    for (const [name, value] of Object.entries(wrongValues)) {
      const good = figure.state.texts.given(name);
      figure.set({ [name]: value });
      await rest(figure);
      expect(figure.errors.map(({ setting }) => setting)).toEqual([name]);
      expect(figure.state.texts.given(name)).toBe(value);
      expect(pictureOf(figure.frame), name).toEqual(picture);
      figure.set({ [name]: good });
      expect([wordsOf(await rest(figure)), figure.errors]).toEqual([words, []]);
    }
  });

  test.each([
    ['#walk?limit=50', 'piece', 'zebra', { sessions: 2, keepsCamera: false }],
    ['#walk?limit=50', 'blocked', '10', { sessions: 2, keepsCamera: true }],
    ['#walk?limit=50', 'limit', '60', { sessions: 1, keepsCamera: true }],
    ['#walk?limit=50', 'piece', '2,1', { sessions: 1, keepsCamera: true }],
    ['#walk?limit=50', 'preset', 'A316667', { sessions: 1, keepsCamera: true }],
    ['#walk?limit=50', 'theme', 'dark', { sessions: 1, keepsCamera: true }],
    [corners, 'show', 'all', { sessions: 1, keepsCamera: true }],
    [corners, 'to', 'h7', { sessions: 2, keepsCamera: true }],
    [corners, 'board', '9', { sessions: 2, keepsCamera: false }],
    [`${corners}&board=infinite`, 'to', '90,9', { sessions: 2, keepsCamera: false }],
  ])('in %s, the role of %s=%s decides what is reset', (link, name, value, expected) => {
    const { adapt, sessions } = heldEngine();
    const figure = startFigure(link, adapt);
    figure.update(look, { x: 3, y: 3, span: 5 });
    figure.flush();
    figure.set({ [name]: value });
    figure.flush();
    const keepsCamera = !!figure.state.camera;
    expect({ sessions: sessions.length, keepsCamera }).toEqual(expected);
  });

  test('the move and the camera that a link opened on do not come back after the reader’s edit', async () => {
    const figure = await openFigure('#walk?move=100&view=10,23,7');
    figure.update(edit, { piece: 'zebra' });
    await rest(figure);
    expect([wordsOf(figure), figure.state.camera]).toEqual([expect.stringMatching(/^Trapped on 4698/), null]);
    expect([figure.state.texts.given('move'), figure.state.texts.given('view')]).toEqual([null, null]);
  });
});

describe('the author’s settings', () => {
  test('an empty text is the default, except that it turns a switch on', () => {
    const figure = startFigure('#path?piece=&board=+&view=&follow=');
    expect([figure.errors, figure.state.texts.clean('piece'), figure.state.follow]).toEqual([[], 'knight', true]);
  });

  test('come back on a reset, whatever the reader has done', async () => {
    const figure = await openFigure(`${corners}&show=all&route=3&move=2&view=3,3,6`);
    const before = [pictureOf(figure.frame), wordsOf(figure)];
    await tap(figure, 'c3');
    figure.update(edit, { show: 'practice', blocked: 'e5' });
    figure.update(steer, figure.frame.picture, { zoom: 2 });
    expect(isEdited(figure.state)).toBe(true);
    figure.reset();
    await rest(figure);
    expect([pictureOf(figure.frame), wordsOf(figure), isEdited(figure.state)]).toEqual([...before, false]);
  });

  test.each(['from=z9', 'piece=rook&board=12&to=m13'])(
    'that are wrong from the start give way to taps: %s',
    async (wrong) => {
      const figure = await tap(await openFigure(`#path?${wrong}`), 'a1', 'b3');
      expect(wordsOf(figure)).toMatch(/^a1 to b3 in 1 move/);
    },
  );

  test('a view with a height fits that rectangle on any screen', () => {
    const figure = startFigure('#walk?view=1,2,10,20');
    const spans = [
      [400, 400],
      [800, 400],
      [100, 400],
    ].map((size) => {
      figure.update(withDisplay, { size: size });
      return cameraOnShow(figure).span;
    });
    expect(spans).toEqual([20, 40, 10]);
  });
});

describe('off screen', () => {
  const holdingMemory = (sessions) => [...sessions].filter(({ remote }) => remote).length;

  /** Lists a kind's sessions. */
  function counting(open) {
    return (kind) => ({
      ...kind,
      sessions: {
        open(...args) {
          const session = kind.sessions.open(...args);
          open.add(session);
          return session;
        },
      },
    });
  }

  test.each([`${corners}&show=distances&board=300`, '#walk?trap=back&limit=90000'])(
    '%s gives its memory back, keeps its answer, and carries on as if it had not',
    async (link) => {
      const open = new Set();
      const [figure, other] = [startFigure(link, counting(open)), await openFigure(link)];
      figure.setOnScreen(false);
      const { result } = (await rest(figure)).frame;
      expect([holdingMemory(open), result]).toEqual([0, other.frame.result]);
      figure.setOnScreen(true);
      for (const one of [figure, other]) {
        one.update(seek, 5);
        one.update(look, { x: 3, y: 3, span: 9 });
        await rest(one);
      }
      expect([holdingMemory(open), figure.frame.result === result]).toEqual([1, true]);
      expect(pictureOf(figure.frame)).toEqual(pictureOf(other.frame));
    },
  );
});

describe('sessions', () => {
  test('a figure asks nothing until it is woken, and closes its session when it sleeps', async () => {
    const { adapt, sessions } = heldEngine();
    const figure = figureOf(adapt(kinds.path));
    load(figure, { from: 'a1', to: 'h8' });
    await rest(figure);
    expect(sessions).toEqual([]);
    figure.wake();
    figure.flush();
    figure.sleep();
    expect(sessions).toMatchObject([{ isClosed: true }]);
  });

  test('the answer to an earlier question is never shown', async () => {
    const { adapt, take, sessions } = heldEngine();
    const figure = startFigure(corners, adapt);
    const earlier = await take('route');
    figure.set({ to: 'b3' });
    const later = await take('route');
    earlier.answer({ verdict: 'blocked', moves: -1, squares: new Int32Array() });
    expect([figure.frame.result, wordsOf(figure)]).toEqual([undefined, 'Searching from a1 to b3. ']);
    await later.pass();
    expect(figure.frame.result).toMatchObject({ moves: 1 });
    expect(sessions.map(({ isClosed }) => isClosed)).toEqual([true, false]);
  });

  test('a fast pan has one picture under way at a time, and ends on the last', async () => {
    const { adapt, take, sessions } = heldEngine();
    const figure = startFigure('#path?board=infinite&from=0,0&show=distances', adapt);
    const first = await take('field');
    for (const x of [100, 200, 300]) await Promise.resolve(figure.update(look, { x, y: 0, span: 10 }));
    expect(sessions[0].queries).toEqual([]);
    await first.pass();
    const { low, high } = (await take('field')).args[0].cells;
    expect([low[0] < 300, high[0] > 300]).toEqual([true, true]);
  });

  test('reading a figure opens no session, and does not split what the author sets into two changes', () => {
    const { adapt, sessions } = heldEngine();
    const figure = startFigure('#walk', adapt);
    figure.flush();
    figure.set({ move: 5 });
    expect([figure.state.playhead.position, figure.frame.phase, figure.errors]).toEqual([5, 'opening', []]);
    figure.set({ piece: 'zebra' });
    expect([figure.state.playhead.position, figure.isBusy, sessions.length]).toEqual([5, true, 1]);
    figure.flush();
    expect(sessions.map(({ question }) => question.piece.text)).toEqual(['knight', 'zebra']);
  });

  test('when the engine is lost, a job’s progress goes, and so do the queries about it', async () => {
    const { status } = (await openFigure('#walk?limit=9')).frame.facts;
    const { adapt, sessions, take } = heldEngine();
    const figure = startFigure('#walk', adapt);
    await (await take('terrain')).pass();
    const run = await take('run');
    run.report({ ...status, state: 'running' });
    const trail = await take('trail');
    sessions[0].lose();
    expect([figure.frame.facts.status, run.isCancelled, trail.isCancelled]).toEqual([undefined, false, true]);
  });

  test.each([
    ['another setting', (figure) => figure.set({ to: 'b2' }), 4],
    ['being asked again', (figure) => figure.update(askAgain), 6],
  ])('a failure is shown until %s', async (_, retry, moves) => {
    const { adapt, sessions, take } = heldEngine();
    const figure = startFigure(corners, adapt);
    await take('route');
    sessions[0].fail(new EngineLost('The engine stopped.'));
    expect([figure.errors[0].message, figure.isBusy]).toEqual(['The engine stopped.', false]);
    retry(figure);
    await (await take('route')).pass();
    expect([figure.errors, figure.frame.result.moves]).toEqual([[], moves]);
  });
});

describe.each([`${corners}&show=search`, `${corners}&show=all`, '#walk?trap=back&limit=3000'])(
  'frames of %s',
  (link) => {
    const at = (position) => ({ playhead: { position, playing: false, speed: 0 } });

    test('painting changes nothing', async () => {
      const figure = await openFigure(link);
      const { state, frame } = figure;
      expect(pictureOf(frame)).toEqual(pictureOf(frame));
      await rest(figure);
      expect([figure.state === state, figure.frame === frame]).toEqual([true, true]);
    });

    test('any one can be had in any order, and is what the figure shows once it is there', async () => {
      const [figure, other] = [await openFigure(link), await openFigure(link)];
      const { state } = figure;
      const positions = [5, 0.5, 2500, 3];
      const stills = await Promise.all(positions.map((position) => figure.still(at(position))));
      expect(figure.state).toBe(state);
      for (const [index, position] of positions.entries()) {
        other.update(seek, position);
        expect(pictureOf(stills[index])).toEqual(pictureOf((await rest(other)).frame));
      }
      expect(pictureOf(stills[0])).not.toEqual(pictureOf(stills[3]));
    });
  },
);

test('a still is refused with the figure’s error, or the signal’s reason', async () => {
  await expect(startFigure('#path?from=z9').still({})).rejects.toThrow('“z9” is off the board');
  await expect(startFigure('#walk?board=3&start=10').still({})).rejects.toThrow('is off the 3×3 board');
  await expect(startFigure('#walk').still({}, AbortSignal.abort('enough'))).rejects.toBe('enough');
});

describe('playing', () => {
  test('goes at the chosen speed, stops at the end, and starts again from the beginning', async () => {
    const figure = await openFigure('#walk?limit=10&move=2');
    figure.update(edit, { speed: String(4) });
    figure.update(play, figure);
    expect([figure.tick(0.6), positionOnShow(figure)]).toEqual([true, 4]);
    figure.update(pause, figure);
    expect([figure.tick(1), figure.state.playhead.position]).toEqual([false, 4]);
    figure.update(play, figure);
    figure.tick(2);
    expect([positionOnShow(figure), figure.state.playhead.playing]).toEqual([10, false]);
    figure.update(play, figure);
    expect(positionOnShow(figure)).toBe(0);
  });

  test.each([
    ['#walk', '#walk?limit=3'],
    ['#game', '#game?rings=0'],
    ['#game?turn=leap', '#game?turn=leap&limit=3'],
  ])('a film of %s that catches up with the engine waits for it', async (link, beginning) => {
    const engine = heldEngine();
    const figure = startFigure(link, engine.adapt);
    const { status } = (await openFigure(beginning)).frame.facts;
    if (link === '#walk') await (await engine.take('terrain')).pass();
    const run = await engine.take('run');
    run.report(status);
    figure.update(edit, { speed: String(4) });
    figure.update(play, figure);
    figure.tick(60);
    expect(figure.state.playhead).toMatchObject({ position: status.moves, playing: true });
    await run.pass();
    figure.tick(1);
    expect(figure.state.playhead).toMatchObject({ position: status.moves + 4, playing: true });
  });

  test('the camera glides to where it is sent, and then rests', async () => {
    const figure = figureOf(kinds.path, { prefersStillness: false });
    figure.tick(0);
    figure.update(look, { x: 1, y: 1, span: 4 });
    const spans = [];
    while (figure.tick(1 / 60)) spans.push(figure.frame.picture.viewport.camera.span);
    expect(spans.length).toBeGreaterThan(10);
    expect(spans).toEqual(spans.toSorted((a, b) => b - a));
    expect(figure.frame.picture.viewport.camera).toEqual({ x: 1, y: 1, span: 4 });
  });

  test.each(['#walk', '#game?turn=leap'])('%s opens on its whole figure, with no glide out to it', async (link) => {
    const { kind, values } = readLink(link, schemas);
    const figure = figureOf(kinds[kind], { prefersStillness: false });
    load(figure, values);
    figure.wake();
    figure.tick(0);
    const { viewport, home } = (await rest(figure)).frame.picture;
    expect(viewport.camera).toEqual(home);
  });

  test('a camera that follows keeps up with moves that a script sets', async () => {
    const figure = figureOf(kinds.walk, { prefersStillness: false });
    load(figure, { view: '0,0,9', follow: true, move: 100 });
    figure.wake();
    await rest(figure);
    for (let move = 102; move < 200; move += 2) {
      figure.tick(1 / 60);
      figure.set({ move: move });
      (await rest(figure)).tick(1 / 60);
      const { viewport, piece } = figure.frame.picture;
      expect(Math.max(Math.abs(piece[0] - viewport.camera.x), Math.abs(piece[1] - viewport.camera.y))).toBeLessThan(4);
    }
  });

  test('a camera that follows keeps to the piece through a zoom, and lets go at a drag', async () => {
    const figure = await openFigure('#walk?move=1');
    figure.update(look, cameraOnShow(figure), { follow: true });
    figure.update(steer, figure.frame.picture, { zoom: 2 });
    expect(cameraOnShow(figure)).toMatchObject({ x: 2, y: -1 });
    figure.update(steer, figure.frame.picture, { drag: [50, 0] });
    expect(figure.state.follow).toBe(false);
  });
});

test('a link holds the settings, the move and the camera on show', async () => {
  const figure = await openFigure('#walk?piece=Zebra&move=5&view=0,0,9');
  figure.update(seek, 100);
  figure.update(steer, figure.frame.picture, { zoom: 0.5 });
  expect(writeLink(linkTo(figure))).toBe('#walk?piece=zebra&move=100&view=0,0,18,18');
  figure.update(seek, Infinity);
  figure.update(look, null);
  expect(writeLink(linkTo(figure))).toBe('#walk?piece=zebra');
});
