// Where the piece is at an instant, the squares that it chooses among, and its reasons in words.

import { type Chip, withNotes } from '../../figure/caption.ts';
import type { Caption } from '../../figure/model.ts';
import { readableSpeed } from '../../figure/transition.ts';
import type { Formula } from '../../settings/formula.ts';
import { isHexagonal } from '../../settings/numbering.ts';
import { type Choice, isCustomRule, isNamed, quoted } from '../../settings/rule.ts';
import { isSameSquare, type Square } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { midHop } from '../../view/shapes.ts';
import { squareAfter, visitsAround, type WalkProgress, type WalkTypes } from './model.ts';
import type { WalkQuestion } from './schema.ts';
import type { Visit } from './session.ts';

/** A square in the piece's reach. Under a rule with formulas, a free one also has what the formulas made of it. */
export interface Candidate extends Visit {
  isRuledOut?: boolean;
  /** The square's value under each formula of `choose`. */
  values?: number[];
}

/** The squares that the piece chooses among after some move. */
export interface Decision {
  move: number;
  here: Visit;
  /** The squares in reach, best first. */
  candidates: Candidate[];
  next?: Candidate;
}

export const isTaken = (visit: Visit, move: number): boolean => visit.blocked || visit.move <= move;

/** The piece at one instant. What the engine has yet to send is left out. */
export interface PieceState {
  move: number;
  /** The last square that it landed on. */
  here?: Square;
  /** Where the piece is drawn, which is between squares during a hop. */
  at?: Square;
  decision?: Decision;
  /** The walk has ended here, with no free square in reach. */
  isStuck: boolean;
  /** The walk has ended here for any other reason. */
  isStopped: boolean;
  /** The piece is stuck, or is paused where it is about to step back. */
  isInTrap: boolean;
}

/**
 * Adds the formulas' values to the squares in reach, once the engine has sent them. Squares that are taken come last.
 */
function scored({ settings, answers }: WalkProgress, visits: Visit[], move: number): Candidate[] | undefined {
  if (!isCustomRule(settings)) return visits;
  const scores = answers.current('scores', [move]);
  if (!scores) return undefined;
  const others = new Map(visits.map((visit) => [String(visit.square), visit]));
  const free = scores.map(({ square, isAllowed, values }): Candidate => {
    const visit = others.get(String(square)) as Visit;
    others.delete(String(square));
    return { ...visit, isRuledOut: !isAllowed, values: isNamed(settings.choose) ? undefined : [...values] };
  });
  return [...free, ...others.values()];
}

/** Gives the piece's state at a `time`, which is counted in moves and may lie between two. */
export function pieceAt(run: WalkProgress, time: number, speed: number): PieceState {
  const move = Math.floor(time);
  const isEnd = move === run.status?.moves;
  const hasStopped = isEnd && !run.isRunning;
  const isStuck = hasStopped && !!run.status?.stuck;
  const isReadable = speed < readableSpeed;
  const here = squareAfter(run, move);
  const next = isEnd ? undefined : squareAfter(run, move + 1);
  const at = here && next && time > move ? midHop(here, next, time - move, isReadable ? 0.5 : 0) : here;
  const [centre, ...visits] = here && isReadable && (hasStopped || next) ? visitsAround(run, here, true, 'piece') : [];
  const candidates = centre && scored(run, visits, move);
  const chosen = candidates?.find((candidate) => isSameSquare(candidate.square, next));
  const decision = centre && candidates && { move, here: centre, candidates, next: chosen };
  const isInTrap = isStuck || (!speed && !!chosen && isTaken(chosen, move));
  return { move, here, at, decision, isStuck, isStopped: hasStopped && !isStuck, isInTrap };
}

// The functions below say why the piece takes one square and not another.

const least = (what: string) => (value: string, free: string) =>
  `has the least ${what} (${value}) of the ${free} squares in reach`;

/**
 * For each rule, the words that follow the chosen number in a sentence. `free` is a word for the squares that may be
 * taken.
 */
const reasons: Record<Choice, (measure: string, free: string) => string> = {
  lowest: (_, free) => `is the lowest ${free} square in reach`,
  euclidean: least('x²+y²'),
  taxicab: least('|x|+|y|'),
  chebyshev: least('max(|x|,|y|)'),
  primes: (measure, free) =>
    measure === '0' ? `is the lowest ${free} prime in reach` : `is the lowest left: no ${free} prime is in reach`,
  divisors: (measure, free) => `has the fewest divisors (${measure}) of the ${free} squares in reach`,
};

