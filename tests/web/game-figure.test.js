import { describe, expect, test } from 'vitest';
import { game, gameBoard } from '../../dist/engine.js';
import { withDisplay } from '../../web/figure/model.ts';
import { play, positionOnShow, seek } from '../../web/figure/playback.ts';
import { scoreOf } from '../../web/kinds/game/common/words.ts';
import { callsOf } from '../support/drawing.js';
import {
  actionsOf,
  chipsOf,
  heldEngine,
  openFigure,
  press,
  rest,
  startFigure,
  tap,
  wordsOf,
} from '../support/figure.js';
import { publishedGames } from '../support/published-games.js';

const termsOf = (id) => publishedGames.find((published) => published.id === id).terms.split(' ');
const headlineOf = ({ frame }) => frame.caption.headline;

async function headlineAt(figure, move) {
  figure.update(seek, move);
  return headlineOf(await rest(figure));
}

describe('a placing game', () => {
  test('tells each move as the published terms have it', async () => {
    const figure = await openFigure('#game?base=0');
    const terms = ['A392177', 'A392178'].map(termsOf);
    for (let move = 1; move <= 40; move++) {
      const [player, piece] = [(move - 1) % 2, Math.floor((move - 1) / 2)];
      expect(await headlineAt(figure, move)).toBe(`Player ${player + 1} takes ${terms[player][piece]}`);
    }
  });

  test('ends with each player’s share, and the function’s result', async () => {
    const figure = await openFigure('#game?rings=1');
    expect(wordsOf(figure)).toMatch(/^Red and black knights\. .* no rival attacks\. The board has 3×3 squares\.$/);
    // Of the squares 0 to 8, A392177 has three and A392178 four.
    expect(chipsOf(figure)).toEqual(['Knight 33.3%', 'Knight 44.4%']);
    expect(figure.frame.result).toEqual(await game({ rings: 1 }));
  });

  test.each(['diamond', 'zigzag', 'hexagonal'])('says nothing of a square past the rings of %s', async (numbering) => {
    const figure = await tap(await openFigure(`#game?numbering=${numbering}&rings=3`), [3, 3]);
    expect(figure.frame.controls.card).toBeUndefined();
    const numbers = callsOf(figure.frame).filter(([name]) => name === 'text');
    expect(numbers).toHaveLength({ diamond: 25, zigzag: 10, hexagonal: 37 }[numbering]);
  });

  test('with a rider that runs far ahead, it has the function’s result as its rings are raised', async () => {
    const rules = { players: 'queen/wazir', fears: '1/0' };
    const figure = await openFigure('#game?players=queen/wazir&fears=1/0&rings=20');
    figure.set({ rings: '300' });
    expect((await rest(figure)).frame.result).toEqual(await game({ ...rules, rings: 300 }));
    expect(figure.frame.result.outcome).toBe('settled');
  });

  test('names a one-way leap with its sign, and a long list of them as a drawn piece', async () => {
    const figure = await openFigure('#game?players=>-2,1/>1,2+>2,1+>-1,3&rings=0');
    expect(chipsOf(figure)).toEqual(['>(-2,1) 100.0%', 'Drawn 0.0%']);
  });

  test('a lone player is told of no rival', async () => {
    expect(wordsOf(await openFigure('#game?players=knight&rings=1'))).toContain('It has no attacks to avoid');
  });

  test('speaks of tints only where it shows them', async () => {
    expect(wordsOf(await openFigure('#game?move=3'))).toContain('tinted');
    expect(wordsOf(await openFigure('#game?move=30000'))).not.toContain('tinted');
  });

  test('a tap says who took a square and when, or which pieces kept each player off it', async () => {
    const figure = await openFigure('#game?base=0');
    const cardOn = async (square) => (await tap(figure, square)).frame.controls?.card?.text;
    expect(await cardOn([-1, 0])).toBe('5 at (-1, 0): taken by player 1 on move 5');
    // (0, -1) is a knight's move from (1, 1) and (-1, 1), which are 2 and 4.
    expect(await cardOn([0, -1])).toMatch(
      /^7 at \(0, -1\): nobody takes it\. Kept off: player 1 by the pieces? on 4\b.*; player 2 by the pieces? on 2\b/,
    );
    expect(await cardOn([0, -1])).toBeUndefined();
    figure.update(seek, 2);
    expect(await cardOn([-1, 0])).toContain('to be taken by player 1 on move 5');
    expect(await cardOn([0, -1])).toContain('on 2 (from move 3)');
  });

  test.each([
    ['players=antelope/zebra/zebra/camel', 'Safari'],
    ['players=3*knight', 'Three knights'],
    ['players=knight/zebra', 'Knight and zebra'],
    ['players=ferz/wazir/ferz', 'Two ferzes and wazir'],
    ['players=2*1,5', 'Two (1,5) leapers'],
    ['players=giraffe/camel/dabbaba/zebra/alfil', 'Giraffe, camel and 3 more'],
    ['players=2*knight+camel+zebra+giraffe', 'Two players'],
  ])('with %s is called “%s”', async (query, title) => {
    expect(headlineOf(await openFigure(`#game?rings=2&${query}`))).toBe(title);
  });

  test('in a host’s colours is not called red and black', async () => {
    const figure = await openFigure('#game?rings=2');
    figure.update(withDisplay, { colours: [0x112233, 0x445566] });
    expect(headlineOf(await rest(figure))).toBe('Two knights');
  });

  test('a card gives the reason of each of 16 players, and knows how far down its square lies', async () => {
    const figure = await openFigure('#game?players=16*knight&rings=4&view=0,0,9');
    const index = (await gameBoard({ players: '16*knight', rings: 4 })).lastIndexOf(0);
    const [x, y] = [(index % 9) - 4, Math.floor(index / 9) - 4];
    const { card } = (await tap(figure, [x, y])).frame.controls;
    const clauses = card.text.split('Kept off: ')[1].split('; ');
    const ranges = clauses.flatMap((clause) => [...clause.split(' by ')[0].matchAll(/(\d+)(?:–(\d+))?/g)]);
    const players = ranges.flatMap(([, first, last = first]) =>
      Array.from({ length: last - first + 1 }, (_, step) => Number(first) + step),
    );
    expect(players.sort((a, b) => a - b)).toEqual(Array.from({ length: 16 }, (_, player) => player + 1));
    const [width, height] = figure.state.size;
    expect(card.y).toBeCloseTo(height / 2 - (y * width) / 9);
  });

  test('of the usual size never makes Cancel the main action', async () => {
    const engine = heldEngine();
    const figure = startFigure('#game', engine.adapt);
    const { facts } = (await openFigure('#game')).frame;
    (await engine.take('run')).report({ ...facts.status, state: 'running' });
    expect(actionsOf(figure).map(({ id, isPrimary }) => [id, !!isPrimary])).toEqual([['cancel', false]]);
  });

  test('far out it is one image, and close up each square has its number', async () => {
    const namesOf = async (link) => callsOf((await openFigure(link)).frame).map(([name]) => name);
    expect((await namesOf('#game')).filter((name) => name === 'image' || name === 'text')).toEqual(['image']);
    const closeUp = await namesOf('#game?view=400,400,7');
    expect(closeUp.filter((name) => name === 'text').length).toBeGreaterThanOrEqual(49);
    expect(closeUp).not.toContain('image');
  });

  test('its film holds to single moves for five seconds, then eases out to the whole board', async () => {
    const figure = await openFigure('#game');
    figure.update(play, figure);
    const spans = [];
    for (let tenths = 1; figure.state.playhead.playing; tenths++) {
      figure.tick(0.1);
      spans.push((await rest(figure)).frame.picture.home.span);
      if (tenths === 50) expect(positionOnShow(figure)).toBeLessThan(8);
    }
    expect(spans).toEqual(spans.toSorted((a, b) => a - b));
    expect(spans[0]).toBeLessThan(12);
    expect(spans.at(-1)).toBeCloseTo(1001);
  });

  test('it settles 4,000 rings unasked, and the rest when told to go on', async () => {
    const figure = await openFigure('#game?rings=4100');
    expect(wordsOf(figure)).toBe('Paused. It has got as far as 8,001×8,001 squares. The whole board is 8,201×8,201.');
    expect(figure.frame.result).toBeUndefined();
    await press(figure, 'go-on');
    expect(figure.frame.result).toEqual(await game({ rings: 4100 }));
  });

  test('at the memory limit, it keeps what was settled on show', async () => {
    const engine = heldEngine();
    const figure = startFigure('#game?rings=3000', engine.adapt);
    const { facts } = (await openFigure('#game?rings=20')).frame;
    (await engine.take('run')).answer({ ...facts.status, state: 'memory' });
    expect(wordsOf(figure)).toBe('Stopped at the memory limit. It got as far as 41×41 squares.');
    expect(figure.frame.result).toMatchObject({ outcome: 'limit', reason: 'memory', rings: 20 });
    expect([figure.frame.picture.board.high, actionsOf(figure)]).toEqual([[20, 20], []]);
  });

  test('Cancel keeps the rings so far, and offers to go on', async () => {
    const figure = startFigure('#game?rings=50000');
    await rest(figure);
    figure.update(actionsOf(figure)[0].run, figure);
    await expect.poll(() => figure.frame.facts.status.rings, { interval: 1 }).toBeGreaterThan(4000);
    expect(headlineOf(figure)).toBe('Placing pieces');
    expect(actionsOf(figure)).toMatchObject([{ id: 'cancel', isPrimary: true }]);
    await press(figure, 'cancel');
    expect(headlineOf(figure)).toBe('Paused');
    expect(figure.frame.facts.status.rings).toBeLessThan(50_000);
    expect(actionsOf(figure).map(({ id }) => id)).toEqual(['go-on']);
  });
});

