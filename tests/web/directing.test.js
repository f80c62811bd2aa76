// What a script can do with a figure: its speed, and transitions to a move and a view.

import { describe, expect, test } from 'vitest';
import { cameraOnShow, steer } from '../../web/figure/camera.ts';
import { pause, play, positionOnShow } from '../../web/figure/playback.ts';
import { edit, viewText } from '../../web/figure/settings.ts';
import { readDestination } from '../../web/figure/transition.ts';
import { SettingError } from '../../web/settings/errors.ts';
import { readLink } from '../../web/settings/link.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { flightBetween } from '../../web/view/camera.ts';
import { figureOf, kinds, load, openFigure, rest, schemas } from '../support/figure.js';

function moving(link) {
  const { kind, values } = readLink(link, schemas);
  const figure = figureOf(kinds[kind], { prefersStillness: false });
  load(figure, values);
  figure.wake();
  return figure;
}

const send = (figure, options) => figure.animateTo(readDestination(figure.kind.schema, options));
const shown = (figure) => viewText(figure, figure.state.glide ?? cameraOnShow(figure));

describe('speed', () => {
  test.each([
    ['Auto', 'auto'],
    ['4/s', 4],
    ['0,5', 0.5],
    ['1,500', 1500],
    ['.25', 0.25],
  ])('%s is %s', (text, speed) => expect(readOptions(schemas.space, { speed: text }).speed).toBe(speed));

  test.each(['0', '-1', 'fast', '2.000'])('%s is refused', (speed) =>
    expect(() => readOptions(schemas.path, { speed })).toThrow('is not a speed'),
  );

  test('the menu edits the setting, which outlasts a new question and stops no film', async () => {
    const figure = await openFigure('#walk?speed=7');
    const edits = [];
    figure.listen({ onEdit: (change) => edits.push(change) });
    figure.update(play, figure);
    figure.tick(1);
    figure.update(edit, { speed: '30' });
    figure.tick(1);
    expect([positionOnShow(figure), edits]).toEqual([37, [{ setting: 'speed', value: 30 }]]);
    figure.update(edit, { piece: 'zebra' });
    expect(figure.state.playhead.speed).toBe(30);
    figure.reset();
    expect(figure.state.playhead.speed).toBe(7);
  });
});

describe('a transition', () => {
  test.each([
    ['#path?from=a1&to=h8&view=3,3,8', 2, '3,3,2', 4, '3,3,4'],
    ['#walk?move=0&view=0,0,10', 1001, '0,0,40', 500, '0,0,20'],
    ['#game?rings=9&move=101&view=0,0,16', 0, '0,0,4', 50, '0,0,8'],
    ['#space?rings=4&move=0&view=10,0,1', 41, '-50,40,4', 20, '-20,20,2'],
  ])('on %s waits for the answer, and arrives on time', async (link, move, view, midway, midView) => {
    const figure = moving(link);
    const trip = send(figure, { move, view, seconds: 2 });
    expect(figure.tick(5)).toBe(false);
    (await rest(figure)).tick(1);
    expect([positionOnShow(figure), shown(figure)]).toEqual([midway, midView]);
    figure.tick(1);
    await trip;
    expect([figure.state.playhead, shown(figure)]).toEqual([{ position: move, playing: false, speed: 0 }, view]);
  });

  test('tells no story, and shows single choices only if it is slow', async () => {
    const setOut = async (move) => {
      const figure = await rest(moving('#walk?move=0'));
      send(figure, { move, seconds: 2 });
      figure.tick(0.01);
      const { facts, caption } = (await rest(figure)).frame;
      return [!!facts.scene.isNarrated, !!caption.chips?.length];
    };
    expect([await setOut(2), await setOut(2000)]).toEqual([
      [false, true],
      [false, false],
    ]);
  });

  test.each([
    ['pausing', (figure) => figure.update(pause, figure), 50],
    ['a drag', (figure) => figure.update(steer, figure.frame.picture, { drag: [0, 0] }), 50],
    ['setting the move', (figure) => figure.set({ move: 7 }), 7],
  ])('ends where it is at %s', async (_, takeOver, position) => {
    const figure = await rest(moving('#walk?move=0&view=0,0,10&speed=3'));
    const trip = send(figure, { move: 101, view: [0, 0, 40], seconds: 2 });
    figure.tick(1);
    takeOver(figure);
    await trip;
    figure.tick(5);
    expect([figure.state.playhead, shown(figure)]).toEqual([{ position, playing: false, speed: 3 }, '0,0,20']);
  });

  test('finishes what the last one left, and goes on through new marks', async () => {
    const figure = await rest(moving('#walk?move=0'));
    const first = send(figure, { move: 9, view: '1,1,9' });
    figure.tick(0.2);
    send(figure, { move: null });
    figure.set({ marks: '1' });
    await first;
    figure.tick(9);
    expect([positionOnShow(figure), shown(figure)]).toEqual([2015, '1,1,9']);
  });

  test.each([
    ['under reduced motion', () => openFigure('#walk'), () => {}],
    ['off screen', () => moving('#walk'), (figure) => figure.setOnScreen(false)],
    ['when removed', () => moving('#walk'), (figure) => figure.sleep()],
    ['with a wrong setting', () => moving('#walk?piece=cat'), (figure) => figure.tick(0)],
  ])('jumps %s', async (_, open, then) => {
    const figure = await open();
    const trip = send(figure, { move: 9, view: '1,1,9' });
    then(figure);
    await trip;
    expect([positionOnShow(figure), shown(figure)]).toEqual([9, '1,1,9']);
  });

  test.each([[{ move: -1 }], [{ view: 'near' }], [{ seconds: -1 }], [{ moves: 1 }], [12], [null]])(
    'refuses %j',
    (options) => expect(() => readDestination(schemas.walk, options)).toThrow(SettingError),
  );

  test('draws back between two far places', () => {
    const at = (share) => flightBetween({ x: 0, y: 0, span: 10 }, { x: 1e6, y: 0, span: 10 }, share);
    expect(at(0.5).span).toBeGreaterThan(5e5);
    expect(at(1)).toEqual({ x: expect.closeTo(1e6), y: 0, span: expect.closeTo(10) });
  });
});
