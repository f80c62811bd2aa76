import { cssColour } from './palette.ts';
import { inkOn } from './ramp.ts';

/**
 * Black and red come first, as in the published game. The next three differ in lightness and in blueness too, so they
 * stay apart for colour-blind readers. More players than colours go round again.
 */
export const playerColours = [
  0x17171b, 0xd62728, 0x2bb5d8, 0x8446c8, 0xf7c531, 0x1f8f5a, 0xf7a3cc, 0x8c5a32, 0x23408e, 0xb4d23c, 0xf07814,
  0x0f5f63, 0xb9a8f0, 0x7a1438, 0x9be6c8, 0xa3a8b3,
];

const packedOf = (colours: number[], player: number): number => colours[(player - 1) % colours.length] as number;

/** Gives a player's colour. Players count from 1. */
export const colourOf = (colours: number[], player: number): string => cssColour(packedOf(colours, player));

/** Gives the colour of text that is legible on a player's colour. */
export function inkOf(colours: number[], player: number): string {
  const packed = packedOf(colours, player);
  return inkOn(packed >> 16, (packed >> 8) & 255);
}
