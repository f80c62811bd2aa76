import { gamePage } from '../kinds/game/page/index.ts';
import { pathPage } from '../kinds/path/page/index.ts';
import { spacePage } from '../kinds/space/page/index.ts';
import { walkPage } from '../kinds/walk/page/index.ts';
import { startPage } from '../page/page.ts';

startPage([pathPage, walkPage, gamePage, spacePage]);
