// A wave in words: its caption, the film's narration, and what is said of one square.

import { type Words, withNotes } from '../../figure/caption.ts';
import type { Caption } from '../../figure/model.ts';
import { skip } from '../../figure/playback.ts';
import { runActions, unreachedNote } from '../../run/progress.ts';
import { pieceNoun } from '../../settings/piece.ts';
import { quoted } from '../../settings/rule.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { meetingOnShow, type WaveMoment, type WaveTypes } from './moment.ts';
import { walkersOf } from './schema.ts';
import type { Measure, Snapshot, SquareReading, Terrain } from './session.ts';

const twoDigits = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 }).format;
/** A smaller chance than this may be only a rounding error, left by stepping back. */
const leastChance = 1e-24;

export const signed = (number: number): string => `${number > 0 ? '+' : '−'}${twoDigits(Math.abs(number))}`;
export const distance = (squares: number): string =>
  squares < 10 ? twoDigits(squares) : formatCount(Math.round(squares));

export function percentage(chance: number): string {
  if (chance < leastChance) return '0%';
  if (chance > 0.99 && chance < 1 - 1e-9) return 'over 99%';
  return chance < 1e-6 ? 'under 0.0001%' : `${twoDigits(100 * chance)}%`;
}

function chanceInWords(chance: number): string {
  if (chance < leastChance) return 'no chance';
  if (chance >= 1e-4) return `${Number((100 * chance).toPrecision(3))}%`;
  return chance < 1e-12 ? 'under 1 in a trillion' : `1 in ${twoDigits(1 / chance)}`;
}

export function describeSquare({ settings }: WaveMoment, reading: SquareReading): string {
  const { square, number, exists, isMarked, chances } = reading;
  const name = `${number} at (${square.join(', ')})${isMarked ? ', marked' : ''}`;
  if (!exists) return `${name}: a wall`;
  const told = chances.map((chance, index) =>
    chances.length > 1 ? `${walkersOf(settings)[index]} ${chanceInWords(chance)}` : chanceInWords(chance),
  );
  return `${name}: ${told.join(', ')}`;
}

function narration(moment: WaveMoment): Words {
  const meeting = meetingOnShow(moment);
  if (meeting) {
    const { number, plus, minus } = meeting;
    const cancel = Math.abs(plus + minus) < 1e-9 ? 'cancel' : 'partly cancel';
    return {
      headline: 'Plus meets minus',
      detail: `On square ${number} the pluses add up to ${signed(plus)} and the minuses to ${signed(minus)}. They ${cancel}.`,
    };
  }
  const steps: Words[] = [
    {
      headline: 'Every leap at once',
      detail: `A quantum ${pieceNoun(moment.settings.piece)} does not choose. Each of its leaps holds a number.`,
    },
    {
      headline: 'The numbers leap',
      detail: 'Multiply a number by itself to get the chance of finding the piece there.',
    },
    {
      headline: 'Some turn to minus',
      detail: 'Before it leaps, each number is flipped about the average on its square.',
    },
  ];
  return (
    steps[Math.floor(moment.time)] ?? { headline: 'The routes spread', detail: 'Blue is plus, and pink is minus.' }
  );
}

function answerWords({ settings }: WaveMoment, { move, walkers }: Snapshot): Words {
  const [own, other] = [walkers[0] as Measure, walkers[1]];
  const [name, otherName] = walkersOf(settings).map((walker) => `${walker} ${pieceNoun(settings.piece)}`);
  if (settings.marked.bytecode) {
    const versus = other
      ? `The ${walkersOf(settings)[1]} one has ${percentage(other.found)}.`
      : `It seeks ${quoted(settings.marked.text)}.`;
    return {
      headline: `Found: ${percentage(own.found)} chance`,
      detail: `That is the ${name} after ${counted(move, 'move')}. ${versus}`,
    };
  }
  const origin = settings.start === 'everywhere' ? 'the middle' : 'home';
  const squares = distance(own.spread);
  // An author's own colours may run from light to dark.
  const key = Array.isArray(settings.palette) ? 'Colour shows the chance.' : 'Brighter is likelier.';
  const versus = other ? `The ${otherName} is ${distance(other.spread)} away.` : key;
  return {
    headline: `${squares} ${squares === '1' ? 'square' : 'squares'} from ${origin}`,
    detail: `After ${counted(move, 'move')} the ${name} is about that far out. ${versus}`,
  };
}

/** Explains a search that marks every square, or none in the whole picture. */
export function markedNote({ state, settings: { marked } }: WaveMoment, terrain?: Terrain): string | false {
  if (!marked.bytecode) return false;
  if (Number(marked.text)) return `That marks every square. For one, write n = ${marked.text}.`;
  return terrain?.markedCells === 0 && !state.camera && 'No square here is marked.';
}

export function waveCaption(moment: WaveMoment, snapshot?: Snapshot): Caption<WaveTypes> {
  const { state, status, settings, isRunning, isPaused, isEnd } = moment;
  const actions = runActions<WaveTypes>(moment);
  if (moment.opening) return { ...narration(moment), actions: [skip] };
  if (status?.state === 'memory' && !status.wave) return { headline: 'Out of memory', detail: 'Try a smaller board.' };
  if (!status || !snapshot) return { headline: 'Spreading', isFleeting: true, actions: status && actions };
  const caption = {
    ...answerWords(moment, snapshot),
    legend: { ramp: moment.ramp, labels: ['Unlikely', 'Likely'] },
    progress: isRunning ? status.moves / moment.goal : undefined,
    isFleeting: isRunning || state.playhead.playing,
    actions,
  };
  if (!isEnd || isRunning) return caption;
  return withNotes(caption, [
    isPaused && `It has paused on its way to ${counted(settings.limit, 'move')}.`,
    status.state === 'memory' && 'There is no memory for more moves.',
    unreachedNote(state.playhead, status, isPaused),
  ]);
}
