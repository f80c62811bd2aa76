export interface Font {
  size: number;
  weight: number;
}

/** The width of some text. */
export type Measure = (text: string, font: Font) => number;

/** Breaks text into at most `most` lines that fit. If some is left over, the last ends in an ellipsis. */
export function linesOf(text: string, fits: (line: string) => boolean, most: number): string[] {
  const lines: string[] = [];
  // A word that is too long for a line, as in a script with no spaces, may break between any two letters.
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trim()) ? [word] : [...word]));
  for (const piece of pieces.filter(Boolean)) {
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
