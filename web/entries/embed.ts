import { showLinkedFigure } from '../page/embed.ts';

showLinkedFigure(['path', 'walk']);
