import type { FigureState } from '../figure/model.ts';
import { namesWith } from '../settings/schema.ts';

/** Something that a gallery opens. */
export interface Variant {
  /** The name of its preset, if it is one. */
  id: string;
  title: string;
  /** The settings that it opens, in place of all others. */
  values: Record<string, string>;
  /** The sequences by which it can be found. The first is shown. */
  aNumbers?: string[];
  /** Plain words by which it can be found, besides those of its title, its group and its settings. */
  keywords?: string;
}

/** A tile of a kind's gallery. Its id also names its thumbnail. */
export interface Example extends Variant {
  /** Look-alikes, which are folded into this tile. */
  variants?: Variant[];
  /** What its thumbnail has besides `values`, such as a close-up. */
  thumbnail?: Record<string, string>;
}

/** The examples of a kind's gallery. They are plain data, so that scripts/thumbnails can read it. */
export interface Examples {
  /** What the examples are called, such as "games". */
  noun: string;
  /** Plain words that find all of them. */
  keywords?: string;
  groups: Record<string, Example[]>;
  /**
   * The ids of those shown beside the figure, in order. The list has a spare, since the example on show is left out.
   */
  featured: string[];
}

export const allOf = ({ groups }: Examples): Example[] => Object.values(groups).flat();

/** The variant that opens a published sequence. */
export const publishedVariant = (id: string, title: string, values?: Variant['values']): Variant => ({
  id,
  title,
  values: { ...values, preset: id },
  aNumbers: [id],
});

/** Whether an example, or a look-alike that is folded into it, has an id. */
export const holds = (example: Example, id?: string): boolean =>
  [example, ...(example.variants ?? [])].some((one) => one.id === id);

/** The id of the example whose settings are just those that a figure was given. */
export function exampleOnShow(examples: Example[], { kind, texts }: FigureState): string | undefined {
  const names = namesWith(kind.schema, 'question', 'limit', 'picture') as Parameters<typeof texts.given>[0][];
  return examples.find(({ values }) => names.every((name) => texts.given(name) === (values[name] ?? null)))?.id;
}

/** The side of a thumbnail in CSS pixels. Its file has twice as many. */
export const thumbnailSide = 124;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/a ?\d{2,}|[\p{L}\d]+/gu) ?? [];

/** An A-number may lack its A, and a word may have an ending that the gallery's lacks, as in "leaping" or "knights". */
const begins = (typed: string, word: string): boolean =>
  word.startsWith(typed) ||
  word.startsWith(typed.replace(/(?<=\p{L}{3})(s|ing|ers?|ed)$/u, '')) ||
  (word.startsWith(`a${typed}`) && /^\d/.test(typed));

/** "Go" is the name of a game, and not the start of a longer word. */
const finds = (typed: string, word: string): boolean => (typed === 'go' ? word === typed : begins(typed, word));

/** Words that people put between those that matter. The "s" is what is left of "Dijkstra's". */
const fillers = ['a', 'an', 'the', 'of', 's'];

/**
 * Gives the example if every one of `asked` begins one of its words. Otherwise its first variant that matches takes the
 * tile.
 */
function matchOf(example: Example, context: string, asked: string[]): Example | undefined {
  const matches = ({ title, values, aNumbers = [], keywords }: Variant) => {
    const known = wordsIn([context, example.title, title, keywords, ...Object.values(values), ...aNumbers].join(' '));
    return asked.every((typed) => known.some((word) => finds(typed, word)));
  };
  if (matches(example)) return example;
  const [first, ...others] = (example.variants ?? []).filter(matches);
  return first && { ...first, id: example.id, variants: others };
}

/** The groups with only the examples that `query` finds. */
export function matching({ groups, keywords = '' }: Examples, query: string): [group: string, examples: Example[]][] {
  const asked = wordsIn(query.normalize('NFKC').replace(/^.*oeis(\.org)?/i, ''))
    .map((word) => word.replace(' ', ''))
    .filter((word) => !fillers.includes(word));
  return Object.entries(groups)
    .map(([group, examples]): [string, Example[]] => [
      group,
      examples.flatMap((example) => matchOf(example, `${keywords} ${group}`, asked) ?? []),
    ])
    .filter(([, examples]) => examples.length);
}
