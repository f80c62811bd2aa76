// Fades all but one player in a picture whose pixels are averages of many squares.

/** The colours for a picture in which red is the share of a pixel's taken squares that are the lone player's. */
export const soloMaskColours = ({ players, player }: Solo): number[] =>
  Array.from({ length: players }, (_, index) => (index + 1 === player ? 0xff0000 : 0));

/**
 * How opaque a pixel is in a lone player's colour, for each 255th of it that the player has. One of two players gets its
 * true share. One of sixteen may have 3% of the squares, which would not show, so it gets the fourth root.
 */
function strengthsAmong(players: number): number[] {
  const root = Math.min(4, Math.log2(Math.max(2, players)));
  return Array.from({ length: 256 }, (_, share) => (share / 255) ** (1 / root));
}

/** The one player who is not faded, among how many `players`, and the opacity of the others. */
export interface Solo {
  player: number;
  players: number;
  fadedOpacity: number;
}

/**
 * Fades the RGBA of `all` the players, and lays one player over it in `colour`. `mask` is the same picture in
 * `soloMaskColours`.
 */
export function fadeOthers(all: Uint8ClampedArray, mask: Uint8ClampedArray, colour: number, solo: Solo): void {
  const strengths = strengthsAmong(solo.players);
  const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
  for (let at = 0; at < all.length; at += 4) {
    const taken = (all[at + 3] as number) / 255;
    const over = strengths[Math.round(taken * (mask[at] as number))] as number;
    const under = solo.fadedOpacity * taken * (1 - over);
    for (let channel = 0; over && channel < 3; channel++) {
      const sum = under * (all[at + channel] as number) + over * (channels[channel] as number);
      all[at + channel] = sum / (under + over);
    }
    all[at + 3] = 255 * (under + over);
  }
}
