import { InputError, printable } from '../../../firmware/cartridge/input-error.js';
import { missingPackage } from '../../../hal/shared/optional-packages.js';
import { asTyped } from './command.js';
import { wrapped } from './wrap.js';

/** The command could not do its job, though it was asked properly. */
export class Failure extends Error {}

const MOST_PROBLEMS = 100;

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** A maker's module can throw anything, even a value that refuses to become text. */
export function reasonOf(error: unknown): string {
  try {
    return printable(String(error instanceof Error ? error.message : error));
  } catch {
    return 'it threw a value that cannot be shown as text. Throw an Error instead.';
  }
}

export function notify(message: string): void {
  process.stderr.write(`${wrapped(`spy-phone: ${asTyped(message)}`, process.stderr)}\n`);
}

/** Prints the error as sentences, and returns the exit status. */
export function reportError(error: unknown): number {
  if (error instanceof InputError) {
    error.problems.slice(0, MOST_PROBLEMS).forEach(notify);
    if (error.problems.length > MOST_PROBLEMS)
      notify('There are more problems. Fix these, then check again.');
    return 2;
  }
  const message = error instanceof Failure ? error.message : missingPackage(reasonOf(error));
  if (message) notify(message);
  else if (process.env.SPY_PHONE_DEBUG) console.error(error);
  else notify(`unexpected fault: ${reasonOf(error)} (set SPY_PHONE_DEBUG=1 for details to report)`);
  return 1;
}
