import type { Storage } from '../../../hal/ports/storage.js';
import { type Entry, type Header, type Log, standing } from './log.js';
import { Chain, countedLog, readLog, writeLog } from './records.js';
import { type Slot, freeSlot, keepAside } from './save-names.js';

function writtenPart(text: string): string {
  try {
    return writeLog(readLog(text));
  } catch {
    return text;
  }
}

/** One game's log, kept in step with its save. It never throws: a game outlives its disk. */
export class Journal implements Log {
  readonly header: Header;
  readonly entries: Entry[];
  readonly #storage: Storage;
  #slot: Slot | undefined;
  #isSpoilt: boolean;
  /** The text that was last copied aside, which a write that keeps failing must not copy again. */
  #keptAside: string | undefined;
  /** Absent until the save is known to end cleanly where the log does. */
  #chain: Chain | undefined;

  /** With no `slot` it takes one when it is first saved. A save that `isSpoilt` holds more than this log. */
  constructor(storage: Storage, { header, entries }: Log, slot?: Slot, isSpoilt: boolean = false) {
    this.#storage = storage;
    this.header = header;
    this.entries = [...entries];
    this.#slot = slot;
    this.#isSpoilt = isSpoilt;
  }

  get name(): string | undefined {
    return this.#slot?.name;
  }

  /** Adds the entry, if any, and makes the log durable. Resolves to whether it could. */
  async save(entry?: Entry): Promise<boolean> {
    if (entry) this.entries.push(entry);
    try {
      const { name } = (this.#slot ??= await freeSlot(this.#storage));
      if (entry && standing(this) === 'playing' && (await this.#append(name, entry))) return true;
      // Writing it whole catches up after a fault, and sheds the padding of a game put away.
      await this.#keepWhatIsThere(name);
      this.#chain = new Chain();
      await this.#storage.write(name, countedLog(this, this.#chain));
      return true;
    } catch {
      this.#chain = undefined;
      return false;
    }
  }

  close(): void {
    this.#slot?.release();
  }

  async #append(name: string, entry: Entry): Promise<boolean> {
    if (!this.#chain) return false;
    try {
      await this.#storage.append(name, this.#chain.line(entry));
      return true;
    } catch {
      return false;
    }
  }

  /** The save may be damaged, or someone may have put another game in its place. */
  async #keepWhatIsThere(name: string): Promise<void> {
    const text = await this.#storage.read(name).catch(() => undefined);
    const isOther =
      text !== undefined &&
      text !== this.#keptAside &&
      !writeLog(this).startsWith(writtenPart(text));
    if (!isOther && !this.#isSpoilt) return;
    await keepAside(this.#storage, name);
    [this.#keptAside, this.#isSpoilt] = [text, false];
  }
}
