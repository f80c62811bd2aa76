/** An entry of a kind's gallery. */
export interface Example {
  /** Also names its thumbnail. */
  id: string;
  title: string;
  /** The settings that it opens, in place of all others. */
  values: Record<string, string>;
  /** The sequences by which it can be found. The first is shown. */
  aNumbers?: string[];
  /** What its thumbnail has besides `values`, such as a close-up. */
  thumbnail?: Record<string, string>;
}

/** Pictures to go to next. This much is plain data, so that scripts/thumbnails can read it. */
export interface Examples {
  /** "games". */
  noun: string;
  groups: Record<string, Example[]>;
  /** The ids of those shown beside the figure, in order. One more than fit, so that the one on show can make way. */
  featured: string[];
}

export const allOf = ({ groups }: Examples): Example[] => Object.values(groups).flat();

/** Where an example's picture lies, beside the page. */
export const thumbnailFile = (kind: string, id: string): string => `thumbnails/${kind}-${id}.webp`;

/** In CSS pixels. The files have twice as many. */
export const thumbnailSide = 124;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/a ?\d{2,}|[\p{L}\d]+/gu) ?? [];

/** The groups with only those examples in which every word of `query` begins a word. An A-number may lack its A. */
export function matching({ groups }: Examples, query: string): [group: string, examples: Example[]][] {
  const asked = wordsIn(query.normalize('NFKC').replace(/^.*oeis(\.org)?/i, '')).map((word) => word.replace(' ', ''));
  return Object.entries(groups)
    .map(([group, examples]): [string, Example[]] => [
      group,
      examples.filter(({ title, values, aNumbers = [] }) => {
        const known = wordsIn([group, title, ...Object.values(values), ...aNumbers].join(' '));
        return asked.every((word) =>
          known.some((one) => one.startsWith(word) || (one.startsWith(`a${word}`) && /^\d/.test(word))),
        );
      }),
    ])
    .filter(([, examples]) => examples.length);
}
