// These modules are not files: scripts/lib/generated-modules.ts makes them while bundling.

/** A WebAssembly module from CMakeLists.txt, such as `#wasm/walk`. Its bindings' types are in `#bindings/walk`. */
declare module '#wasm/*' {
  const module: import('./engine/protocol.ts').WasmModule;
  export default module;
}

/** A file and its imports, bundled into one function that returns the default export. Its text can start a worker. */
declare module '*?worker' {
  const program: import('./engine/protocol.ts').Bundle<unknown>;
  export default program;
}

/** A digest of the sources, by which the files of one build know each other. */
declare module '#build' {
  const build: string;
  export default build;
}

/** The markup of every kind's `page/article.html`, by the kind's name. */
declare module '#articles' {
  const markup: Record<string, string>;
  export default markup;
}

declare module '#colour-maps' {
  /** Each colour map is a list of evenly spaced stops, and each stop is red, green and blue from 0 to 255. */
  export const plasma: number[][];
  export const magma: number[][];
  export const viridis: number[][];
  export const cividis: number[][];
}

/** The path data of a Tabler icon on its 24 by 24 grid, such as `#icon/outline/plus`. */
declare module '#icon/*' {
  const path: string;
  export default path;
}

/** The text of a style sheet, which a release build minifies. */
declare module '*.css' {
  const text: string;
  export default text;
}
