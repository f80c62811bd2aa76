import type { Bookmark, View } from '../settings/bookmark.ts';
import { refuse } from '../settings/errors.ts';
import { loneDecimal } from '../settings/numbers.ts';
import { type Field, knownOptions, readOptions, type Schema } from '../settings/schema.ts';

/** Where `animateTo` takes a figure. A part that is absent is left alone. */
export interface Destination {
  /** `Infinity` is the end. */
  move?: number;
  /** `null` is the figure's own framing. */
  view?: View | null;
  /** The figure chooses, if absent. */
  seconds?: number;
}

type Options = Pick<Bookmark, 'move' | 'view'> & { seconds: number | undefined };

const mostSeconds = 3600;

const secondsField: Field<number | undefined, unknown> = {
  initial: () => undefined,
  read(text) {
    const seconds = loneDecimal(text.replace(/ *s$/, ''));
    return seconds >= 0 && seconds <= mostSeconds ? seconds : refuse('is not a number of seconds from 0 to 3,600');
  },
};

/** `move` and `view` are read as the kind's settings of those names are. Throws a `SettingError` at a wrong option. */
export function readDestination(schema: Schema<Pick<Bookmark, 'move' | 'view'>>, options: unknown = {}): Destination {
  const fields = { move: schema.move, view: schema.view, seconds: secondsField };
  const given = knownOptions(options, Object.keys(fields));
  const { move, view, seconds } = readOptions<Options>(fields, {
    ...given,
    move: given.move === Infinity ? null : given.move,
  });
  return {
    ...(given.move !== undefined && { move: move ?? Infinity }),
    ...(given.view !== undefined && { view }),
    seconds,
  };
}
