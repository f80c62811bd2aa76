/** The work done by some walks together. */
export interface Totals {
  squares: number;
  moves: number;
}

export const sumOf = (a: Totals, b: Totals): Totals => ({ squares: a.squares + b.squares, moves: a.moves + b.moves });
