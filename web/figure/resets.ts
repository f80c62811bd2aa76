import { differences, type KindSchema, namesWith } from '../settings/schema.ts';
import type { KindTypes } from './kind.ts';

/** What follows from a change of settings, by their roles. */
export interface Consequences {
  /** The settings that mean something else now, besides the reader's bookmark. */
  changed: string[];
  isNewQuestion: boolean;
  /** The parts of the reader's bookmark that no longer apply. */
  outdated: string[];
}

export function consequencesOf<Settings extends KindTypes['settings']>(
  schema: KindSchema<Settings>,
  before: Settings,
  after: Settings,
  keepsCamera = false,
): Consequences {
  const changed = differences(schema, before, after, 'question', 'limit', 'picture');
  const asked = changed.filter((name) => schema[name].role === 'question');
  const reframes = !keepsCamera && asked.some((name) => !schema[name].keepsCamera?.(after));
  const isOutdated: Record<string, boolean> = {
    move: changed.some((name) => !schema[name].keepsMove),
    view: reframes,
    follow: reframes,
    speed: false,
  };
  const outdated = namesWith(schema, 'bookmark').filter((name) => isOutdated[name] ?? asked.length > 0);
  return { changed, isNewQuestion: asked.length > 0, outdated };
}
