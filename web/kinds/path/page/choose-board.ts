import type { FigureTab } from '../../../page/figure-tab.ts';
import type { PageState } from '../../../page/page-state.ts';
import { readSettings } from '../../../settings/schema.ts';
import type { Values } from '../../../settings/setting-texts.ts';
import { contains, isSameSquare, type Square } from '../../../settings/square.ts';
import { clampToRect } from '../../../view/geometry.ts';
import { type Enemy, writeEnemies } from '../enemies.ts';
import type { PathTypes } from '../kind-types.ts';
import { endsRect, nameOn, pathSchema } from '../schema.ts';

const ends = ['from', 'to'] as const;

/** For each end, where the reader put it and where a smaller board has since moved it. */
type Displaced = Partial<Record<(typeof ends)[number], { wanted: Square; moved: Square }>>;
const displaced = new WeakMap<object, Displaced>();

/** The enemies that the reader had, and the text of those that the last board had room for. */
const benched = new WeakMap<object, { wanted: Enemy[]; kept: string }>();

/**
 * An end that a smaller board would lose comes along to its edge. It goes back when there is room again, since the
 * arrow keys pass through every board of the menu on the way to the one that is wanted. Enemies leave
 * and come back likewise.
 */
export function chooseBoard(tab: FigureTab<PathTypes>, page: Pick<PageState, 'change' | 'notify'>, text: string): void {
  const { state } = tab.figure;
  const { texts } = state;
  // Squares are not read while their board is wrong, so they are then read on the new one.
  const { settings, errors } = texts.isWrong('board')
    ? readSettings(pathSchema, (name) => (name === 'board' ? text : texts.given(name)))
    : texts;
  const isValid = (name: string) => !errors.some(({ setting }) => setting === name);
  const chosen = { board: pathSchema.board.read(text, state.settings) };
  const values: Values = { board: text };
  const notices: string[] = [];
  const now: Displaced = {};
  for (const end of ends) {
    const square = settings[end];
    if (!square) continue;
    const before = displaced.get(tab)?.[end];
    const wanted = before && isSameSquare(before.moved, square) ? before.wanted : square;
    const moved = clampToRect(wanted, endsRect(chosen), 0);
    values[end] = nameOn(chosen, moved);
    if (isSameSquare(wanted, moved)) continue;
    now[end] = { wanted, moved };
    notices.push(`${nameOn(settings, wanted)} is off this board, so “${end}” is now ${values[end]}.`);
  }
  // A name may read differently on another board.
  if (isValid('blocked')) values.blocked = settings.blocked.map((square) => nameOn(chosen, square)).join(' ') || null;
  if (isValid('enemies')) {
    const before = benched.get(tab);
    const wanted = before?.kept === writeEnemies(settings.enemies) ? before.wanted : settings.enemies;
    const fits = ({ square }: Enemy) => chosen.board !== 'infinite' && contains(endsRect(chosen), square);
    const kept = writeEnemies(wanted.filter(fits));
    const lost = writeEnemies(wanted.filter((enemy) => !fits(enemy)));
    values.enemies = kept || null;
    benched.set(tab, { wanted, kept });
    if (lost) notices.push(`This board has no place for ${lost}.`);
  }
  displaced.set(tab, now);
  page.change(values);
  page.notify(...notices);
}
