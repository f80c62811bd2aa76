// The `palette` setting, which chooses the players' colours or the colour scale.
import { refuse } from './errors.ts';
import type { Setting } from './schema.ts';

export const scaleNames = ['plasma', 'viridis', 'magma', 'cividis', 'grey'] as const;
export type ScaleName = (typeof scaleNames)[number];

/** A named scale, or some colours as 0xRRGGBB. `null` leaves each kind its own. */
export type ChosenColours = ScaleName | number[] | null;

const mostColours = 16;

function readColour(word: string): number {
  const [, digits] = /^(?:#|0x)?([\da-f]{3}|[\da-f]{6})$/.exec(word) ?? [];
  if (digits) return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  if (/^#?([\da-f]{4}){1,2}$/.test(word)) refuse('has an opacity, or a digit too many. Use 3 or 6 hex digits', word);
  if (scaleNames.some((name) => name === word)) refuse('is a whole scale, so it cannot be one of a list', word);
  return refuse(`is not a hex colour such as d62728, nor one of ${scaleNames.join(', ')}`, word);
}

function readPalette(given: string): ChosenColours {
  const text = given.replace(/^https?:\S*\//, '').replace(/\bgr[ae]ys?\b/g, 'grey');
  // Lists are pasted from code and from palette sites, which join their colours with hyphens.
  const words = text.match(/#?[^\s,;/|+'()[\]{}#-]+/g) ?? [];
  const name = scaleNames.find((one) => words.length === 1 && one === words[0]);
  if (name) return name;
  if (words.length > mostColours) refuse(`has ${words.length} colours. Use up to ${mostColours}`);
  return (words.length ? words : [given]).map(readColour);
}

export const writeColours = (colours: number[]): string =>
  colours.map((colour) => colour.toString(16).padStart(6, '0')).join();

export const paletteField: Setting<ChosenColours, unknown> = {
  role: 'picture',
  keepsMove: true,
  initial: () => null,
  read: readPalette,
  write: (palette) => (Array.isArray(palette) ? writeColours(palette) : String(palette)),
};
