import { magma, plasma, viridis } from '#colour-maps';
import { clamp, mix } from './geometry.ts';

const levels = 256;
export const darkInk = '#14161c';

/** Chooses dark or white text for a background. Blue adds too little brightness to matter. */
export const inkOn = (red: number, green: number): string => (red + 2.4 * green > 440 ? darkInk : '#fff');

/** A colour scale, which gives a colour to each share from 0 to 1. */
export class Ramp {
  private readonly channels: number[][];
  /** The ramp's colours as opaque pixels, ready to be written to a `Uint32Array` over image data. */
  readonly pixels: Uint32Array;

  /**
   * Takes the part of a colour map between the shares `from` and `to`. `stops` lists the map's evenly spaced colours as
   * red, green and blue. `paleness` is the share of white mixed in, which may vary along the ramp.
   */
  constructor(stops: number[][], from: number, to: number, paleness: number | ((share: number) => number) = 0) {
    this.channels = Array.from({ length: levels }, (_, level) => {
      const share = level / (levels - 1);
      const place = mix(from, to, share) * (stops.length - 1);
      const white = typeof paleness === 'number' ? paleness : paleness(share);
      const above = stops[Math.ceil(place)] as number[];
      return (stops[Math.floor(place)] as number[]).map((value, i) =>
        Math.max(0, Math.round(mix(mix(value, above[i] as number, place % 1), 255, white))),
      );
    });
    this.pixels = new Uint32Array(new Uint8Array(this.channels.flatMap((rgb) => [...rgb, 255])).buffer);
  }

  private at(share: number): number[] {
    return this.channels[Math.round(clamp(share, 0, 1) * (levels - 1))] as number[];
  }

  colour(share: number): string {
    return `rgb(${this.at(share)})`;
  }

  /** Gives the colour as 0xRRGGBB. */
  packed(share: number): number {
    return this.at(share).reduce((packed, channel) => (packed << 8) | channel);
  }

  /** The colour of text that is legible on `colour(share)`. */
  ink(share: number): string {
    const [red = 0, green = 0] = this.at(share);
    return inkOn(red, green);
  }

  /** Writes part of the ramp as a CSS gradient. If `onDark` is given, a dark colour scheme uses that ramp instead. */
  gradient(from = 0, to = 1, onDark?: Ramp): string {
    const stops = Array.from({ length: 7 }, (_, index) => {
      const share = mix(from, to, index / 6);
      return onDark ? `light-dark(${this.colour(share)},${onDark.colour(share)})` : this.colour(share);
    });
    return `linear-gradient(90deg,${stops})`;
  }
}

// Each ramp drops the end of the map that its board would hide: pale yellow on a light one, deep blue on a dark one.
const timeOnLight = new Ramp(plasma, 0.9, 0);
const timeOnDark = new Ramp(plasma, 0.97, 0.36);

export const timeRamp = (isDark: boolean): Ramp => (isDark ? timeOnDark : timeOnLight);
export const distanceRamp = new Ramp(viridis, 1, 0.08, 0.36);
export const magmaRamp = new Ramp(magma, 0, 1);
