// A list of 100,000 squares is slow to read and to write, and every change of any setting asks for both. So a long list
// and its text are remembered together, for as long as something else holds the list.

interface ListField {
  dependsOn?: string[];
}

interface Known {
  list: unknown[];
  /** The values of the settings that it is read against. */
  context: string;
  /** Some text that reads as the list. */
  given?: string;
  clean?: string;
}

const knownLists = new WeakMap<object, Known>();
const latestOf = new WeakMap<object, WeakRef<Known>>();

export const isLongList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 2000;

const contextOf = ({ dependsOn = [] }: ListField, settings: unknown): string =>
  JSON.stringify(dependsOn.map((name) => (settings as Record<string, unknown>)[name]));

/** What is known of a list, for the caller to add to. A new list becomes its field’s latest. */
export function noteOn(field: ListField, settings: unknown, list: unknown[]): Known {
  const context = contextOf(field, settings);
  let known = knownLists.get(list);
  if (known?.context !== context) {
    known = { list, context };
    knownLists.set(list, known);
    if (isLongList(list)) latestOf.set(field, new WeakRef(known));
  }
  return known;
}

/** The field's latest long list, if that is what `text` reads as. */
export function recalledList(field: ListField, settings: unknown, text: unknown): unknown {
  const known = latestOf.get(field)?.deref();
  const isSameText = known && (text === known.given || text === known.clean);
  return isSameText && known.context === contextOf(field, settings) ? known.list : undefined;
}
