import { dirname, join } from 'node:path';
import type { Fault } from '../../../firmware/cartridge/fault.js';
import { InputError, printable } from '../../../firmware/cartridge/input-error.js';
import { MOST_BYTES } from '../../../sim/files/limits.js';
import { Failure, errorCode, notify, reasonOf } from './failure.js';

// An import would load every lazy part of `fs`, which is 4% of the work of starting.
const { closeSync, mkdirSync, openSync, readSync, writeFileSync } =
  process.getBuiltinModule('node:fs');

const FILE_TROUBLE: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder. Check the name.',
  EISDIR: 'that is a folder. Name a file.',
  ENOTDIR: 'part of that path is a file, not a folder. Check the name.',
  EEXIST: 'part of that path is a file, not a folder. Check the name.',
  EACCES: 'permission denied. Check who owns it.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space.',
};

export function fileTrouble(file: string, error: unknown): string {
  return `${printable(file)}: ${FILE_TROUBLE[errorCode(error) ?? ''] ?? reasonOf(error)}`;
}

/** Reads one byte past the limit at most, so that a huge or endless file is refused at once. */
function readLimited(file: string, limit: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(limit + 1);
  const handle = openSync(file, 'r');
  try {
    let length = 0;
    for (let read = 1; read > 0 && length < bytes.length; length += read) {
      read = readSync(handle, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(handle);
  }
}

/** Reads a user's file and parses it. Every problem is reported under the file's name. */
export async function readInput<Parsed>(
  file: string,
  parse: (bytes: Uint8Array) => Parsed | Promise<Parsed>,
  limit: number = MOST_BYTES,
): Promise<Parsed> {
  try {
    return await parse(readLimited(file, limit));
  } catch (error) {
    if (error instanceof InputError) {
      throw new InputError(...error.problems.map((problem) => `${printable(file)}: ${problem}`));
    }
    throw errorCode(error) ? new InputError(fileTrouble(file, error)) : error;
  }
}

const MOST_WARNINGS = 100;

/** A command may read one file several times. */
const warned = new Set<string>();

export function warnAbout(file: string, warnings: readonly Fault[]): void {
  const fresh = warnings
    .map(({ message }) => `warning: ${printable(`${file}: ${message}`)}`)
    .filter((text) => !warned.has(text) && warned.add(text));
  fresh.slice(0, MOST_WARNINGS).forEach(notify);
  if (fresh.length > MOST_WARNINGS)
    notify(`There are ${fresh.length - MOST_WARNINGS} more warnings.`);
}

function write(file: string, content: Uint8Array | string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  } catch (error) {
    throw new Failure(fileTrouble(file, error));
  }
}

/** Writes a file that the user asked for, and says so. */
export function writeOutput(file: string, content: Uint8Array | string): void {
  write(file, content);
  console.log(`Wrote ${printable(file)}`);
}

export function writeFolder(folder: string, files: ReadonlyMap<string, Uint8Array>): void {
  for (const [name, bytes] of files) write(join(folder, name), bytes);
  console.log(`Wrote ${files.size} files in ${printable(folder)}`);
}
