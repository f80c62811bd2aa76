import { type Bookmark, bookmarkSchema } from '../../../settings/bookmark.ts';
import { refuse } from '../../../settings/errors.ts';
import { oneOf, wholeField } from '../../../settings/fields.ts';
import { loneNumber, readDecimals } from '../../../settings/numbers.ts';
import { presetField, presettableBy } from '../../../settings/preset.ts';
import type { Field, KindSchema } from '../../../settings/schema.ts';
import { formatCount } from '../../../settings/text.ts';
import { type GameQuestion, gameFields } from '../shared/schema.ts';
import type { Orbit } from './orbit.ts';
import { spacePieces } from './pieces.ts';
import { presets, solids } from './presets.ts';

export type Solid = (typeof solids)[number];

export const cutNames = ['corner', 'half', 'none'] as const;
/** A number is the z of one layer. */
export type Cut = (typeof cutNames)[number] | number;

export interface SpaceQuestion extends GameQuestion {
  solid: Solid;
}

export interface SpaceSettings extends SpaceQuestion, Bookmark {
  cut: Cut;
}

export const maxShells = 200;
/** Cells are numbered out to this shell. */
export const lastShell = 1000;
export const zoomRange = [0.25, 1000] as const;

export const solidField: Field<Solid, unknown> = { ...oneOf(solids), initial: () => 'cube' };

export const spaceQuestionSchema: KindSchema<SpaceQuestion> = {
  preset: presetField(presets, 'In a solid, use a listed name such as knight-in-icosahedron'),
  solid: presettableBy<SpaceQuestion>(presets)('solid', { role: 'question', ...solidField }),
  ...gameFields(presets, spacePieces, {
    // How far a player need go depends on it, so a game cannot be taken on to more shells.
    role: 'question',
    ...wholeField<number>(60, maxShells),
    key: (rings, { turn }) => (turn === 'place' ? String(rings) : ''),
    keepsCamera: () => true,
  }),
};

function readCut(text: string): Cut {
  const z = loneNumber(text.replace(/^z *= */, ''));
  if (Math.abs(z) <= lastShell) return z;
  const advice = `Use ${cutNames.join(', ')}, or a layer’s z: a whole number within ±${formatCount(lastShell)}`;
  return cutNames.find((name) => name === text) ?? refuse(`is not a cut. ${advice}`);
}

function orbitOf(numbers: number[]): Orbit | undefined {
  const [yaw = 0, pitch = 0, zoom = 0, x = 0, y = 0, z = 0] = numbers;
  const [least, most] = zoomRange;
  const isInRange =
    Math.abs(yaw) <= 1e6 &&
    Math.abs(pitch) <= 90 &&
    zoom >= least &&
    zoom <= most &&
    Math.hypot(x, y, z) <= 2 * lastShell;
  return isInRange && [3, 6].includes(numbers.length) ? { yaw, pitch, span: 1 / zoom, x, y, z } : undefined;
}

function readOrbit(text: string): Orbit | null {
  if (!text) return null;
  const limits = `a pitch within ±90, a zoom from ${zoomRange[0]} to ${formatCount(zoomRange[1])}`;
  return (
    readDecimals(text.replaceAll('°', ''), orbitOf) ??
    refuse(`is not a view. Use yaw,pitch,zoom and perhaps x,y,z, such as 40,25,1: ${limits}`)
  );
}

function writeOrbit({ yaw, pitch, span, x, y, z }: Orbit): string {
  const parts = [yaw % 360, pitch, 1 / span, x, y, z].map((value) => Number(value.toFixed(2)));
  return (parts.slice(3).some(Boolean) ? parts : parts.slice(0, 3)).join();
}

export const spaceSchema: KindSchema<SpaceSettings> = {
  ...spaceQuestionSchema,
  cut: { role: 'picture', keepsMove: true, initial: () => 'corner', read: readCut },
  ...bookmarkSchema,
  view: { role: 'bookmark', initial: () => null, read: readOrbit, write: (view) => writeOrbit(view as Orbit) },
};
