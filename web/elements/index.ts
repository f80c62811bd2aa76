import { pathSchema } from '../settings/path.ts';
import { walkSchema } from '../settings/walk.ts';
import { elementFor } from './element.ts';
import { PathFigure } from './path/figure.ts';
import { WalkFigure } from './walk/figure.ts';

customElements.define('knight-path', elementFor(pathSchema, PathFigure));
customElements.define('knight-walk', elementFor(walkSchema, WalkFigure));