describe('a leaping game', () => {
  // A338288 has 4,000 terms and ends on 3606; A338289 has 1,880 and ends on 4242.
  const second = 'Player 2 is trapped on 4242 after 1,879 moves.';

  test('says who is trapped when, and who lasts longest', async () => {
    expect(wordsOf(await openFigure('#game?turn=leap'))).toBe(
      `Player 1 lasts longest. ${second} Player 1 is trapped on 3606 after 3,999 moves.`,
    );
  });

  test('tells of a trap only once it has happened', async () => {
    expect(wordsOf(await openFigure('#game?turn=leap&move=3000'))).not.toContain('trapped');
    expect((await openFigure('#game?turn=leap&move=4000')).frame.caption.detail).toBe(second);
  });

  test('tells each leap as the published terms have it', async () => {
    const figure = await openFigure('#game?turn=leap');
    const terms = ['A338288', 'A338289'].map(termsOf);
    for (let move = 0; move < 30; move++) {
      const term = terms[move % 2][Math.floor(move / 2) + 1];
      expect(await headlineAt(figure, move)).toBe(`Next, player ${(move % 2) + 1} leaps to ${term}`);
    }
  });

  test('of many names the first and the last to be trapped, and counts the rest', async () => {
    // The other players start on all eight squares that the first could reach, the highest of which is 24.
    expect((await openFigure('#game?turn=leap&players=24*knight&opening=apart')).frame.caption.detail).toMatch(
      /^Player 1 is trapped on 1 after 0 moves\. Then 22 more players are trapped\. Player \d+ is trapped on/,
    );
  });

  test('of one knight is the classic walk', async () => {
    expect(headlineOf(await openFigure('#game?turn=leap&players=knight'))).toBe('Trapped on 2084');
  });

  test('at its limit calls nobody trapped', async () => {
    expect(wordsOf(await openFigure('#game?turn=leap&limit=100'))).toBe(
      'Stopped after 100 moves. Two players could go on.',
    );
  });

  test('draws each trail in its player’s colour', async () => {
    const figure = await openFigure('#game?turn=leap&limit=5');
    figure.update(withDisplay, { colours: [0x112233, 0x445566] });
    const trails = callsOf((await rest(figure)).frame).filter(([name]) => name === 'lines');
    expect(trails.map(([, ends, colour]) => [ends.length / 4, colour])).toEqual([
      [3, '#112233'],
      [2, '#445566'],
    ]);
  });
});

