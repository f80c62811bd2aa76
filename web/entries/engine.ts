export type * from '../engine/types.ts';
export { game, gameBoard, gameNumbers } from '../kinds/game/functions.ts';
export type * from '../kinds/game/types.ts';
export { countPaths, distance, distances, shortestPath } from '../kinds/path/functions.ts';
export type * from '../kinds/path/types.ts';
export { numberAt, squareOf, walk, walkNumbers } from '../kinds/walk/functions.ts';
export type * from '../kinds/walk/types.ts';
export { LimitError, type LimitReason, SettingError } from '../settings/errors.ts';
export type { Square } from '../settings/square.ts';
