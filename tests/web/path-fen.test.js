import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countPaths, distance, shortestPath } from '../../dist/engine.js';
import { callsOf } from '../support/drawing.js';
import { range } from '../support/engine.js';
import { openFigure, wordsOf } from '../support/figure.js';
import { closedBy, solve } from '../support/path-oracle.js';

const placement = '4k3/8/5n2/8/8/2p5/1P6/1N2K3';
const fen = `${placement} b KQ - 0 1`;

test('any position gives the plain oracle’s path and count', async () => {
  const square = fc.tuple(fc.nat(7), fc.nat(7));
  const army = fc.array(fc.tuple(square, fc.constantFrom(...'KQRBNPPPkqrbnppp')), { minLength: 1, maxLength: 10 });
  const check = async (pieces, isWhite, start, target, aim) => {
    const men = Object.fromEntries(pieces);
    // Either end is often on a piece.
    const [from, to] = [aim & 1 ? pieces[0][0] : start, aim & 2 ? pieces.at(-1)[0] : target];
    const ranks = range(0, 8).map((row) =>
      range(0, 8)
        .map((x) => men[[x, 7 - row]] ?? '1')
        .join(''),
    );
    const text = ranks.join('/').replace(/1+/g, (gap) => gap.length);
    const question = { fen: `${text} ${isWhite ? 'w' : 'b'}`, from, to };
    const { path, ways } = solve({
      piece: [[1, 2]],
      board: [8, 8],
      blocked: closedBy(men, isWhite, from, to),
      from,
      to,
    });
    expect([(await shortestPath(question)).path, await countPaths(question)]).toEqual([path, ways]);
  };
  await fc.assert(fc.asyncProperty(army, fc.boolean(), square, square, fc.nat(3), check), { numRuns: 400 });
});

test.each([
  ` ${fen}\n`,
  `FEN: “${fen.replace('-', '–')}”`,
  `[Event "?"]\n[FEN "${fen};"]`,
  `position fen ${fen}`,
  `${fen} bm Ne4; id "one";`,
  `\u200b${fen.replaceAll('/', ' / ').replace(' b', '\u00a0B')}`,
  `https://lichess.org/analysis/standard/${fen.replaceAll(' ', '_')}?color=black`,
  `https://www.chess.com/analysis?fen=${encodeURIComponent(fen)}&flip=true`,
])('%j is read as its position, from the mover’s one knight', async (given) => {
  const { state } = await openFigure(`#path?fen=${encodeURIComponent(given)}`);
  expect([state.texts.clean('fen'), state.texts.clean('from')]).toEqual([fen, 'f6']);
});

test.each([
  [{ fen: 'hello' }, /^fen: .*is not a FEN/],
  [{ fen: '8/8/8/8/8/8/8' }, /has 7 ranks/],
  [{ fen: placement.replace('2p5', '2p4') }, /“2p4” has 7 squares on rank 3/],
  [{ fen: placement.replace('N', 'S') }, /“S” on rank 1 is not a piece/],
  [{ fen: `${placement} x` }, /“x” is not the side to move/],
  [{ fen: `${fen}\n${fen}` }, /more than one position/],
  [{ fen: `${fen} moves f6e4` }, /has moves after/],
  [{ fen, board: 9 }, /needs a chessboard/],
  [{ fen, enemies: 'Qd5' }, /^enemies: .*cannot be combined with fen/],
  [{ enemies: fen }, /^enemies: .*Give it as fen/],
  [{ fen: '8/8/8/8/8/8/8/1N4N1' }, /^from is missing/],
])('%j is refused with its cause', async (options, message) => {
  await expect(distance({ to: 'a1', ...options })).rejects.toThrow(message);
});

test.each([
  [`${placement}&to=b2`, 'b2 is held by your own pawn.'],
  ['4k3/8/8/8/3p4/2p5/8/1N2K3&to=c3', 'c3 is held by a pawn, which the pawn on d4 defends.'],
])('fen=%s says why the target is closed', async (settings, words) => {
  expect(wordsOf(await openFigure(`#path?fen=${settings}`))).toContain(words);
});

test('each army has its colour, and a captured piece goes', async () => {
  const { frame } = await openFigure(`#path?fen=${placement}&to=c3`);
  const fills = callsOf(frame).flatMap(([name, , , , , fill]) => (name === 'icon' ? [fill] : []));
  expect(fills).toEqual(['#fff', '#fff', '#14161c', '#14161c', '#fff']);
});

test('practice without hints does not show what enemies attack', async () => {
  const isStriped = async (hints) => {
    const { frame } = await openFigure(`#path?from=h8&to=f8&enemies=Qd5&show=practice&hints=${hints}`);
    return callsOf(frame).some(([name, , colour, width]) => name === 'lines' && colour === 'end' && width === 1.2);
  };
  expect([await isStriped(true), await isStriped(false)]).toEqual([true, false]);
});
