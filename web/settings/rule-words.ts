// A rule, as parts of a sentence.
import type { Formula } from './formula.ts';
import { type Choice, type Choosing, isNamed } from './rule.ts';

const longestQuoted = 48;

export const quoted = (formula: string): string =>
  `“${formula.length > longestQuoted ? `${formula.slice(0, longestQuoted - 1)}…` : formula}”`;

/** What the piece goes to. `square` is `cell` in a solid. */
export function aimOf(choose: Choosing, square = 'square'): string {
  const sizes = square === 'cell' ? ['|x|', '|y|', '|z|'] : ['|x|', '|y|'];
  const aims: Record<Choice, string> = {
    lowest: `lowest ${square}`,
    euclidean: `most central ${square}`,
    taxicab: `${square} of least ${sizes.join('+')}`,
    chebyshev: `${square} of least max(${sizes})`,
    primes: `lowest prime, or else ${square},`,
    divisors: `${square} with fewest divisors`,
  };
  return isNamed(choose) ? aims[choose] : `${square} of least ${quoted(choose.map(({ text }) => text).join('; '))}`;
}

/** Ends the sentence. */
export const allowedBy = ({ text, program }: Formula): string => program && `, if ${quoted(text)} holds`;
