import { writeCamera } from '../settings/display.ts';
import { type Link, valuesOf } from '../settings/link.ts';
import { namesWith } from '../settings/roles.ts';
import type { FigureHandle } from './handle.ts';
import type { KindTypes } from './kind.ts';

/** The clean text of a figure's settings, without the reader's place. */
export function settingsLink({ kind, texts }: FigureHandle): Link {
  const values = valuesOf<KindTypes['settings']>(kind.schema, texts.read().settings);
  for (const name of namesWith(kind.schema, 'place')) delete values[name];
  return { kind: kind.name, values };
}

/** All that is on show: the settings, the position and the camera. Links, snippets and previews are made from this. */
export function linkTo(figure: FigureHandle): Link {
  const link = settingsLink(figure);
  const { kind, state, frame, position } = figure;
  const isPartway = position < (frame.picture.animation?.length ?? 0);
  if (isPartway && 'move' in kind.schema) link.values.move = String(position);
  if (state.camera) link.values.view = writeCamera(figure.camera);
  return link;
}
