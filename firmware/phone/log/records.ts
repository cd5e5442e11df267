import crc32 from 'crc-32';
import * as v from 'valibot';
import { InputError, quote } from '../../cartridge/input-error.js';
import { type Entry, FORMAT, type Header, type Log, MARKS } from './log.js';

/** The save is sound, but this release cannot play it. It must be left as it is. */
export class NewerSave extends InputError {
  constructor() {
    super('this game was saved by a newer Spy Phone. Update Spy Phone to open it.');
  }
}

/** The save is sound, but of a game that this phone was not given. It must be left as it is. */
export class ForeignSave extends InputError {
  constructor(game: string) {
    super(`this is a game of ${quote(game)}, which this Spy Phone does not have. A newer one may.`);
  }
}

const HeaderRecord = v.object({
  format: v.literal(FORMAT),
  game: v.string(),
  rules: v.number(),
  seed: v.string(),
  options: v.unknown(),
  /** How many records followed when it was written. A game in play goes on to add more. */
  records: v.optional(v.number()),
});
const EntryRecord = v.variant('type', [
  v.object({ type: v.literal('action'), action: v.unknown() }),
  v.object({ type: v.picklist(MARKS) }),
]);

/** Writes and reads records, each checksum running on from the one before. */
export class Chain {
  #crc = 0;

  /** One line of ASCII, so that no editor's encoding can change it. */
  line(record: Header | Entry): string {
    const json = JSON.stringify(record).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    return `${this.#advance(json)} ${json}\n`;
  }

  /** The line's record, if it follows from those before. */
  follow(line: string): unknown {
    const json = line.slice(9);
    try {
      return this.#advance(json) === line.slice(0, 8).toLowerCase() ? JSON.parse(json) : undefined;
    } catch {
      return undefined;
    }
  }

  #advance(json: string): string {
    this.#crc = crc32.bstr(json, this.#crc);
    return (this.#crc >>> 0).toString(16).padStart(8, '0');
  }
}

export function writeLog({ header, entries }: Log, chain: Chain = new Chain()): string {
  return [header, ...entries].map((record) => chain.line(record)).join('');
}

/** Its header counts its records, and any that are known to be `missing`, so that a copy which is cut short shows. */
export function countedLog({ header, entries }: Log, chain?: Chain, missing: number = 0): string {
  const counted = { ...header, records: entries.length + missing };
  return writeLog({ header: counted, entries }, chain);
}

export interface ReadLog extends Log {
  /** How many records are known to be spoilt or missing after the sound ones. There may be more. */
  readonly lost: number;
  /** It is more than the one record that a power cut can tear. */
  readonly damaged: boolean;
}

/** The most that one append adds to a file, with room for another system's line endings. */
const BLOCK = 4096 + 2;

/** A torn append is the start of one record, or else anything at all in a block of its own. */
function isTornAppend(tail: string): boolean {
  const padding = /^ *\r?\n/.exec(tail)?.[0] ?? '';
  const torn = tail.slice(padding.length);
  if (torn.split('"type"').length > 2) return false;
  return padding.length > 2
    ? padding.length <= BLOCK && torn.length <= BLOCK
    : /^[0-9a-f]{1,8}( [ -~]{0,120})?$/.test(tail);
}

/** Reads the longest valid run of records. Throws an `InputError` if even the header is not there. */
export function readLog(text: string): ReadLog {
  // A game in play is mostly padding, which a pattern skips far faster than `trim` does.
  const [first, ...lines] = text.matchAll(/\S[^\n]*\n?/g);
  // Looked for ahead of the checksum, which a later format may do differently.
  if (Number(/"format": ?(\d+)/.exec(first?.[0].slice(0, 200) ?? '')?.[1]) > FORMAT)
    throw new NewerSave();
  const chain = new Chain();
  const found = chain.follow(first?.[0].trimEnd() ?? '');
  if (!first || !v.is(HeaderRecord, found))
    throw new InputError('this is not a saved game, or its first line is damaged or cut short.');
  const { records = 0, ...header } = found;
  const entries: Entry[] = [];
  for (const [line] of lines) {
    const entry = chain.follow(line.trimEnd());
    if (!v.is(EntryRecord, entry)) break;
    entries.push(entry);
  }
  const last = lines[entries.length - 1] ?? first;
  const tail = text.slice(last.index + last[0].length);
  const isBlank = entries.length === lines.length;
  const damaged =
    records > entries.length || (isBlank ? tail.length > 2 * BLOCK : !isTornAppend(tail));
  const lost = Math.max(lines.length, records) - entries.length;
  return { header, entries, lost: Math.max(lost, Number(damaged)), damaged };
}
