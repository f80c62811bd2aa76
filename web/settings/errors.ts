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
  /** Which limit. */
  readonly reason: LimitReason;

  constructor(reason: LimitReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export type LimitReason = 'moves' | 'memory' | 'budget' | 'edge';

/** `problem` goes on from the value: "is off the board. Use ...". */
export function wrongValue(setting: string, value: string, problem: string): SettingError {
  const shown = value.length > 40 ? `${value.slice(0, 39)}…` : value;
  return new SettingError(setting, `${setting}: “${shown}” ${problem}.`);
}

/** Thrown by a field, which knows what is wrong but not the name that it is read under. */
export class Refusal {
  constructor(
    readonly problem: string,
    /** The entry at fault, where the value is a list. */
    readonly entry?: string,
  ) {}
}

export function refuse(problem: string, entry?: string): never {
  throw new Refusal(problem, entry);
}
