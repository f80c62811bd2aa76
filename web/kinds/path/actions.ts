import blockIcon from '#icon/outline/ban';
import type { Action } from '../../figure/caption.ts';
import type { FigureHandle, Values } from '../../figure/handle.ts';
import { maxBlocked } from '../../settings/schema.ts';
import { contains, isSameSquare, type Square } from '../../settings/square.ts';
import type { PathTypes } from './kind-types.ts';
import { endsRect, nameOn } from './schema.ts';

type PathFigure = FigureHandle<PathTypes>;

/** The infinite board would otherwise be framed anew, and move under the reader's hand. */
function editInPlace(figure: PathFigure, values: Values): void {
  if (!figure.frame.picture.isBounded) figure.look(figure.camera);
  figure.edit(values, { keepsCamera: true });
}

/** The first tap is the start and the second the target; a third starts again. */
export function chooseEnd(figure: PathFigure, square: Square): void {
  const { settings } = figure.state;
  const name = nameOn(settings, square);
  editInPlace(figure, settings.from && !settings.to ? { to: name } : { from: name, to: null });
}

/** A drag from one square to another asks for the path between them. */
export function chooseBothEnds(figure: PathFigure, from: Square, to: Square): void {
  const { settings } = figure.state;
  if (isSameSquare(from, to)) chooseEnd(figure, to);
  else editInPlace(figure, { from: nameOn(settings, from), to: nameOn(settings, to) });
}

/** A drag that begins on a blocked square frees squares, and any other blocks them. */
export function brushBlocked(figure: PathFigure, squares: Square[], begins: boolean): void {
  const { settings } = figure.state;
  const blocked = new Set(settings.blocked.map((square) => nameOn(settings, square)));
  if (begins) figure.setLocal({ brushBlocks: !blocked.has(nameOn(settings, squares[0] as Square)) });
  for (const square of squares.filter((one) => contains(endsRect(settings), one))) {
    if (!figure.state.local.brushBlocks) blocked.delete(nameOn(settings, square));
    else if (blocked.size < maxBlocked) blocked.add(nameOn(settings, square));
  }
  if (blocked.size !== settings.blocked.length) editInPlace(figure, { blocked: [...blocked].join(' ') || null });
}

export const blockingTool = (isBlocking: boolean): Action<PathTypes> => ({
  id: 'block',
  label: 'Block squares',
  icon: blockIcon,
  pressed: isBlocking,
  run: (figure) => figure.setLocal({ isBlocking: !isBlocking }),
});
