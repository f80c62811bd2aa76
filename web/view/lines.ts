export interface Font {
  size: number;
  weight: number;
}

/** The width of some text. */
export type Measure = (text: string, font: Font) => number;

/** Breaks text into at most `most` lines that fit. If some is left over, the last ends in an ellipsis. */
export function linesOf(text: string, widthOf: (line: string) => number, width: number, most: number): string[] {
  const fits = (line: string) => widthOf(line) <= width;
  const lines: string[] = [];
  // A word that is too long for a line, as in a script with no spaces, may break between any two letters.
  const pieces = (text.match(/\S+ ?/g) ?? []).flatMap((word) => (fits(word.trim()) ? [word] : [...word]));
  for (const piece of pieces) {
    const joined = lines.at(-1) + piece;
    if (lines.length && fits(joined.trim())) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  const kept = lines.slice(0, most).map((line) => line.trim());
  if (lines.length <= most) return kept;
  const letters = [...(kept.pop() as string)];
  while (letters.length && !fits(`${letters.join('')}…`)) letters.pop();
  return [...kept, `${letters.join('').trim()}…`];
}

/** As `linesOf`, but about equally long, so that centred text leaves no word alone on its last line. */
export const evenLinesOf: typeof linesOf = (text, widthOf, width, most) => {
  const lines = linesOf(text, widthOf, width, most);
  for (let narrower = widthOf(text) / lines.length; lines.length > 1 && narrower < width; narrower += width / 20) {
    const even = linesOf(text, widthOf, narrower, lines.length);
    if (even.join(' ') === text) return even;
  }
  return lines;
};
