export { LimitError, type LimitReason, SettingError } from '../settings/errors.ts';
export type { Square } from '../settings/square.ts';
export { countPaths, distance, distances, shortestPath } from './path-functions.ts';
export type * from './types.ts';
export { numberAt, squareOf, walk, walkNumbers } from './walk-functions.ts';
