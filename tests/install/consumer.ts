// This file is type-checked, and never run, in a project that has installed the package.
import 'knightwalk/elements';
import 'knightwalk/game';
import 'knightwalk/path';
import 'knightwalk/space';
import 'knightwalk/walk';
import {
  type Cell,
  countPaths,
  distances,
  game,
  gameBoard,
  numberAt,
  SettingError,
  type SolidOptions,
  type Square,
  shortestPath,
  squareOf,
  type WalkRow,
  type WalkTrap,
  walk,
  walkNumbers,
  walkTable,
  walkTraps,
} from 'knightwalk';

export const last: number = (await walk({})).last;
export const path: Square[] = (await shortestPath({ from: 'a1', to: [7, 7], blocked: [[2, 1], 'd4'] })).path;
export const count: bigint = await countPaths({ from: 'a1', to: 'h8' }, { signal: AbortSignal.timeout(1000) });
export const field: Int32Array = await distances({ from: 'a1', board: '12x9' });
export const chunks: AsyncIterable<Float64Array> = walkNumbers({ preset: 'A316588' });
export const rows: AsyncIterable<WalkRow> = walkTable({ each: [2, 3], piece: [1, 'k'], limit: 1e6 });
export const traps: AsyncIterable<WalkTrap> = walkTraps({ trap: 'back' });
export const settingOf = (error: unknown): string => (error instanceof SettingError ? error.setting : '');

const figure = document.createElement('knight-walk');
figure.play();
export const lastShown: number | undefined = figure.result?.last;

const story = document.createElement('knight-story');
story.append(figure);
figure.caption = 'Mine';
figure.addEventListener('view', ({ detail }) => console.log(detail.view.split(',')));

const drill = document.createElement('knight-path');
drill.enemies = ['Qd5'];
drill.addEventListener('solved', ({ detail }) => console.log(detail.moves - detail.best));
drill.addEventListener('result', ({ detail }) => console.log(detail.path));

export const owners: Uint8Array = await gameBoard({ players: ['knight', 'zebra'], rings: 10 });
export const moves: number | undefined = document.createElement('knight-game').result?.moves;

const cube: SolidOptions = { solid: 'cube', base: 0 };
export const cell: Cell = await squareOf({ ...cube, number: 29 });
export const square: Square = await squareOf({ number: 29 });
export const cellNumber: number = await numberAt({ ...cube, square: cell });
export const empty: number | null = (await game({ ...cube, players: [[1, 1, 3], 'knight'] })).empty;

const solid = document.createElement('knight-space');
solid.solid = 'icosahedron';
solid.cut = 3;
export const leaps: number | undefined = solid.result?.moves;

// @ts-expect-error: a cell is no square.
export const flat: Square = await squareOf({ ...cube, number: 29 });
// @ts-expect-error: a path needs both ends.
await shortestPath({ from: 'a1' });
// @ts-expect-error: a table needs its values of k.
walkTable({ start: 'k' });
// @ts-expect-error: there is no such setting.
await walk({ peice: 'zebra' });
// @ts-expect-error: a walk's result has no path.
figure.result?.path;
