import { printable } from '../../../firmware/cartridge/input-error.js';
import { asTyped } from '../cli/command.js';
import type { SettingFlags } from '../cli/flags.js';
import { wrappedTo } from '../cli/wrap.js';

export interface Check {
  readonly id: string;
  readonly status: 'ok' | 'warning' | 'failed' | 'skipped';
  /** A stable name for what is wrong. */
  readonly cause?: string;
  /** What was found and, when it is not ok, the remedy. */
  readonly message: string;
}

export function ok(id: string, message: string): Check {
  return { id, status: 'ok', message };
}

export function warning(id: string, cause: string, message: string): Check {
  return { id, status: 'warning', cause, message };
}

export function failed(id: string, cause: string, message: string): Check {
  return { id, status: 'failed', cause, message };
}

export function skipped(id: string, message: string): Check {
  return { id, status: 'skipped', message };
}

const MARKS = { ok: 'ok  ', warning: 'WARN', failed: 'FAIL', skipped: '--  ' } as const;

export function showCheck({ id, status, message }: Check): void {
  const lead = `${MARKS[status]}  ${id.padEnd(12)} `;
  const width = Math.max(40, (process.stdout.columns || Infinity) - lead.length - 1);
  const text = wrappedTo(asTyped(printable(message)), width).replaceAll(
    '\n',
    `\n${' '.repeat(lead.length)}`,
  );
  console.log(lead + text);
}

export interface DoctorFlags extends SettingFlags {
  readonly json?: boolean;
}

/** One run of the doctor. */
export interface DoctorRun {
  readonly flags: DoctorFlags;
  /** Someone is at the keyboard. */
  readonly isInteractive: boolean;
  readonly report: (check: Check) => void;
}
