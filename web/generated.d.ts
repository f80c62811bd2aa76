// Modules that scripts/lib/generated-modules.ts makes while bundling.

/** A module that CMakeLists.txt declares, such as `#wasm/walk`. The types of its bindings are in `#bindings/walk`. */
declare module '#wasm/*' {
  const module: import('./engine/protocol.ts').WasmModule;
  export default module;
}

/** A file and all that it imports, as one function that returns the file's default export. */
declare module '*?worker' {
  const program: import('./engine/protocol.ts').Program<unknown>;
  export default program;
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