test.each([
  ['rings=2&choose=primes&terms=x', 'Not in use while the players place: choose, terms.'],
  ['turn=leap&fears=all&move=3', 'Not in use while the players leap: who avoids whom (fears).'],
  ['turn=leap&limit=9&choose=primes', 'leaps to the lowest prime'],
  ['turn=leap&limit=9&only=n>2', 'if “n>2” holds'],
  ['turn=leap&opening=apart&base=0', 'They start apart. The squares are numbered from 0.'],
  ['preset=thatch&rings=2', 'Player 1 avoids attacks by 2; 2 by 3; 3 by 1 and 2.'],
])('the caption of %s says “%s”', async (query, words) => {
  expect(wordsOf(await openFigure(`#game?${query}`))).toContain(words);
});

test('a placing game is the same whatever formulas its figure keeps', async () => {
  expect((await openFigure('#game?rings=5&choose=-n&only=0&terms=1/0')).frame.result).toEqual(await game({ rings: 5 }));
});

test('a preset’s setting that is not in use goes unmentioned', async () => {
  expect(wordsOf(await openFigure('#game?preset=thatch&turn=leap&limit=9'))).not.toContain('Not in use');
});

test.each([
  ['', 0, ['0 pieces', '0 pieces']],
  ['', 5, ['3 pieces', '2 pieces']],
  ['', 6, ['3 pieces', '3 pieces']],
  ['', Infinity, ['47.7%', '47.7%']],
  ['turn=leap', 3, ['2 moves', '1 move']],
  // The second knight is trapped after 1,879 moves of its own.
  ['turn=leap', 4000, ['2,121 moves', '1,879 moves']],
  ['turn=leap', Infinity, ['3,999 moves', '1,879 moves']],
])('the players of “%s” at move %d have %j', async (query, move, scores) => {
  const { status } = (await openFigure(`#game?${query}`)).frame.facts;
  expect([0, 1].map((index) => scoreOf(status, index, move))).toEqual(scores);
});
