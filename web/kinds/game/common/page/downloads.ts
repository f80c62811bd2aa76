// A game's squares as a sequence: its list on the page, and its files.

import type { TemplateResult } from 'lit/html.js';
import type { FigureReading } from '../../../../figure/model.ts';
import type { Downloads } from '../../../../page/figure-tab.ts';
import type { FigureForm } from '../../../../page/form.ts';
import type { Options } from '../../../../page/widgets.ts';
import { type Sequence, stemOf } from '../../../../run/page/sequence.ts';
import { termFiles, termsNote } from '../../../../run/page/term-files.ts';
import { termList } from '../../../../run/page/term-list.ts';
import { reachedBy } from '../../../../run/status.ts';
import { counted } from '../../../../settings/text.ts';
import { type GameSessions, listGame } from '../functions.ts';
import type { AnyGame } from '../moment.ts';
import { listOptions, listTitles, nounsOf, pieceName } from '../names.ts';
import { listingOf } from '../schema.ts';
import { goalSetting, turns, uses } from '../turns.ts';

/** The published sequence that a player's terms are. */
export interface Claim {
  aNumber: string;
  offset: number;
}

/** What the games on the plane and those in solids each say of their sequences. */
export interface GameSource<Question> {
  sessions: GameSessions<Question>;
  claimOf(question: Question): Claim | undefined;
}

/** The list is rendered at every frame of a film, and naming a question is slow. */
const stems = new WeakMap<object, string>();

/** One player's squares, in the game as far as it is played. */
export function gameSequence<K extends AnyGame>(
  { state: { kind, settings }, frame }: FigureReading<K>,
  { sessions, claimOf }: GameSource<K['settings']>,
): Sequence | undefined {
  const { status } = frame.facts;
  if (!status) return undefined;
  const { solid, player, list } = settings;
  const claim = claimOf(settings);
  const question = { ...settings, [goalSetting(settings)]: reachedBy(status) };
  const stem = stems.get(settings) ?? stemOf(kind.name, kind.schema, settings);
  stems.set(settings, stem);
  return {
    length: list === 'squares' ? ((player ? status.players[player - 1]?.squares : status.empty) ?? 0) : status.squares,
    aNumber: claim?.aNumber,
    stem: `${stem}-${listingOf(settings)}`,
    offset: claim?.offset ?? settings.base,
    axes: solid ? ['x', 'y', 'z'] : ['x', 'y'],
    hasFormula: list === 'moves' || list === 'owners' || (uses(settings, 'terms') && !!settings.terms.bytecode),
    isUnordered: settings.turn === 'place' && list !== 'squares',
    moves: status.moves,
    chunks: (job) => listGame(sessions, question, job),
  };
}

/** Lists the squares of `player`. That plays the game again, so it waits until the game on show has stopped. */
export function gameTerms<K extends AnyGame>(form: FigureForm<K>, source: GameSource<K['settings']>): TemplateResult {
  const { figure } = form;
  const { settings } = figure.state;
  const { turn, list, player, players } = settings;
  const whose = player ? `Player ${player}’s sequence` : `The empty ${nounsOf(settings).square}s`;
  const sequence = figure.frame.phase === 'answered' ? gameSequence(figure, source) : undefined;
  const isOnlyPlayer = player && players.length === 1 && !turns[turn].isEndless;
  return termList(form, sequence, list !== 'squares' ? listTitles(settings)[list] : isOnlyPlayer ? undefined : whose);
}

/** The files of one player's squares. */
export function gameDownloads<K extends AnyGame>(
  figure: FigureReading<K>,
  source: GameSource<K['settings']>,
  cut?: number,
): Downloads | undefined {
  const { settings } = figure.state;
  const { status } = figure.frame.facts;
  const sequence = gameSequence(figure, source);
  if (!status || !sequence) return undefined;
  const { square, ring } = nounsOf(settings);
  const players: Options = settings.players.map((piece, index) => [
    String(index + 1),
    `Player ${index + 1}: ${pieceName(piece)}`,
  ]);
  const options: Options = turns[settings.turn].leavesEmpty ? [...players, ['0', `The empty ${square}s`]] : players;
  return {
    heading: `The ${square}s`,
    menu:
      settings.list === 'squares' && !turns[settings.turn].isEndless
        ? { setting: 'player', label: `Whose ${square}s`, options }
        : { setting: 'list', label: 'What to list', options: listOptions(settings) },
    files: termFiles(sequence, cut),
    note: termsNote(
      sequence,
      settings.list === 'moves' || settings.list === 'owners' ? settings.list : settings.terms.text,
      uses(settings, 'rings') ? ` within ${counted(reachedBy(status), ring)}` : '',
    ),
  };
}
