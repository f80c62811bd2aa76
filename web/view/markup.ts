/** Makes text safe in HTML and SVG. A brace is harmless in both, but two of them stop a Jekyll build. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"{]/g, (character) => `&#${character.charCodeAt(0)};`);
