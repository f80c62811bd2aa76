// The package has types only for its main entry, which also brings in a grammar of JavaScript and an evaluator.
declare module 'subscript/parse' {
  /** The text being read, and how far the reading has got. */
  export const cur: string;
  export const idx: number;
  export const parse: {
    /** Throws a `SyntaxError`, with `idx` at the cause, if some of the text is left over. */
    <Node>(text: string): Node | '';
    /** Whether a character can be part of a word. */
    id(code: number): boolean;
    /** Reads one operator with its operands, or else a word. */
    step(...args: unknown[]): unknown;
    space(): number;
  };
  /** Reads as far as operators bind more tightly than `precedence`. */
  export function expr<Node>(precedence?: number): Node | undefined;
  export function skip(): void;
  /** `read` is given what stands to the sign's left, and gives nothing to turn the sign down. */
  export function token<Node>(sign: string, precedence: number, read: (left?: Node) => Node | undefined): void;
}
