import type { AddressBar } from './address.ts';
import type { copyText, openDialog } from './dialog.ts';

/** A view that only the page has, reached from a kind's tab. It has links of its own, and is loaded at first use. */
export interface WorkbenchEntry {
  /** Its links begin with this. */
  name: string;
  title: string;
  /** The file of `dist/` that leaves a `StartWorkbench` on its own script element, as `start`. */
  script: string;
}

/** What the page has only one of, and so lends. */
export interface WorkbenchHost {
  root: HTMLElement;
  addressBar: AddressBar;
  openDialog: typeof openDialog;
  copyText: typeof copyText;
}

export interface Workbench {
  /** All that is on show. */
  readonly fragment: string;
  open(fragment: string): void;
  /** Whether it can be shared. If not, it says why. */
  checkValid(): boolean;
  export(): void;
}

export type StartWorkbench = (host: WorkbenchHost) => Workbench;

/** The word that a link begins with, even one that is damaged. */
export const nameInLink = (fragment: string): string | undefined => /^#(\w+)/.exec(fragment)?.[1]?.toLowerCase();
