import blockIcon from '#icon/outline/ban';
import wallIcon from '#icon/outline/square-x';
import { cameraOnShow, look } from '../../figure/camera.ts';
import { type Action, withLocal } from '../../figure/model.ts';
import { edit } from '../../figure/settings.ts';
import { cacheEntryOf, maxBlocked, writeSetting } from '../../settings/schema.ts';
import type { Values } from '../../settings/setting-texts.ts';
import { contains, isSameSquare, type Square } from '../../settings/square.ts';
import { boundsOf } from '../../view/geometry.ts';
import type { PathFigure, PathState, PathTypes } from './model.ts';
import { type Chessman, chessmen, maxEnemies, writeEnemies } from './notation.ts';
import { chessIcons } from './picture.ts';
import { endsRect, nameOn, pathSchema } from './schema.ts';

/**
 * Changes settings and holds the camera still. The infinite board would otherwise be framed anew under the reader's
 * hand.
 */
function editInPlace(state: PathState, figure: PathFigure, values: Values): PathState {
  const held = figure.frame.picture.isBounded ? state : look(state, cameraOnShow(figure));
  return edit(held, values, { keepsCamera: true });
}

/** The first tap is the start and the second the target; a third starts again. */
export function chooseEnd(state: PathState, figure: PathFigure, square: Square): PathState {
  const { settings } = state;
  const name = nameOn(settings, square);
  return editInPlace(state, figure, settings.from && !settings.to ? { to: name } : { from: name, to: null });
}

/** A drag from one square to another asks for the path between them. */
export function chooseBothEnds(state: PathState, figure: PathFigure, from: Square, to: Square): PathState {
  const { settings } = state;
  if (isSameSquare(from, to)) return chooseEnd(state, figure, to);
  return editInPlace(state, figure, { from: nameOn(settings, from), to: nameOn(settings, to) });
}

/** A drag that begins on a blocked square frees squares, and any other blocks them. */
export function brushBlocked(before: PathState, figure: PathFigure, squares: Square[], begins: boolean): PathState {
  const { settings } = before;
  const touched = new Map(squares.map((square) => [String(square), square]));
  const area = boundsOf(squares.flat());
  const isTouched = (square: Square) => contains(area, square) && touched.has(String(square));
  const held = new Set(settings.blocked.filter(isTouched).map(String));
  const state = begins ? withLocal(before, { brushBlocks: !held.has(String(squares[0])) }) : before;
  const { brushBlocks } = state.local;
  const free = [...touched.values()].filter((one) => !held.has(String(one)) && contains(endsRect(settings), one));
  const added = brushBlocks ? free.slice(0, maxBlocked - settings.blocked.length) : [];
  if (brushBlocks ? !added.length : !held.size) return state;

  // The list and its text change side by side, so that a long one is neither written nor read again.
  let { blocked } = settings;
  let text = writeSetting(pathSchema, settings, 'blocked') ?? '';
  if (brushBlocks) {
    text = [text, ...added.map((square) => nameOn(settings, square))].join(' ').trim();
    blocked = blocked.concat(added);
  } else {
    const names = text.split(' ');
    text = names.filter((_, index) => !isTouched(blocked[index] as Square)).join(' ');
    blocked = blocked.filter((square) => !isTouched(square));
  }
  cacheEntryOf(pathSchema.blocked, settings, blocked).clean = text;
  return editInPlace(state, figure, { blocked: text || null });
}

/** A tap on an enemy of the chosen sort takes it away, and any other puts one down. */
export function placeEnemy(state: PathState, figure: PathFigure, [square]: Square[], begins: boolean): PathState {
  const { settings, local } = state;
  if (!begins || !square || !local.placing || !contains(endsRect(settings), square)) return state;
  const standing = settings.enemies.find((enemy) => isSameSquare(enemy.square, square));
  const enemies = settings.enemies.filter((enemy) => enemy !== standing);
  if (standing?.man !== local.placing) enemies.push({ man: local.placing, square });
  return enemies.length > maxEnemies ? state : editInPlace(state, figure, { enemies: writeEnemies(enemies) || null });
}

/**
 * A button that shows what the blocking tool puts down, and turns to the next choice. An embedded figure has no room
 * for a button for each choice.
 */
export const toolChoice = (placing: Chessman | undefined): Action<PathTypes> => ({
  id: 'choose-piece',
  label: `Place: ${placing ?? 'block'}`,
  icon: placing ? chessIcons[placing] : wallIcon,
  run: (state) => withLocal(state, { placing: chessmen[placing ? chessmen.indexOf(placing) + 1 : 0] }),
});

export const blockingTool = (isBlocking: boolean): Action<PathTypes> => ({
  id: 'block',
  label: 'Block squares',
  icon: blockIcon,
  pressed: isBlocking,
  run: (state) => withLocal(state, { isBlocking: !isBlocking, placing: undefined }),
});
