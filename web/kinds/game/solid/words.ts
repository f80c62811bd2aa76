import { type Words, withNotes } from '../../../figure/caption.ts';
import { capitalised, counted, formatCount } from '../../../settings/text.ts';
import type { GraphicsLack } from '../../../view/painter.ts';
import { storySoFar } from '../common/leaping-words.ts';
import { loneName, namedGameFinder } from '../common/names.ts';
import { whyEmpty } from '../common/placing-words.ts';
import { endCaption, ruleOf, takenBy } from '../common/words.ts';
import { type Hop, halfOf, type Snapshot, type SolidMoment } from './moment.ts';
import { placingPresets } from './presets.ts';
import { type SolidQuestion, solidQuestionSchema } from './schema.ts';
import type { Explanation, Reach, SolidStatus } from './session.ts';
import { distance } from './vectors.ts';

/** Says whose numbering the solid has. Only the cube's is published. */
export const orderNote = ({ solid }: SolidQuestion): string =>
  solid === 'cube' ? 'The cells are in the order of OEIS A343640.' : `The ${solid}’s numbering is Knightwalk’s own.`;

const lacks: Record<GraphicsLack, string> = {
  missing: 'This browser has no WebGL 2, so the solid is shown a layer at a time.',
  broken: 'This browser’s WebGL cannot compile the solid’s shader, so the solid is shown a layer at a time.',
  lost: 'The browser has taken WebGL away for now, so the solid is shown a layer at a time.',
};

function choice({ settings, move }: SolidMoment, { from, options }: Reach, { player, cell }: Hop): Words {
  const free = options.filter((option) => option.move > move);
  const who = settings.players.length > 1 ? `player ${player} leaps` : 'it leaps';
  const piece = settings.players.length > 1 ? 'its piece' : loneName(settings);
  const taken = options.length - free.length;
  const among =
    settings.choose !== 'lowest' || settings.only.bytecode
      ? ruleOf(settings)
      : taken
        ? `${capitalised(piece)} takes the lowest of ${counted(free.length, 'new cell')} in reach.`
        : `${capitalised(piece)} has ${options.length} leaps, and takes the lowest cell.`;
  return {
    headline: `From ${from.number}, ${who} to ${free.find((option) => !distance(option.cell, cell))?.number}`,
    detail: among,
  };
}

export function partwayWords(moment: SolidMoment, status: SolidStatus, snapshot?: Snapshot, reach?: Reach): Words {
  const { settings, move, state } = moment;
  const next = snapshot?.hopAt(move + 1);
  const opening = 'The numbers wind outwards from the middle.';
  const words =
    reach && next
      ? choice(moment, reach, next)
      : {
          headline: move ? `Move ${formatCount(move)}` : 'Number the cells',
          detail: storySoFar(moment, status) || ruleOf(settings),
        };
  return { ...words, detail: move ? words.detail : `${opening} ${words.detail}`, isFleeting: state.playhead.playing };
}

const namedGameOf = namedGameFinder(solidQuestionSchema, placingPresets);

export function endWords(moment: SolidMoment, status: SolidStatus, reach?: Reach): Words {
  const { settings } = moment;
  const words = endCaption(moment, status, namedGameOf(settings));
  if (settings.turn === 'place' || settings.players.length > 1 || status.fault) return words;
  const moves = counted(status.moves, 'move');
  if (status.state !== 'trapped') {
    return {
      headline: words.headline,
      detail: `${capitalised(loneName(settings))} is still free after ${moves}.`,
    };
  }
  const isPlain = settings.choose === 'lowest' && !settings.only.bytecode;
  const around = reach
    ? `All ${reach.options.length} cells in reach are visited${settings.only.bytecode && ' or ruled out'}.`
    : ruleOf(settings);
  const detail =
    isPlain && !reach && status.moves > 1
      ? `It took the lowest new cell ${formatCount(status.moves)} times.`
      : `After ${moves}. ${around}`;
  return { headline: words.headline, detail };
}

/** Adds the notes that apply at any move. `layer` is the z of the one on show. */
export function withSolidNotes(moment: SolidMoment, words: Words, snapshot?: Snapshot, layer?: number): Words {
  const { state, settings, isEnd } = moment;
  const cells = layer === undefined && snapshot?.volume.shift ? 8 ** snapshot.volume.shift : 0;
  const isOutside = !!snapshot && Math.abs(layer ?? 0) > halfOf(snapshot);
  return withNotes(words, [
    state.lack && lacks[state.lack],
    layer !== undefined &&
      `This is the layer z\u00a0=\u00a0${layer}${isOutside ? ', which the game does not reach' : ''}.`,
    !!cells && `It is drawn in blocks of ${cells} cells. A layer shows every cell.`,
    settings.solid === 'cube'
      ? isEnd && 'The solid is a cube.'
      : (isEnd || !state.playhead.playing) && orderNote(settings),
  ]);
}

export function describeCell(moment: SolidMoment, visit: Explanation): string {
  const { settings, status } = moment;
  const untaken =
    settings.turn === 'leap'
      ? 'not visited'
      : visit.number - settings.base < (status?.squares ?? 0)
        ? whyEmpty(moment, visit.keptOffBy)
        : 'outside the game’s solid';
  return `${visit.number} at (${visit.cell.join(', ')}): ${visit.player ? takenBy(moment, visit) : untaken}`;
}
