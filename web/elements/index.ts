import { pathSchema } from '../kinds/path/schema.ts';
import { walkSchema } from '../kinds/walk/schema.ts';
import { elementFor } from './element.ts';
import { PathFigure } from './path/figure.ts';
import { WalkFigure } from './walk/figure.ts';

customElements.define('knight-path', elementFor(pathSchema, PathFigure));
customElements.define('knight-walk', elementFor(walkSchema, WalkFigure));
