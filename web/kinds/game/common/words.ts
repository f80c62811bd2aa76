// The captions of any game. What each turn says for itself is in its own `TurnWords`.

import { type Chip, type Words, withNotes } from '../../../figure/caption.ts';
import type { Action, Caption, FigureState } from '../../../figure/model.ts';
import { edit } from '../../../figure/settings.ts';
import { runActions, unreachedNote } from '../../../run/progress.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { colouringWords } from './colouring-words.ts';
import { fillOf } from './colours.ts';
import { leapingWords } from './leaping-words.ts';
import type { AnyGame, GameMoment, TurnWords } from './moment.ts';
import { pieceName } from './names.ts';
import { placingWords } from './placing-words.ts';
import type { GameQuestion } from './schema.ts';
import type { GameTotals } from './session.ts';
import { type Turn, turnSettings, turns, uses } from './turns.ts';

export const turnWords: Record<Turn, TurnWords> = { place: placingWords, leap: leapingWords, colour: colouringWords };

export const mostChips = 16;
/** A leaping game that ends before it has this many squares is over too soon to be cancelled. */
const squaresInLongRun = 1e6;

/** How many of the first `move` moves a player made. Players move in turn, and a trapped one drops out. */
function movesBy({ rings, players }: GameTotals, index: number, move: number): number {
  const totals = players.map(({ squares }) => (rings === null ? squares - 1 : Infinity));
  let [rounds, left] = [0, move];
  for (;;) {
    const playing = totals.filter((total) => total > rounds);
    const whole = Math.min(Math.floor(left / playing.length), Math.min(...playing) - rounds);
    if (!playing.length || !whole) break;
    rounds += whole;
    left -= whole * playing.length;
  }
  const total = totals[index] as number;
  const playingEarlier = totals.slice(0, index).filter((other) => other > rounds).length;
  return Math.min(total, rounds + Number(playingEarlier < left));
}

/** A player's pieces or moves up to a move. At a placing game's end it is the player's share of the board. */
export function scoreOf(status: GameTotals, index: number, move = Infinity): string {
  const { rings, moves, squares, players } = status;
  if (rings === null || move < moves) {
    return counted(movesBy(status, index, Math.min(move, moves)), rings === null ? 'move' : 'piece');
  }
  return `${((100 * (players[index]?.squares ?? 0)) / Math.max(1, squares)).toFixed(1)}%`;
}

/** A faded player's chip keeps enough of its colour to be told from the others. */
const fadedChip = 0.3;

const soloToggle = ({ settings }: FigureState<AnyGame>, player: number): Chip['toggle'] => ({
  setting: 'solo',
  value: String(player),
  isOn: settings.solo === player,
  hint: `Show only player ${player}`,
});

/** What the card of a square offers: to show its player alone, or all the players again. */
export function soloActions<K extends AnyGame>({ settings }: FigureState<K>, player?: number): Action<K>[] {
  if (!player || (settings.players.length === 1 && !turns[settings.turn].isEndless)) return [];
  const isAlone = settings.solo === player;
  const label = isAlone ? 'All players' : `Only player ${player}`;
  return [{ id: 'solo', label, run: (shown) => edit(shown, { solo: isAlone ? null : String(player) }) }];
}

function soloNote({ settings: { solo, turn } }: FigureState<AnyGame>, { players }: GameTotals): string | false {
  if (!solo || (players.length === 1 && !turns[turn].isEndless)) return false;
  return solo > players.length ? `Player ${solo} has no square yet.` : `All but player ${solo} are faded.`;
}

function playerChips({ state, settings }: GameMoment, status: GameTotals): Chip[] {
  if (turns[settings.turn].isEndless || settings.players.length > mostChips) return [];
  return settings.players.map((piece, index) => ({
    text: `${pieceName(piece)} ${scoreOf(status, index)}`,
    colour: fillOf(state, index + 1, fadedChip),
    toggle: settings.players.length > 1 ? soloToggle(state, index + 1) : undefined,
  }));
}

/** The settings that have been changed, but that the game's turn does not use. */
export const unusedSettings = ({ settings, validTexts }: FigureState<AnyGame>): string[] =>
  turnSettings.filter((name) => !uses(settings, name) && !validTexts.isDefault(name));

/** A note calls these settings both by the page's words and by the attribute names that a post's author types. */
const explainedSettings: Record<string, string> = { fears: 'who avoids whom (fears)', rings: 'size (rings)' };

function unusedNote(state: FigureState<AnyGame>): string | false {
  const names = unusedSettings(state).map((name) => explainedSettings[name] ?? name);
  return names.length > 0 && `Not in use while the players ${state.settings.turn}: ${names.join(', ')}.`;
}

export const ruleOf = (question: GameQuestion): string => turnWords[question.turn].rule(question);

export const endCaption = (moment: GameMoment, status: GameTotals, name?: string): Words => ({
  ...turnWords[moment.settings.turn].end(moment, status, name),
  chips: playerChips(moment, status),
});

/** Who took a square and when, as the end of a sentence. */
export function takenBy({ settings, move }: GameMoment, taken: { player: number; move: number }): string {
  if (!taken.move) return settings.opening === 'apart' ? `player ${taken.player}’s start` : 'the start';
  const verb = `${taken.move > move ? 'to be ' : ''}${turnWords[settings.turn].taken}`;
  return `${verb}${turns[settings.turn].isEndless || settings.players.length > 1 ? ` by player ${taken.player}` : ''} on move ${formatCount(taken.move)}`;
}

/**
 * Whether a run is long enough for its Cancel to be the main action. A placing game of the usual size never is, so that
 * the page's "Surprise me" stays under the pointer.
 */
const isLong = ({ state, settings, status }: GameMoment): boolean =>
  uses(settings, 'rings') ? !state.validTexts.isDefault('rings') : (status?.squares ?? 0) > squaresInLongRun;

/** `partway` gives the words for a move before the last, and `end` those for the last. */
export function captionOf<K extends AnyGame, Status extends GameTotals>(
  moment: GameMoment<Status>,
  partway: (status: Status) => Words,
  end: (status: Status) => Words,
): Caption<K> {
  const { state, status, isRunning, isPaused } = moment;
  const { running, notes } = turnWords[state.settings.turn];
  if (!status) return { headline: 'Playing', isFleeting: true };
  const actions = runActions<K>(moment).map((action) => (isLong(moment) ? { ...action, isPrimary: true } : action));
  if (moment.isEnd && isRunning) return { ...running(moment, status), isFleeting: true, actions };
  const words = (moment.isEnd ? end : partway)(status);
  const endNotes = moment.isEnd
    ? [...notes(state.settings, words.detail ?? ''), unreachedNote(state.playhead, status, isPaused)]
    : [];
  return {
    ...withNotes(words, [...endNotes, soloNote(state, status), unusedNote(state)]),
    actions,
  };
}
