// The natural values that the public functions and the elements' properties take besides text.

/** `'b1'`, `'1,0'` or `[1, 0]`. */
export type SquareInput = string | readonly number[];

/** `'knight'`, `'knight+0,2'`, `[2, 3]`, or a list of names and leaps. */
export type PieceInput = string | readonly number[] | readonly (string | readonly number[])[];

/** `1000000`, `'1,000,000'` or `'1e6'`. */
export type NumberInput = number | bigint | string;
