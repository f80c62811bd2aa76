import type { FigureHandle } from '../../figure/handle.ts';
import type { Download, Downloads } from '../../page/page-kind.ts';
import { TextFile } from '../../page/text-file.ts';
import type { Options } from '../../page/widgets.ts';
import { quoted } from '../../settings/rule.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { type AnyGame, reachedBy } from '../play.ts';
import type { GameQuestion } from '../schema.ts';
import type { GameTotals, TermChunk } from '../status.ts';
import { type ListingGames, termsOf } from '../terms.ts';
import { nounsOf, pieceName } from '../words.ts';

/** The published sequence that a player's terms are. */
export interface Claim {
  aNumber: string;
  offset: number;
}

interface TermFormat {
  label: string;
  mostTerms: number;
  fileName: string;
  type: string;
  header?: string;
  line(chunk: TermChunk, index: number, line: number): string;
}

const axesOf = ({ solid }: GameQuestion): string[] => (solid ? ['x', 'y', 'z'] : ['x', 'y']);

function formatsFor(question: GameQuestion, claim?: Claim): TermFormat[] {
  const { aNumber: claimed, offset = question.base } = claim ?? {};
  const axes = axesOf(question);
  const hasOwnTerms = question.turn === 'leap' && !!question.terms.bytecode;
  const stem = `knightwalk-${question.solid ?? 'game'}-${question.player ? `player-${question.player}` : 'empty'}`;
  return [
    {
      label: 'OEIS b-file',
      mostTerms: 10_000_000,
      fileName: `${claimed?.replace('A', 'b') ?? `${stem}-b-file`}.txt`,
      type: 'text/plain',
      line: ({ values }, index, line) => `${line + offset} ${values[index]}\n`,
    },
    {
      label: 'CSV',
      mostTerms: 1_000_000,
      fileName: `${claimed ?? stem}.csv`,
      type: 'text/csv',
      header: `move,number,${axes}${hasOwnTerms ? ',term' : ''}\n`,
      // No move takes an empty square.
      line: ({ moves, numbers, squares, values }, index) =>
        `${question.player ? moves[index] : ''},${numbers[index]},${squares.subarray(axes.length * index, axes.length * (index + 1))}${hasOwnTerms ? `,${values[index]}` : ''}\n`,
    },
  ];
}

/** The game as far as it is on show. */
const questionOn = <Question extends GameQuestion>(settings: Question, status: GameTotals): Question => ({
  ...settings,
  [settings.turn === 'place' ? 'rings' : 'limit']: reachedBy(status),
});

export function termDownloads<K extends AnyGame>(
  { state: { settings }, frame }: FigureHandle<K>,
  games: ListingGames<K['settings']>,
  claim?: Claim,
): Downloads | undefined {
  const { status } = frame.facts;
  if (!status) return undefined;
  const terms = (settings.player ? status.players[settings.player - 1]?.squares : status.empty) ?? 0;
  const files = formatsFor(settings, claim).map(({ label, mostTerms, fileName, type, header, line }): Download => {
    const written = Math.min(terms, mostTerms);
    async function write(signal: AbortSignal, onProgress: (share: number) => void): Promise<Blob> {
      const file = new TextFile(header);
      for await (const chunk of termsOf(games, questionOn(settings, status as GameTotals), { signal })) {
        await file.append(Math.min(chunk.numbers.length, written - file.lines), (...at) => line(chunk, ...at));
        if (file.lines >= written) break;
        onProgress(file.lines / written);
      }
      return file.toBlob(type);
    }
    return { label: written < terms ? `${label}, first ${formatCount(written)} terms` : label, fileName, write };
  });
  const { square, ring } = nounsOf(settings);
  const players: Options = settings.players.map((piece, index) => [
    String(index + 1),
    `Player ${index + 1}: ${pieceName(piece)}`,
  ]);
  const options: Options = settings.turn === 'place' ? [...players, ['0', `The empty ${square}s`]] : players;
  const extent = status.rings === null ? '' : ` within ${counted(Math.max(0, status.rings), ring)}`;
  const listed = settings.turn === 'leap' && settings.terms.bytecode ? ` of ${quoted(settings.terms.text)}` : '';
  const note = `${counted(terms, 'term')}${listed}${extent}. The CSV has move, number, ${settings.solid ? 'x, y and z' : 'x and y'}.`;
  return { heading: `The ${square}s`, menu: { setting: 'player', label: `Whose ${square}s`, options }, files, note };
}
