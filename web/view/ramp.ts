import { cividis, magma, plasma, viridis } from '#colour-maps';
import type { ChosenColours, ScaleName } from '../settings/palette.ts';
import { clamp, mix } from './geometry.ts';

const levels = 256;
export const darkInk = '#14161c';

/** Splits 0xRRGGBB into red, green and blue. */
export const channelsOf = (colour: number): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** Undoes sRGB's gamma for each value of a channel. */
const linear = Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);
/** On a colour of this luminance, dark and white text have the same WCAG contrast. */
const evenLuminance = 0.197;

/** Chooses whichever of dark and white text has more contrast on 0xRRGGBB. */
export function inkOn(colour: number): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((value) => linear[value]);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > evenLuminance ? darkInk : '#fff';
}

type Paleness = number | ((share: number) => number);

/** A colour scale, which gives a colour to each share from 0 to 1. */
export class Ramp {
  private readonly channels: number[][];
  /** The ramp's colours as opaque pixels, ready to be written to a `Uint32Array` over image data. */
  readonly pixels: Uint32Array;

  /**
   * Takes the part of a colour map between the shares `from` and `to`. `stops` lists the map's evenly spaced colours as
   * red, green and blue. `paleness` is the share of white mixed in, which may vary along the ramp.
   */
  constructor(stops: number[][], from: number, to: number, paleness: Paleness = 0) {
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

  /** Gives `count` colours as 0xRRGGBB, evenly spread from one end of the ramp to the other. */
  steps(count: number): number[] {
    return Array.from({ length: count }, (_, step) => this.packed(step / (count - 1)));
  }

  /** The colour of text that is legible on `colour(share)`. */
  ink(share: number): string {
    return inkOn(this.packed(share));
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

/** Every map runs from dark to light. */
export const colourMaps: Record<ScaleName, number[][]> = {
  plasma,
  viridis,
  magma,
  cividis,
  grey: [0x0a0a0c, 0xdcdcde].map(channelsOf),
};

/** How a figure uses a colour map. Any named map is cut and paled alike, but an author's own colours are left as given. */
export interface RampStyle {
  /** The figure's own map. */
  stops: number[][];
  from: number;
  to: number;
  paleness?: Paleness;
  /** Where a scale of one colour would show nothing, it runs to that colour from this one, which is 0xRRGGBB. */
  ground?: number;
}

/** Gives a function that finds a figure's ramp under a `palette`. Each ramp is made once. */
export function rampChooser({ stops: own, from, to, paleness, ground }: RampStyle): (palette: ChosenColours) => Ramp {
  const ramps = new WeakMap<object, Ramp>();
  const ofColours = (colours: number[]) =>
    new Ramp([...(colours.length === 1 && ground !== undefined ? [ground] : []), ...colours].map(channelsOf), 0, 1);
  return (palette) => {
    const stops = typeof palette === 'string' ? colourMaps[palette] : own;
    const key = Array.isArray(palette) ? palette : stops;
    if (!ramps.has(key))
      ramps.set(key, Array.isArray(palette) ? ofColours(palette) : new Ramp(stops, from, to, paleness));
    return ramps.get(key) as Ramp;
  };
}

/** Each style for time drops the end of the map that its board would hide: pale yellow on light, deep blue on dark. */
export const timeStyles: [light: RampStyle, dark: RampStyle] = [
  { stops: plasma, from: 0.9, to: 0 },
  { stops: plasma, from: 0.97, to: 0.36 },
];
const [timeOnLight, timeOnDark] = [rampChooser(timeStyles[0]), rampChooser(timeStyles[1])];

export const timeRamp = (isDark: boolean, palette: ChosenColours = null): Ramp =>
  (isDark ? timeOnDark : timeOnLight)(palette);
export const distanceRamp = rampChooser({ stops: viridis, from: 1, to: 0.08, paleness: 0.36, ground: 0xffffff });
/** The whole of a map, from its darkest colour to its lightest. */
export const glowRamp = rampChooser({ stops: magma, from: 0, to: 1, ground: 0x000004 });
