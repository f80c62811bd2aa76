import { type Link, withValues, writeLink } from '../../../settings/link.ts';
import type { Square } from '../../../settings/square.ts';
import type { TablePlan } from '../plan.ts';
import { rowsOf } from '../rows.ts';
import { type TableQuestion, templatesOf } from '../schema.ts';
import type { WalkRow } from '../types.ts';

/** One table, as far as the engine has taken it. Rows are only ever added. */
export class TableRun {
  readonly rows: WalkRow[] = [];
  /** Where each row's walk began. */
  readonly starts: Square[] = [];
  readonly link: string;
  /** Those of its rows, and of the walk under way. */
  moves = 0;
  error?: Error;
  /** What the links to its walks have in common. */
  private readonly sharedLink: string;
  private plan?: TablePlan;
  private controller?: AbortController;

  /** `values` are its settings as a link holds them. */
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

  /** Finds the rows that it lacks. */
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
    return withValues(this.sharedLink, this.textsAt(index));
  }
}
