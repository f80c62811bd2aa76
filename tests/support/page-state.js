// The page without its DOM, over a history that the test can go back and forward in.
import { gamePage } from '../../web/kinds/game/page/index.ts';
import { pathPage } from '../../web/kinds/path/page/index.ts';
import { spacePage } from '../../web/kinds/space/page/index.ts';
import { walkPage } from '../../web/kinds/walk/page/index.ts';
import { PageState } from '../../web/page/page-state.ts';
import { Tab } from '../../web/page/tab.ts';
import { figureOf, rest } from './figure.js';

class FakeHistory {
  index = 0;

  constructor(fragment) {
    this.entries = [fragment];
  }

  get fragment() {
    return this.entries[this.index];
  }

  read() {
    return this.fragment;
  }

  push(fragment) {
    this.entries = [...this.entries.slice(0, ++this.index), fragment];
  }

  replace(fragment) {
    this.entries[this.index] = fragment;
  }
}

/** Gives the `page`, its `history`, the `figure` on show, and `go(steps)` for Back and Forward. */
export async function openPage(fragment, kinds = [pathPage, walkPage, gamePage, spacePage]) {
  const history = new FakeHistory(fragment);
  const tabs = kinds.map((kind) => new Tab(kind, figureOf(kind.figure, { hasForm: true })));
  const page = new PageState(tabs, history, () => {});
  function go(steps) {
    history.index += steps;
    page.open(history.fragment);
    return rest(page.active.figure);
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
