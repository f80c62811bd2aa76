import type { Words } from '../../../figure/caption.ts';
import { formatCount } from '../../../settings/text.ts';
import { mostNamed, ruleOf, storySoFar, takenBy } from '../shared/words.ts';
import type { Explanation, GameStatus, Landing } from './answers.ts';
import type { Play, TurnPicture } from './kind-types.ts';

export function partwayCaption(play: Play, status: GameStatus, { latest, showsAttacks }: TurnPicture): Words {
  const { settings, move } = play;
  const told = ({ player, number }: Landing) =>
    settings.turn === 'place' ? `Player ${player} takes ${number}` : `Next, player ${player} leaps to ${number}`;
  const plain = move ? `Move ${formatCount(move)}` : 'Number the squares in a spiral';
  const tints = showsAttacks && move ? ' Tinted squares are attacked.' : '';
  return {
    headline: latest ? told(latest) : plain,
    detail: storySoFar(play, status) || ruleOf(settings) + tints,
    isFleeting: play.state.playhead.playing,
  };
}

function whyEmpty(keptOffBy: Landing[][], move: number): string {
  const reasons = keptOffBy.slice(0, mostNamed).map((pieces, index) => {
    const named = pieces
      .slice(0, mostNamed)
      .map((piece) => (piece.move > move ? `${piece.number} (from move ${formatCount(piece.move)})` : piece.number));
    return `player ${index + 1} by the piece${pieces.length > 1 ? 's' : ''} on ${named.join(', ')}${pieces.length > mostNamed ? ', …' : ''}`;
  });
  return `nobody takes it. Kept off: ${reasons.join('; ')}${keptOffBy.length > mostNamed ? '; and so on' : ''}`;
}

export function describeSquare(play: Play, { square, number, taken, keptOffBy }: Explanation): string {
  const untaken = () => (play.settings.turn === 'place' ? whyEmpty(keptOffBy, play.move) : 'not visited');
  return `${number} at (${square.join(', ')}): ${taken ? takenBy(play, taken) : untaken()}`;
}
