/** How a slider of whole values from 0 to `length` stands for an animation's positions. */
export interface ScrubberScale {
  value: number;
  /** The position that the reader asks for by setting the slider to a value. */
  positionAt(value: number): number;
}

export function scrubberScale(position: number, length: number, isLogarithmic = false): ScrubberScale {
  if (!isLogarithmic || !length) return { value: position, positionAt: (asked) => asked };
  const whole = Math.log1p(length);
  const value = Math.floor(length * (Math.log1p(position) / whole));
  return {
    value,
    // An arrow key changes the value by one, and means one position.
    positionAt: (asked) =>
      Math.abs(asked - value) === 1 ? position + asked - value : Math.round(Math.expm1((whole * asked) / length)),
  };
}
