// The page's tabs, in the header's order. Each is loaded when it is first wanted, from a file that has its name.

import waveIcon from '#icon/outline/atom';
import playersIcon from '#icon/outline/chart-pie';
import solidIcon from '#icon/outline/cube';
import pathIcon from '#icon/outline/route';
import walkIcon from '#icon/outline/spiral';
import { FigureView } from '../page/figure-view.ts';
import type { TabEntry } from '../page/tab-view.ts';

export const tabs: TabEntry[] = [
  {
    name: 'path',
    link: { title: 'Shortest path', shortTitle: 'Paths', icon: pathIcon },
    load: async () => new FigureView((await import('../kinds/path/page/index.ts')).pathPage),
  },
  {
    name: 'walk',
    link: { title: 'Trapped knight', shortTitle: 'Trapped', icon: walkIcon },
    load: async () => new FigureView((await import('../kinds/walk/page/index.ts')).walkPage),
  },
  {
    name: 'game',
    link: { title: 'Red and black knights', shortTitle: 'Players', icon: playersIcon },
    load: async () => new FigureView((await import('../kinds/game/plane/page/index.ts')).gamePage),
  },
  {
    name: 'space',
    link: { title: 'Platonic solids', shortTitle: '3D', icon: solidIcon },
    load: async () => new FigureView((await import('../kinds/game/solid/page/index.ts')).spacePage),
  },
  {
    name: 'wave',
    link: { title: 'Quantum knight', shortTitle: 'Quantum', icon: waveIcon },
    load: async () => new FigureView((await import('../kinds/wave/page/index.ts')).wavePage),
  },
  {
    name: 'table',
    parent: 'walk',
    load: async () => new (await import('../kinds/table/page/view.ts')).TableView(),
  },
  {
    name: 'wall',
    parent: 'game',
    load: async () => new (await import('../kinds/game/wall/page/view.ts')).WallView(),
  },
];
