// Modules that scripts/lib/generated-modules.ts makes while bundling.

declare module '#engine-assets' {
  /** The WebAssembly module, deflated and in base 64. */
  export const packedWasm: string;
  /** Holds all of web/engine/host and uses nothing outside itself, so its text can start a worker. */
  export function hostProgram(): import('./engine/protocol.ts').StartHost;
}

declare module '#colour-maps' {
  /** Evenly spaced stops, as red, green and blue. */
  export const plasma: number[][];
  export const viridis: number[][];
}

/** The path data of a Tabler icon on its 24 by 24 grid, such as `#icon/outline/plus`. */
declare module '#icon/*' {
  const path: string;
  export default path;
}

/** Minified text. */
declare module '*.css' {
  const text: string;
  export default text;
}
