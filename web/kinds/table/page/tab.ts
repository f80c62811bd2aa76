// The table's tab without its DOM, and the runs that fill it.

import { Tab, type TabListener } from '../../../page/tab.ts';
import { type Link, valuesOf, withValues, writeLink } from '../../../settings/link.ts';
import type { ChosenColours } from '../../../settings/palette.ts';
import type { Schema } from '../../../settings/schema.ts';
import { SettingTexts, type Values } from '../../../settings/setting-texts.ts';
import type { Square } from '../../../settings/square.ts';
import type { Family } from '../../walk/page/families.ts';
import { type WalkSettings, walkSchema } from '../../walk/schema.ts';
import { rowsOf, sharedQuestion, type TablePlan } from '../rows.ts';
import { missingFrom, type TableQuestion, tableSchema, templatesOf } from '../schema.ts';
import type { WalkRow } from '../types.ts';
import { tableExamples } from './examples.ts';

/** One table, as far as the engine has taken it. Rows are only ever added. */
export class TableRun {
  readonly rows: WalkRow[] = [];
  /** Where each row's walk began. */
  readonly starts: Square[] = [];
  readonly link: string;
  /** The moves of the finished rows and of the walk under way. */
  moves = 0;
  error?: Error;
  /** The `palette` for the links to its walks, which may change while the rows stay. */
  look: Link['values'] = {};
  /** What the links to its walks have in common. */
  private readonly sharedLink: string;
  private plan?: TablePlan;
  private controller?: AbortController;

  /** `values` are the table's settings as a link holds them. */
  constructor(
    readonly table: TableQuestion,
    values: Link['values'],
    private readonly onChange: () => void,
  ) {
    this.link = writeLink({ kind: 'table', values });
    const own = ['each', ...templatesOf(table).map(([name]) => name)];
    const shared = Object.entries(values).filter(([name]) => !own.includes(name));
    this.sharedLink = writeLink({ kind: 'walk', values: Object.fromEntries(shared) });
  }

  get isRunning(): boolean {
    return !!this.controller;
  }

  get isWhole(): boolean {
    return this.rows.length === this.table.each.length;
  }

  /** Finds the rows that the table still lacks. */
  async go(): Promise<void> {
    if (this.controller) return;
    this.controller = new AbortController();
    this.error = undefined;
    const before = this.rows.reduce((sum, { moves }) => sum + moves, 0);
    this.moves = before;
    const { signal } = this.controller;
    const onProgress = ({ moves = 0 }) => {
      this.moves = before + moves;
      this.onChange();
    };
    try {
      for await (const { plan, rows, starts } of rowsOf(this.table, { signal, onProgress }, this.rows.length)) {
        signal.throwIfAborted();
        this.plan = plan;
        this.rows.push(...rows);
        this.starts.push(...starts);
        this.onChange();
      }
    } catch (error) {
      if (!signal.aborted) this.error = error as Error;
    }
    if (signal.aborted) return;
    this.controller = undefined;
    this.onChange();
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = undefined;
  }

  /** The settings that have k in them, as they are in a row. */
  textsAt(index: number): Link['values'] {
    return this.plan?.textsAt(index) ?? {};
  }

  /** The link to a row's walk. */
  walkAt(index: number): string {
    return withValues(this.sharedLink, { ...this.textsAt(index), ...this.look });
  }
}

/** A table's link takes every key of a walk's. Those that only change the picture are passed on to its walks. */
const linkSchema = {
  each: tableSchema.each,
  ...walkSchema,
  ...(tableSchema as object),
} as unknown as Schema<TableQuestion>;

const example = { each: '1..1000', start: 'k' };

/** The table's tab without its DOM: its settings, and the rows that have been found for them. */
export class TableTab extends Tab<TableQuestion> {
  texts = new SettingTexts(linkSchema);
  /** The table of the last settings that could be read. */
  run?: TableRun;
  private lastWithRows?: TableRun;
  private listener?: TabListener;
  private isAwake = false;
  private nextReport?: ReturnType<typeof setTimeout>;
  private reportMs = 0;

  constructor() {
    super({
      name: 'table',
      title: 'A table of walks',
      schema: linkSchema as Schema<object>,
      example,
      examples: tableExamples,
      waitsForEnter: true,
    });
  }

  /** The rows on show. The previous table stays until the new one has a row, so a wrong setting does not clear it. */
  get shown(): TableRun | undefined {
    return this.run?.rows.length ? this.run : this.lastWithRows;
  }

  get errors(): Error[] {
    if (this.texts.errors.length) return this.texts.errors;
    const error = missingFrom(this.settings) ?? this.run?.error;
    return error ? [error] : [];
  }

  get values(): Link['values'] {
    return valuesOf(linkSchema, this.settings);
  }

  get palette(): ChosenColours {
    return (this.settings as Partial<WalkSettings>).palette ?? null;
  }

  /** The settings that have k in them. */
  get varied(): string[] {
    return templatesOf(this.settings).map(([name]) => name);
  }

  edit(values: Values): void {
    this.texts = this.texts.with(values);
    this.start();
  }

  /** Gives the values that clear each setting with k in it, and then apply the settings of `family`. */
  valuesFor(family: Family): Values {
    const cleared = Object.fromEntries(this.varied.map((name) => [name, null]));
    return { ...cleared, ...family.changes(sharedQuestion(this.settings)) };
  }

  listen(listener: TabListener): void {
    this.listener = listener;
  }

  show(): void {
    this.isAwake = true;
    this.start();
  }

  cancel(): void {
    this.run?.cancel();
    this.listener?.onUpdate();
  }

  goOn(): void {
    void this.run?.go();
    this.listener?.onUpdate();
  }

  protected setAll(values: Values): void {
    this.texts = new SettingTexts(linkSchema, Object.keys(values).length ? values : example);
    this.start();
  }

  /** Starts the table that the settings ask for, unless one of them is wrong or that table is already on show. */
  private start(): void {
    queueMicrotask(() => this.listener?.onUpdate());
    if (!this.isAwake || this.texts.errors.length || missingFrom(this.settings)) return;
    const { palette, ...values } = this.values;
    const link = writeLink({ kind: 'table', values });
    const run = this.run?.link === link ? this.run : this.replaceRun(link, values);
    run.look = palette ? { palette } : {};
  }

  private replaceRun(link: string, values: Link['values']): TableRun {
    this.run?.cancel();
    this.lastWithRows = this.shown;
    // Undoing a mistake brings back the table that it left on show.
    const run =
      this.lastWithRows?.link === link ? this.lastWithRows : new TableRun(this.settings, values, () => this.onRows());
    this.run = run;
    if (!run.isWhole) void run.go();
    return run;
  }

  /** While rows arrive, showing them takes at most a fifth of the time, however many there are. */
  private onRows(): void {
    const tell = () => {
      const startedAt = performance.now();
      clearTimeout(this.nextReport);
      this.nextReport = undefined;
      this.listener?.onUpdate();
      this.reportMs = performance.now() - startedAt;
    };
    if (this.run?.isRunning) this.nextReport ??= setTimeout(tell, Math.max(100, 4 * this.reportMs));
    else tell();
  }
}
