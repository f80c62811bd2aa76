import { describe, expect, test } from 'vitest';
import { game, gameBoard } from '../../dist/engine.js';
import { seek } from '../../web/figure/playback.ts';
import { withTurn } from '../../web/kinds/game/common/page/players.ts';
import { gameQuestionSchema } from '../../web/kinds/game/plane/schema.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { rejectionOf, squaresOf } from '../support/engine.js';
import { chipsOf, openFigure, rest, tap, wordsOf } from '../support/figure.js';
import { publishedGames } from '../support/published-games.js';

const queen = { turn: 'colour', players: 'queen' };
/** The queen's player on each square of the spiral. */
const owners = publishedGames.find(({ id }) => id === 'A274640').terms.split(' ');

describe('the functions', () => {
  test('the queen needs 1,572 players for 500 rings', async () => {
    const { players, ...totals } = await game(queen);
    expect(totals).toEqual({ outcome: 'settled', moves: 1001 ** 2, rings: 500, empty: 0 });
    expect(players).toHaveLength(1572);
    expect(players.reduce((sum, { squares }) => sum + squares, 0)).toBe(1001 ** 2);
  });

  test('a board counts players from 1 whatever the base, and marks where there is no square', async () => {
    expect(await gameBoard({ ...queen, rings: 1, base: 0 })).toEqual(new Uint16Array([4, 5, 6, 3, 1, 2, 2, 4, 3]));
    const hexagons = await gameBoard({ turn: 'color', players: 'rook', numbering: 'hexagonal', rings: 1 });
    expect(hexagons).toEqual(new Uint16Array([65535, 2, 3, 3, 1, 2, 2, 3, 65535]));
  });

  test('like pieces are one piece, and a player who has no square lists none', async () => {
    const { players } = await game({ turn: 'colour', players: 'queen/rook+bishop', rings: 1 });
    expect(players.map(({ last }) => last)).toEqual([1, 5, 6, 7, 8, 9]);
    expect(await squaresOf({ ...queen, rings: 1, player: 7 })).toEqual([]);
  });

  test('a size, limit or opening that the turn does not use changes nothing', async () => {
    expect(await game({ ...queen, rings: 3, limit: 2, opening: 'apart' })).toEqual(await game({ ...queen, rings: 3 }));
    expect(await game({ turn: 'leap', limit: 50, rings: 1 })).toEqual(await game({ turn: 'leap', limit: 50 }));
  });

  test.each([
    [{ players: 'queen/knight' }, 'players', /unlike pieces/],
    [{ rings: 2001 }, 'rings', /2,000/],
    [{ solid: 'cube' }, 'turn', /only for games on the plane/],
    [{ fears: 'all' }, 'fears', /not used by players who colour/],
    [{ list: 'moves' }, 'list', /not for players who colour. Use squares, owners/],
    [{ turn: 'leap', list: 'owners' }, 'list', /Use squares, all/],
    [{ turn: 'place', list: 'all' }, 'list', /Use squares, moves, owners/],
    [{ player: 0 }, 'player', /from 1/],
  ])('%o is refused', async (options, setting, message) => {
    const error = await rejectionOf(game({ turn: 'colour', ...options }));
    expect([error.setting, error.message]).toEqual([setting, expect.stringMatching(message)]);
  });
});

describe('the figure', () => {
  test('ends with its count of players, a key, and the function’s result', async () => {
    const figure = await openFigure('#game?turn=colour&players=queen&rings=1&fears=all');
    expect(wordsOf(figure)).toMatch(/^It takes 6 players\. .* whose queens do not attack it\. .*Not in use .*fears/);
    expect([figure.frame.caption.legend.labels, chipsOf(figure)]).toEqual([['Player 1', '6'], []]);
    expect(figure.frame.result).toEqual(await game({ ...queen, rings: 1 }));
  });

  test('close up, its scale ends at the last player within the rings in view', async () => {
    const figure = await openFigure('#game?turn=colour&players=queen&rings=60&view=0,0,9');
    const rings = Math.max(...figure.frame.picture.viewport.squares.high);
    const { players } = await game({ ...queen, rings });
    expect(figure.frame.caption.legend.labels).toEqual(['Player 1', String(players.length)]);
  });

  test('tells each move as the published terms have it', async () => {
    const figure = await openFigure('#game?turn=colour&players=queen&rings=9');
    const told = [];
    for (let move = 1; move <= owners.length; move++) {
      figure.update(seek, move);
      told.push(wordsOf(await rest(figure)).split('. '));
    }
    expect(told.map(([headline]) => headline)).toEqual(owners.map((player, i) => `Player ${player} takes ${i + 1}`));
    expect(told[2][1]).toBe('Players 1 and 2 attack it, but player 3 does not.');
  });

  test('a tap says which pieces ruled out the players before', async () => {
    const figure = await tap(await openFigure('#game?turn=colour&players=queen&rings=9'), [1, -1]);
    expect(figure.frame.controls.card.text).toBe(
      '9 at (1, -1): taken by player 6 on move 9. Ruled out: player 1 by the piece on 1; 2 by 2; 3 by 3; 4 by 7; and 1 more',
    );
  });

  test('choosing the turn gives up what a colouring cannot have', () => {
    const placing = readOptions(gameQuestionSchema, { players: 'zebra/knight', rings: 4000, player: 0, list: 'moves' });
    expect(withTurn(placing, 'colour', 2000)).toEqual({
      turn: 'colour',
      players: 'zebra',
      rings: '2000',
      player: null,
      list: null,
    });
  });
});
