import { isOnShow, type View } from '../settings/bookmark.ts';
import { type Link, valuesOf } from '../settings/link.ts';
import { namesWith } from '../settings/schema.ts';
import type { FigureHandle } from './handle.ts';
import type { KindTypes } from './kind.ts';
import { aspectOf } from './state.ts';

/** The clean text of a figure's settings, without the reader's bookmark. */
export function settingsLink({ kind, texts }: FigureHandle): Link {
  const values = valuesOf<KindTypes['settings']>(kind.schema, texts.read().settings);
  for (const name of namesWith(kind.schema, 'bookmark')) delete values[name];
  return { kind: kind.name, values };
}

function moveOf({ state: { playhead }, frame: { picture, result } }: FigureHandle): number | undefined {
  const move = Math.floor(playhead.position);
  // A move past the end is kept while there may be more to come.
  const isEnd = move === Infinity || (!!result && move >= (picture.animation?.length ?? 0));
  // With no scrubber, a piece in flight is only on its way to the answer.
  return isEnd || (playhead.playing && !picture.timeline) ? undefined : move;
}

export const viewText = ({ kind, state }: FigureHandle, view: View): string =>
  kind.schema.view.write?.(view, state.settings) as string;

/** Where the reader is in a figure, as far as that differs from where it would open. */
export function bookmarkOf(figure: FigureHandle): Link['values'] {
  const { kind, state, texts, camera } = figure;
  const values: Link['values'] = {};
  for (const name of namesWith(kind.schema, 'bookmark')) {
    if (!isOnShow(name) && !texts.isDefault(name)) values[name] = String(texts.clean(name));
  }
  const move = moveOf(figure);
  if (move !== undefined) values.move = String(move);
  if (state.camera) {
    const isAsGiven = state.cameraFrom === 'settings';
    values.view = viewText(figure, isAsGiven ? state.camera : { ...camera, height: camera.span / aspectOf(state) });
  }
  if (state.follow) values.follow = 'true';
  return values;
}

/** All that is on show. The address, copied links, snippets and previews are all made from this. */
export function linkTo(figure: FigureHandle): Link {
  const { kind, values } = settingsLink(figure);
  return { kind, values: { ...values, ...bookmarkOf(figure) } };
}
