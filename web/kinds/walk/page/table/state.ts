import type { Values } from '../../../../figure/handle.ts';
import { Address, type AddressBar } from '../../../../page/address.ts';
import { SettingError } from '../../../../settings/errors.ts';
import { type Link, readLink, valuesOf } from '../../../../settings/link.ts';
import { readSettings, type Schema, writeSetting } from '../../../../settings/schema.ts';
import { walkSchema } from '../../schema.ts';
import { sharedQuestion } from '../../table/plan.ts';
import { gapIn, type TableQuestion, tableSchema, templatesOf } from '../../table/schema.ts';
import type { Family } from './families.ts';
import { TableRun } from './run.ts';

/** A table's link takes every key of a walk's. Those that only change the picture are passed on to its walks. */
const tableLinkSchema = {
  each: tableSchema.each,
  ...walkSchema,
  ...(tableSchema as object),
} as unknown as Schema<TableQuestion>;

const example = { each: '1..1000', start: 'k' };
const tooLong = 'This table is too long for the address, so a reload would lose it.';

/** The table's settings, its rows and its address: the view without its DOM. */
export class TableState {
  notices: string[] = [];
  /** The table of the last settings that could be read. */
  run?: TableRun;
  private lastWithRows?: TableRun;
  /** As the texts stand: a wrong value reads as its default. */
  settings = readSettings(tableLinkSchema, () => null).settings;
  /** As they were given, wrong ones included. */
  private texts: Values = {};
  private textErrors: SettingError[] = [];
  private readonly cleanTexts = new Map<string, string>();
  private readonly address: Address;

  /** `onChange` is told whether only more rows have come. */
  constructor(
    bar: AddressBar,
    private readonly onChange: (isProgress: boolean) => void,
  ) {
    this.address = new Address(bar);
  }

  /** The rows on show. A table stays until the next has a row, and so outlasts a mistake. */
  get shown(): TableRun | undefined {
    return this.run?.rows.length ? this.run : this.lastWithRows;
  }

  /** Every wrong value, or else what stopped the table. */
  get errors(): Error[] {
    return this.textErrors.length || !this.run?.error ? this.textErrors : [this.run.error];
  }

  /** The settings that have k in them. */
  get varied(): string[] {
    return templatesOf(this.settings).map(([name]) => name);
  }

  errorOf(name: string): string | undefined {
    return this.errors.find((error) => error instanceof SettingError && error.setting === name)?.message;
  }

  /** The clean text of a setting, or what was given while any is wrong. */
  textOf(name: keyof TableQuestion): string {
    const given = this.texts[name];
    if (given && this.textErrors.length) return given;
    const text = this.cleanTexts.get(name) ?? writeSetting(tableLinkSchema, this.settings, name) ?? '';
    this.cleanTexts.set(name, text);
    return text;
  }

  /** Shows what a link's fragment holds, and says what is wrong with it. */
  open(fragment: string): void {
    let values: Link['values'] = {};
    let notices: string[];
    let isDamaged = false;
    try {
      ({ values, notices } = readLink(fragment, { table: tableLinkSchema as Schema<object> }));
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      notices = [`This link is damaged, so the page shows its first table instead. ${error.message}`];
      isDamaged = true;
    }
    const run = this.read(Object.keys(values).length ? values : example);
    // A link that cannot be read stays in the address, where it can be mended.
    this.address.opened(run?.link ?? fragment, isDamaged ? undefined : run?.link);
    const [error] = this.textErrors;
    this.notify(...notices, ...(error ? [`This link has a wrong value. ${error.message}`] : []));
  }

  change(values: Values): void {
    const link = this.read({ ...this.texts, ...values })?.link;
    const fits = !link || this.address.holds(link) || this.address.record(link, link, undefined, undefined);
    this.notify(...(fits ? [] : [tooLong]));
  }

  /** Takes k out of the settings that have it, and puts it where the family does. */
  choose(family: Family): void {
    const cleared = Object.fromEntries(this.varied.map((name) => [name, null]));
    this.change({ ...cleared, ...family.changes(sharedQuestion(this.settings)) });
  }

  cancel(): void {
    this.run?.cancel();
    this.onChange(false);
  }

  goOn(): void {
    void this.run?.go();
    this.onChange(false);
  }

  notify(...notices: string[]): void {
    this.notices = notices;
    this.onChange(false);
  }

  /** Whether the table can be shared. If not, a notice says why. */
  checkValid(): boolean {
    const error = this.errors.find((one) => one instanceof SettingError);
    if (error) this.notify(`Correct this first. ${error.message}`);
    return !error;
  }

  /** Gives the texts' table, or nothing if one is wrong. */
  private read(texts: Values): TableRun | undefined {
    const given = (name: string) => (texts[name]?.trim() ? texts[name] : null);
    const { settings, errors } = readSettings(tableLinkSchema, given);
    const gap = errors.length ? undefined : gapIn(settings);
    this.texts = texts;
    this.settings = settings;
    this.textErrors = gap ? [gap] : errors;
    this.cleanTexts.clear();
    if (this.textErrors.length) return undefined;

    const next = new TableRun(settings, valuesOf(tableLinkSchema, settings), () => this.onChange(next.isRunning));
    if (next.link === this.run?.link) return this.run;
    this.run?.cancel();
    this.lastWithRows = this.shown;
    // Undoing a mistake brings back the table that it left on show.
    this.run = this.lastWithRows?.link === next.link ? this.lastWithRows : next;
    if (!this.run.isWhole) void this.run.go();
    return this.run;
  }
}
