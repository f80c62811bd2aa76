/** Makes text safe in HTML and SVG. Braces are harmless in both, but not in JSX or in a Jekyll build. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);
