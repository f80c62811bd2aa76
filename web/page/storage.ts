// What the page remembers between visits. It is one record in the browser's local storage, which no widget touches.

const key = 'knightwalk';
const version = 1;

type StoredRecord = Record<string, unknown>;

/** The values that the browser would not take. They last until the page is closed. */
const unsaved: StoredRecord = {};

/** Gives nothing if a later release wrote the record, since this one can neither read it nor safely replace it. */
function readRecord(): StoredRecord | undefined {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? '{}');
    if (record.version > version) return undefined;
    return record.version === version ? record : {};
  } catch {
    // Storage that is absent, forbidden or corrupt holds nothing.
    return {};
  }
}

/** Says whether the browser took the values. */
function save(values: StoredRecord): boolean {
  const record = readRecord();
  try {
    if (record) localStorage.setItem(key, JSON.stringify({ ...record, version, ...values }));
    return !!record;
  } catch {
    return false;
  }
}

export interface Stored<Value> {
  get(): Value | undefined;
  set(value: Value): void;
}

/**
 * One named value of the record. It is read afresh each time, because another window may have changed it. A stored
 * value that fails `isValid` counts as absent.
 */
export function stored<Value>(name: string, isValid: (value: Partial<Value>) => boolean): Stored<Value> {
  return {
    get() {
      const value = (unsaved[name] ?? readRecord()?.[name]) as Value | undefined;
      return value && isValid(value) ? value : undefined;
    },
    set(value) {
      unsaved[name] = save({ [name]: value }) ? undefined : value;
    },
  };
}

export const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) > 0;
