/** A setting has a wrong value, or is not known. */
export class SettingError extends Error {
  override readonly name = 'SettingError';
  /** The name of the setting at fault. */
  readonly setting: string;

  constructor(setting: string, message: string) {
    super(message);
    this.setting = setting;
  }
}

/** A job would pass a stated limit. */
export class LimitError extends Error {
  override readonly name = 'LimitError';
  /** The limit that the job would pass. */
  readonly reason: LimitReason;

  constructor(reason: LimitReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export type LimitReason = 'moves' | 'memory' | 'budget' | 'edge';

/** The error for a wrong value. `problem` continues a sentence whose subject is the value: "is off the board". */
export function wrongValue(setting: string, value: string, problem: string): SettingError {
  const shown = value.length > 40 ? `${value.slice(0, 39)}…` : value;
  return new SettingError(setting, `${setting}: “${shown}” ${problem}.`);
}

/** A field throws this, as it knows what is wrong but not its own name. The parser turns it into a `SettingError`. */
export class Refusal {
  constructor(
    readonly problem: string,
    /** The part of the text that is at fault, if not all of it. */
    readonly entry?: string,
  ) {}
}

export function refuse(problem: string, entry?: string): never {
  throw new Refusal(problem, entry);
}
