import { type Bookmark, bookmarkSchema } from '../../../settings/bookmark.ts';
import { type Captioned, captionField } from '../../../settings/caption.ts';
import { refuse } from '../../../settings/errors.ts';
import { oneOf, wholeField } from '../../../settings/fields.ts';
import { loneNumber, plainNumber, readDecimals } from '../../../settings/numbers.ts';
import { maxLeaps, namedPieces, namedRiders, readPiece } from '../../../settings/piece.ts';
import { presetField, presettableBy } from '../../../settings/preset.ts';
import type { Field, KindSchema } from '../../../settings/schema.ts';
import { formatCount } from '../../../settings/text.ts';
import type { Leaper, LeaperReader } from '../common/players.ts';
import { type GameLook, type GameQuestion, gameFields, gameLookFields, whereUsed } from '../common/schema.ts';
import type { Orbit } from './orbit.ts';
import { presets, solids } from './presets.ts';

export const maxLeapPart = 16;

const advice = 'Use a leap such as 1,1,3, with commas between its parts, or a name such as knight';

/** A piece's terms: each is a leap's numbers with commas between them, or else a word. */
const termsIn = (text: string): string[] => text.match(/-?\d[\d.]*(?: *, *-?\d[\d.]*)*|[^\s+,;()[\]{}]+/g) ?? [];

/** Reads one part of a leap or of a cell. A part such as 000 is NaN, because it belongs to a number in thousands. */
export const partIn = (text: string): number => (/^0\d\d$/.test(text) ? Number.NaN : plainNumber(text));

function readTerm(term: string): Leaper {
  if (/^[a-z]/.test(term)) {
    if (!Object.hasOwn(namedPieces, term)) refuse(`is not a piece. ${advice}`, term);
    return { text: term, leaps: readPiece(term).leaps.map((leap) => [0, ...leap]) };
  }
  const parts = term.split(',').map((part) => partIn(part.trim()));
  if (parts.length < 2 || parts.length > 3) refuse(`is not a leap of two or three parts. ${advice}`, term);
  if (!parts.every((part) => part >= 0 && part <= maxLeapPart) || !parts.some(Boolean)) {
    refuse(`is not a leap in space. Use whole numbers from 0 to ${maxLeapPart}, not all 0`, term);
  }
  parts.sort((a, b) => a - b);
  return { text: String(parts), leaps: [[0, ...parts].slice(-3)] };
}

export function readSolidPiece(text: string): Leaper {
  if (/>|rider/.test(text) || termsIn(text).some((term) => Object.hasOwn(namedRiders, term))) {
    refuse(`rides or leaps one way, which is only for players who place or colour on the plane. ${advice}`, text);
  }
  const read = termsIn(text).map(readTerm);
  if (!read.length) refuse(`is not a piece. ${advice}`);
  const leaps = new Map(read.flatMap((term) => term.leaps).map((leap) => [String(leap), leap]));
  if (leaps.size > maxLeaps) refuse(`has too many leaps. Use up to ${maxLeaps}`);
  return {
    text: [...new Set(read.map((term) => term.text))].join('+'),
    leaps: [...leaps.keys()].sort().map((key) => leaps.get(key) as number[]),
  };
}

/** In a solid a leap has three parts, and a piece of the plane gains a part of 0. */
export const solidPieces: LeaperReader = {
  read: readSolidPiece,
  termsIn,
  spaceJoins: true,
};

export type Solid = (typeof solids)[number];

export const cutNames = ['corner', 'half', 'none'] as const;
/** A number is the z of one layer. */
export type Cut = (typeof cutNames)[number] | number;

export interface SolidQuestion extends Omit<GameQuestion, 'numbering'> {
  solid: Solid;
}

export interface SolidSettings extends SolidQuestion, GameLook, Bookmark, Captioned {
  cut: Cut;
}

export const maxShells = 200;
/** Cells are numbered out to this shell. */
export const lastShell = 1000;
export const zoomRange = [0.25, 1000] as const;

export const solidField: Field<Solid, unknown> = { ...oneOf(solids), initial: () => 'cube' };

export const solidQuestionSchema: KindSchema<SolidQuestion> = {
  preset: presetField(presets, 'In a solid, use a listed name such as knight-in-icosahedron'),
  solid: presettableBy<SolidQuestion>(presets)('solid', { role: 'question', ...solidField }),
  ...gameFields(
    presets,
    solidPieces,
    whereUsed('rings', {
      // Where the engine stops each player depends on the number of shells, so a change of it starts a new game.
      role: 'question',
      ...wholeField<number>(60, maxShells),
      keepsCamera: () => true,
    }),
  ),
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

export const spaceSchema: KindSchema<SolidSettings> = {
  ...solidQuestionSchema,
  cut: { role: 'picture', keepsMove: true, initial: () => 'corner', read: readCut },
  ...gameLookFields,
  caption: captionField,
  ...bookmarkSchema,
  view: { role: 'bookmark', initial: () => null, read: readOrbit, write: (view) => writeOrbit(view as Orbit) },
};
