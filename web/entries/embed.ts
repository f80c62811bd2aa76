import { pathSchema } from '../kinds/path/schema.ts';
import { walkSchema } from '../kinds/walk/schema.ts';
import { showLinkedFigure } from '../page/embed.ts';

showLinkedFigure({ path: pathSchema, walk: walkSchema });
