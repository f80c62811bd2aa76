import { PathFigure } from '../elements/path/figure.ts';
import { answerCaption } from '../elements/path/words.ts';
import { endCaption } from '../elements/walk/words.ts';
import { pieceNoun } from '../settings/piece.ts';
import type { AnyBoard } from './board.ts';
import { claimedPreset } from './preset-menu.ts';

/** The figure in one sentence, for those who cannot see it. */
export function describeFigure({ figure }: AnyBoard): string {
  const piece = figure.settings ? pieceNoun(figure.settings.piece) : 'knight';
  if (figure instanceof PathFigure) {
    const { answer } = figure;
    return answer?.route
      ? `The ${piece}’s path: ${answerCaption(answer).headline}.`
      : `Shortest ${piece} paths on a board.`;
  }
  const { run, settings } = figure;
  const claimed = settings && claimedPreset(settings);
  const end = figure.result && run?.standing && settings && endCaption(run.standing, run.rules, settings.limit);
  return `The walk of the ${piece}${claimed ? ` (OEIS ${claimed})` : ''}.${end ? ` ${end.headline}.` : ''}`;
}
