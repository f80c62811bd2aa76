/** In pixels, under the square board. Snippets reserve this much space, so these must never change. */
export const rowHeights = { status: 48, controls: 44 };
