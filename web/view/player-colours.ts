import type { ChosenColours } from '../settings/palette.ts';
import { cssColour } from './palette.ts';
import { colourMaps, inkOn, Ramp } from './ramp.ts';

/**
 * Black and red come first, as in the published game. The next three differ in lightness and in blueness too, so they
 * stay apart for colour-blind readers. More players than colours go round again.
 */
export const playerColours = [
  0x17171b, 0xd62728, 0x2bb5d8, 0x8446c8, 0xf7c531, 0x1f8f5a, 0xf7a3cc, 0x8c5a32, 0x23408e, 0xb4d23c, 0xf07814,
  0x0f5f63, 0xb9a8f0, 0x7a1438, 0x9be6c8, 0xa3a8b3,
];

export const packedOf = (colours: number[], player: number): number => colours[(player - 1) % colours.length] as number;

/** Gives a player's colour. Players count from 1. */
export const colourOf = (colours: number[], player: number): string => cssColour(packedOf(colours, player));

/** Gives the colour of text that is legible on a player's colour. */
export const inkOf = (colours: number[], player: number): string => inkOn(packedOf(colours, player));

/**
 * Puts a `palette` over the players' `own` colours. A named scale is spread over the `count` players. Players past the
 * end of a list keep their own colours, unless the list has taken one, so that no two come to look alike.
 */
export function chosenPlayerColours(own: number[], palette: ChosenColours, count: number): number[] {
  if (!palette) return own;
  if (typeof palette === 'string') {
    // The lightest end of a map would be lost on a light board.
    const ramp = new Ramp(colourMaps[palette], 0.03, 0.88);
    const spread = Math.min(count, own.length);
    return own.map((_, index) => ramp.packed(spread > 1 ? (index % spread) / (spread - 1) : 0.5));
  }
  const spare = own.slice(0, palette.length).filter((colour) => !palette.includes(colour));
  return own.map((colour, index) => palette[index] ?? (palette.includes(colour) ? (spare.shift() ?? colour) : colour));
}
