import { gameSchema } from '../kinds/game/plane/schema.ts';
import { spaceSchema } from '../kinds/game/solid/schema.ts';
import { pathSchema } from '../kinds/path/schema.ts';
import { walkSchema } from '../kinds/walk/schema.ts';
import { waveSchema } from '../kinds/wave/schema.ts';
import { showLinkedFigure } from '../page/embed.ts';

showLinkedFigure(
  {
    path: { schema: pathSchema, script: 'knightwalk-path.js' },
    walk: { schema: walkSchema, script: 'knightwalk-walk.js' },
    game: { schema: gameSchema, script: 'knightwalk-game.js' },
    space: { schema: spaceSchema, script: 'knightwalk-space.js' },
    wave: { schema: waveSchema, script: 'knightwalk-wave.js' },
  },
  ['table', 'wall'],
);
