import type { Fault } from '../../firmware/cartridge/fault.js';
import { InputError, quote } from '../../firmware/cartridge/input-error.js';

/** What was typed after each flag, by the flag's name. */
export type Flags = Readonly<Record<string, string | undefined>>;

/** The commands that set a game up. `play` stands for `headless` and `device` too. */
export type FlagUse = 'play' | 'simulate' | 'print' | 'voice';

/** A flag that belongs to some games only. */
export interface GameFlag {
  /** One word. */
  readonly name: string;
  /** What follows it, such as `list` or `file`. */
  readonly value: string;
  readonly help: string;
  /** A sound value, shown when the game's schema refuses the option of this name. */
  readonly example?: string;
  /** Default: `play` and `simulate`. */
  readonly uses?: readonly FlagUse[];
}

/** How a game reaches the files that its flags name. */
export interface UserFiles {
  /** Every problem is reported under the file's name. */
  read<Parsed>(
    file: string,
    parse: (bytes: Uint8Array) => Parsed | Promise<Parsed>,
  ): Promise<Parsed>;
  /** Of what was left out or guessed in reading a file. */
  warn(file: string, warnings: readonly Fault[]): void;
  /** They are to be printed in the kit's own font, so `warn` also hears of what that lacks. */
  readonly isForKit?: boolean;
}

export function wordIn(text: string | undefined): string | undefined {
  return text?.trim().toLowerCase();
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError(
    `${flag} takes a whole number from ${least} to ${most}, not ${quote(text)}.`,
  );
}

export function listOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}
