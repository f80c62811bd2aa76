import { plasma } from '#colour-maps';
import { Ramp } from '../../../view/ramp.ts';
import type { Play } from './kind-types.ts';
import type { Snapshot } from './snapshot.ts';
import { colourCount } from './voxel-shader.ts';
import { ownerOf, timeOf } from './voxels.ts';

/** A solid's skin is its newest moves, so the ramp stops short of colours too dark to show the light on them. */
export const timeRamp = new Ramp(plasma, 0.96, 0.22);

/** For a cell of a placing game that nobody takes. */
const nobody = 0xd8d1c0;

/** From a pixel's bytes, red first, to 0xRRGGBB and back. */
export const swapped = (colour: number): number => ((colour & 255) << 16) | (colour & 0xff00) | ((colour >> 16) & 255);

const rampColour = (share: number): number => swapped(timeRamp.pixels[Math.round(255 * Math.min(1, share))] as number);
const timeColours = Array.from({ length: colourCount }, (_, step) => rampColour(step / (colourCount - 1)));

/** As 0xRRGGBB: by owner, or evenly spread over time. */
export const coloursOf = ({ state }: Play, { lastTime }: Snapshot): number[] =>
  lastTime ? timeColours : [nobody, ...state.colours];

export const colourOfStamp = ({ state }: Play, { lastTime }: Snapshot, stamp: number): number =>
  lastTime ? rampColour(timeOf(stamp) / lastTime) : (state.colours[ownerOf(stamp) - 1] ?? nobody);