const innermost = (ring: string, free: string) => `is on the innermost ring (${ring}) of the ${free} squares in reach`;
const reasonsOnHexagons = { ...reasons, euclidean: least('x²+xy+y²'), taxicab: innermost, chebyshev: innermost };

/**
 * Names every tie-break up to the one that decided, since a later one alone may favour a square that was already out.
 */
const tieSentence = (steps: string[]): string =>
  steps.length ? ` A tie goes to the ${steps.join(', then the ')}.` : '';

function whyByName(
  choose: Choice,
  { base, numbering }: WalkQuestion,
  free: string,
  next: Candidate,
  runnerUp?: Candidate,
): string {
  const [reason, euclidean] = isHexagonal(numbering)
    ? [reasonsOnHexagons[choose], 'x²+xy+y²']
    : [reasons[choose], 'x²+y²'];
  const readsNumber = choose === 'primes' || choose === 'divisors';
  const subject = readsNumber && !base ? `${next.number}, read as ${next.number + 1},` : next.number;
  const steps = [];
  if (choose !== 'lowest' && choose !== 'primes' && runnerUp?.measure === next.measure) {
    if (choose === 'taxicab' || choose === 'chebyshev') steps.push(`lower ${euclidean}`);
    if (runnerUp.tieBreak === next.tieBreak) steps.push('lower number');
  }
  return `${subject} ${reason(String(next.measure), free)}.${tieSentence(steps)}`;
}

function whyByFormulas(
  formulas: Formula[],
  free: string,
  { number, values = [] }: Candidate,
  runnerUp?: Candidate,
): string {
  const names = formulas.map(({ text }) => quoted(text));
  const steps = [...names.map((name, index) => `least ${name} (${values[index]})`), 'lower number'];
  const decider = runnerUp ? values.findIndex((value, index) => runnerUp.values?.[index] !== value) : 0;
  const tie = tieSentence(steps.slice(1, decider < 0 ? undefined : decider + 1));
  return `${number} ${least(names[0] as string)(String(values[0]), free)}.${tie}`;
}

/** Says what took a square: the start, a move, or its being blocked. */
export function takenBy({ move, blocked }: Visit): string {
  if (move === 0) return 'the start';
  if (blocked) return 'blocked';
  return move < 0 ? 'visited earlier' : `move ${formatCount(move)}`;
}

/** Says why the piece cannot go to a square in reach. */
export const whyClosed = (candidate: Candidate): string => (candidate.isRuledOut ? 'ruled out' : takenBy(candidate));

export function candidateChips({ move, candidates, next }: Decision): Chip[] {
  const isScored = candidates.some(({ isRuledOut }) => isRuledOut !== undefined);
  return candidates.map((candidate) => {
    const text = String(candidate.number);
    if (isTaken(candidate, move) || candidate.isRuledOut) return { text, state: 'taken', note: whyClosed(candidate) };
    return {
      text,
      state: candidate === next ? 'chosen' : undefined,
      note: candidate.values?.join('; ') ?? (isScored ? 'free' : undefined),
    };
  });
}

export function decisionCaption(rules: WalkQuestion, decision: Decision, next: Candidate): Caption<WalkTypes> {
  const { choose, only } = rules;
  const unvisited = decision.candidates.filter((candidate) => !isTaken(candidate, decision.move));
  const allowed = unvisited.filter(({ isRuledOut }) => !isRuledOut);
  const ruledOut = unvisited.length - allowed.length;
  const free = ruledOut ? 'allowed' : 'unvisited';
  const stepsBack = isTaken(next, decision.move);
  const why = isNamed(choose)
    ? whyByName(choose, rules, free, next, allowed[1])
    : whyByFormulas(choose, free, next, allowed[1]);
  const caption = {
    headline: `On ${decision.here.number}, ${stepsBack ? 'back to' : 'next'} ${next.number}`,
    detail: stepsBack ? 'No square in reach is free, so it goes back the way it came.' : why,
    chips: candidateChips(decision),
  };
  return withNotes(caption, [ruledOut > 0 && `${quoted(only.text)} rules out ${counted(ruledOut, 'square')}.`]);
}
