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
