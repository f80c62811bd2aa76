// What the page remembers between visits. It is one record in the browser's local storage, which no widget touches.

const key = 'knightwalk';
/** A damaged record's text is copied here before it is replaced, so that what it held can still be rescued. */
const damagedKey = 'knightwalk-damaged';
const version = 1;

interface Reading {
  text: string | null;
  values: Record<string, unknown>;
  /** A `later` release wrote the record, so this one can neither read it nor safely replace it. */
  fault?: 'damaged' | 'later';
}

/** Storage that is absent or forbidden holds nothing. */
function textAt(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

function parse(text: string | null): Reading {
  if (text === null) return { text, values: {} };
  try {
    const values = JSON.parse(text);
    if (values.version === version) return { text, values };
    return { text, values: {}, fault: values.version > version ? 'later' : 'damaged' };
  } catch {
    return { text, values: {}, fault: 'damaged' };
  }
}

/** The record may list thousands of games, and is wanted in every frame of a film. */
let lastReading = parse(null);

/** The record is looked at afresh each time, because another window may have changed it. */
function readRecord(): Reading {
  const text = textAt(key);
  if (text !== lastReading.text) lastReading = parse(text);
  return lastReading;
}

/** One named value of the record. A stored value that fails `isValid` is damaged, and counts as absent. */
class Stored<Value> {
  /** The changes that the browser would not take. They last until the page is closed, on top of whatever is stored. */
  private unsaved: ((value?: Value) => Value)[] = [];

  constructor(
    private readonly name: string,
    private readonly isValid: (value: Partial<Value>) => boolean,
  ) {}

  /** Why changes will not outlast the page, if they will not. */
  get obstacle(): 'later' | 'refused' | undefined {
    if (readRecord().fault === 'later') return 'later';
    return this.unsaved.length ? 'refused' : undefined;
  }

  /** All the damaged text that the browser holds: what was set aside, and the record if that is damaged now. */
  get damagedText(): string {
    return [textAt(damagedKey), this.isDamaged && readRecord().text].filter(Boolean).join('\n');
  }

  get(): Value | undefined {
    return this.unsaved.reduce<Value | undefined>((value, change) => change(value), this.saved);
  }

  set(value: Value): void {
    this.unsaved = [];
    this.update(() => value);
  }

  /** Changes the value as it is stored now, so that another window's changes are not lost. */
  update(change: (value?: Value) => Value): void {
    this.unsaved.push(change);
    const { values, fault } = readRecord();
    if (fault === 'later') return;
    try {
      if (this.isDamaged) localStorage.setItem(damagedKey, this.damagedText);
      localStorage.setItem(key, JSON.stringify({ ...values, version, [this.name]: this.get() }));
      this.unsaved = [];
    } catch {
      // The storage is absent, forbidden or full, which `obstacle` now says.
    }
  }

  /** Throws the damaged text away for good. */
  discardDamage(): void {
    const { values } = readRecord();
    localStorage.removeItem(damagedKey);
    if (this.isDamaged) localStorage.setItem(key, JSON.stringify({ ...values, version, [this.name]: undefined }));
  }

  private get saved(): Value | undefined {
    const value = readRecord().values[this.name] as Value | undefined;
    return value && this.isValid(value) ? value : undefined;
  }

  private get isDamaged(): boolean {
    const { values, fault } = readRecord();
    return fault === 'damaged' || (this.name in values && this.saved === undefined);
  }
}

export const stored = <Value>(name: string, isValid: (value: Partial<Value>) => boolean): Stored<Value> =>
  new Stored(name, isValid);

export const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) > 0;
