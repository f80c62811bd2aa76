// How a tab appears in the document: a stage for its answer, and a panel of words and controls around it.

import type { Words } from '../figure/caption.ts';
import type { Action } from '../figure/model.ts';
import type { Values } from '../settings/setting-texts.ts';
import type { PageState } from './page-state.ts';
import type { Tab } from './tab.ts';

/** "More" holds other ways to look at the answer and other examples. "Change" holds the form. */
export type SheetName = 'more' | 'change';

/** What a view and its form may ask of the document. */
export interface Screen {
  render(): void;
  /** Closes a sheet that has made the board small. A wide screen has room for both, and keeps its sheet. */
  revealBoard(): void;
  openSheet(name: SheetName): void;
  /** Turns to another tab, and plays its example from the start. */
  playFilm(tabName: string): void;
  /** Shares a link to the tab on show, after a line of text. */
  share(fragment: string, line: string): void;
  /** Loads the tabs that have not been opened yet. */
  loadAllTabs(): Promise<void>;
}

export interface PanelButton extends Pick<Action, 'label' | 'icon' | 'disabled'> {
  id?: string;
  onClick(event: MouseEvent): void;
}

/** What stands around a tab's stage. The parts of a sheet are functions, since a closed sheet is never made. */
export interface Panel {
  words: Words;
  /** Changes settings for a chip that has been pressed. */
  change?(values: Values): void;
  /** The sequence of the OEIS that is on show. */
  aNumber?: string;
  /** The one action that is in sight beside "More" and "Change". */
  primary?: PanelButton;
  /** The answer's other actions, which are listed under "More". */
  buttons: PanelButton[];
  /** The sheet that shows a message beside a wrong setting. It opens by itself. */
  sheetWithMistake?: SheetName;
  /** The controls at the top of "More". Nothing above them changes size, so they stay under the pointer. */
  views(): unknown;
  more(): unknown;
  fields(): unknown;
}

export interface TabView {
  readonly tab: Tab;
  /** The element that shows the tab's answer. */
  readonly stage: HTMLElement;
  /** The body's `data-layout` while the tab is on show. */
  readonly layout: string;
  readonly isAnswered: boolean;
  /** Whether the engine has more to say, such as a count that follows the answer. */
  readonly isBusy?: boolean;
  /** Brings the stage up to date, and gives what stands around it. */
  render(page: PageState, screen: Screen): Panel;
  playFilm?(page: PageState): void;
  export(page: PageState): void;
  embed?(page: PageState): void;
  setFullScreen?(isFull: boolean): void;
}

/** What the page knows of a tab before its code is loaded. */
export interface TabEntry {
  /** The tab's links begin `#NAME`. */
  name: string;
  /** The tab's place in the header. A phone shows the icon and the short title. */
  link?: { title: string; shortTitle: string; icon: string };
  /** A tab with no link is reached from this other tab, which the header marks instead. */
  parent?: string;
  load(): Promise<TabView>;
}
