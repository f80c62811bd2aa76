import type { NumberInput } from '../../../settings/option-types.ts';

/** z runs up. */
export type Cell = [x: number, y: number, z: number];

export interface SolidOptions {
  /** `tetrahedron`, `cube`, `octahedron`, `dodecahedron` or `icosahedron`. */
  solid: string;
  /** The first cell's number: 1 (the default) or 0. */
  base?: NumberInput | null;
}
