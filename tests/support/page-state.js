// The page without its DOM, over a history that the test can go back and forward in.
import { vi } from 'vitest';
import { gamePage } from '../../web/kinds/game/plane/page/index.ts';
import { spacePage } from '../../web/kinds/game/solid/page/index.ts';
import { pathPage } from '../../web/kinds/path/page/index.ts';
import { TableTab } from '../../web/kinds/table/page/tab.ts';
import { walkPage } from '../../web/kinds/walk/page/index.ts';
import { wavePage } from '../../web/kinds/wave/page/index.ts';
import { FigureTab } from '../../web/page/figure-tab.ts';
import { PageState } from '../../web/page/page-state.ts';
import { forTest, rest } from './figure.js';

class FakeHistory {
  index = 0;

  constructor(fragment) {
    this.entries = [fragment];
    this.borrowed = [];
  }

  get fragment() {
    return this.entries[this.index];
  }

  read() {
    return this.fragment;
  }

  readBorrowed() {
    return this.borrowed[this.index] ?? [];
  }

  push(fragment, borrowed) {
    this.entries = [...this.entries.slice(0, ++this.index), fragment];
    this.borrowed[this.index] = borrowed;
  }

  replace(fragment, borrowed) {
    this.borrowed[this.index] = borrowed;
    this.entries[this.index] = fragment;
  }
}

/** Gives the page a local storage, which holds `record` if given one, until globals are unstubbed. Gives its items. */
export function stubStorage(record) {
  const items = new Map(record === undefined ? [] : [['knightwalk', record]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  return items;
}

/** Gives the `page`, its `history`, the `figure` on show, and `go(steps)` for Back and Forward. */
export async function openPage(fragment, kinds = [pathPage, walkPage, gamePage, spacePage, wavePage]) {
  const history = new FakeHistory(fragment);
  const tabs = kinds.map((kind) => new FigureTab(kind));
  for (const { figure } of tabs) forTest(figure);
  const page = new PageState(history, () => {});
  for (const tab of [...tabs, new TableTab()]) page.add(tab);
  function go(steps) {
    history.index += steps;
    page.open(history.fragment, tabs[0].name);
    return page.active.figure && rest(page.active.figure);
  }
  await go(0);
  return {
    page,
    history,
    go,
    get figure() {
      return page.active.figure;
    },
  };
}
