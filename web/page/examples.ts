/** An entry of a kind's gallery. */
export interface Example {
  /** Also names its thumbnail. */
  id: string;
  title: string;
  /** The settings that it opens, in place of all others. */
  values: Record<string, string>;
  /** The sequences by which it can be found. The first is shown. */
  aNumbers?: string[];
  /** Other presets with the same picture. Typing the A-number of one finds this example, with that preset. */
  variants?: string[];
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

/** The side of a thumbnail in CSS pixels. Its file has twice as many. */
export const thumbnailSide = 124;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/a ?\d{2,}|[\p{L}\d]+/gu) ?? [];

/** An A-number may lack its A. */
const begins = (typed: string, word: string): boolean =>
  word.startsWith(typed) || (word.startsWith(`a${typed}`) && /^\d/.test(typed));

/** The example, or else the first of its variants, in which every one of `asked` begins a word. */
function matchOf(example: Example, group: string, asked: string[]): Example | undefined {
  const variants = (example.variants ?? []).map((preset) => ({
    ...example,
    values: { ...example.values, preset },
    aNumbers: [preset],
  }));
  return [example, ...variants].find(({ title, values, aNumbers = [] }) => {
    const known = wordsIn([group, title, ...Object.values(values), ...aNumbers].join(' '));
    return asked.every((typed) => known.some((word) => begins(typed, word)));
  });
}

/** The groups with only the examples that `query` finds. */
export function matching({ groups }: Examples, query: string): [group: string, examples: Example[]][] {
  const asked = wordsIn(query.normalize('NFKC').replace(/^.*oeis(\.org)?/i, '')).map((word) => word.replace(' ', ''));
  return Object.entries(groups)
    .map(([group, examples]): [string, Example[]] => [
      group,
      examples.flatMap((example) => matchOf(example, group, asked) ?? []),
    ])
    .filter(([, examples]) => examples.length);
}
