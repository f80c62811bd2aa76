import { gamePage } from '../kinds/game/plane/page/index.ts';
import { spacePage } from '../kinds/game/solid/page/index.ts';
import { pathPage } from '../kinds/path/page/index.ts';
import { TableView } from '../kinds/table/page/view.ts';
import { walkPage } from '../kinds/walk/page/index.ts';
import { type FigurePage, FigureView } from '../page/figure-view.ts';
import { startPage } from '../page/page.ts';

const figures: FigurePage[] = [pathPage, walkPage, gamePage, spacePage];

startPage(() => [...figures.map((kind) => new FigureView(kind)), new TableView()]);
