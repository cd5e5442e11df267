import * as v from 'valibot';
import type { Storage } from '../../../hal/ports/storage.js';
import { isSame } from '../../cartridge/lists.js';
import { STANDINGS } from './log.js';

/** The first is rewritten at every move, so it is kept short. Its rows come before, and overrule, the other's. */
const [LATEST, OLDER] = ['ledger.json', 'ledger-older.json'];
const LATEST_ROWS = 20;
const VERSION = 1;

const Row = v.object({
  name: v.string(),
  seed: v.optional(v.string()),
  /** How many records the save is known to have held. */
  records: v.optional(v.number()),
  /** By the calendar, where there was one. */
  played: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e14))),
  /** These three repeat the save, so that it need not be opened. */
  game: v.optional(v.string()),
  rules: v.optional(v.number()),
  standing: v.optional(v.picklist(STANDINGS)),
});
export type LedgerRow = Readonly<v.InferOutput<typeof Row>>;

const Stored = v.object({ version: v.number(), games: v.fallback(v.array(Row), []) });
type Stored = v.InferOutput<typeof Stored>;

/** The ledger as it was at one moment. */
export interface LedgerReading {
  /** By name, last played first. */
  readonly rows: ReadonlyMap<string, LedgerRow>;
  /** Puts these in its place, if they differ. A row that has not changed must be the same object. */
  correct(rows: readonly LedgerRow[]): void;
}

function firstOfEach(rows: readonly LedgerRow[]): Map<string, LedgerRow> {
  const byName = new Map<string, LedgerRow>();
  for (const row of rows) if (!byName.has(row.name)) byName.set(row.name, row);
  return byName;
}

/**
 * What a save cannot say of itself: its place in the order of play, which needs no clock, and how long it was,
 * which shows a file that has been cut short. No game needs it to open, so nothing waits for it to be written.
 */
export class Ledger {
  readonly #storage: Storage;
  #writing: Promise<void> = Promise.resolve();
  /** Those that have yet to be written, newest first. */
  #notes: LedgerRow[] = [];

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  async read(): Promise<LedgerReading> {
    await this.settled();
    const [latest, older] = await Promise.all([this.#read(LATEST), this.#read(OLDER)]);
    const rows = firstOfEach([...latest.games, ...older.games]);
    const correct = (wanted: readonly LedgerRow[]): void => {
      const isRight =
        wanted.length === rows.size && wanted.every((row) => row === rows.get(row.name));
      if ((isRight && latest.games.length <= 2 * LATEST_ROWS) || older.version > VERSION) return;
      this.#change(async (now) => {
        const since = now.filter((row) => !latest.games.some((seen) => isSame(seen, row)));
        const all = [...firstOfEach([...since, ...wanted]).values()];
        // It takes every row, so that a power cut before the other is written loses none.
        if (all.length > LATEST_ROWS || older.games.length > 0) await this.#write(OLDER, all);
        return all.slice(0, LATEST_ROWS);
      });
    };
    return { rows, correct };
  }

  /** Puts a game first. */
  note(row: LedgerRow): void {
    if (this.#notes.unshift(row) > 1) return;
    this.#change((now) => [...firstOfEach([...this.#notes.splice(0), ...now]).values()]);
  }

  settled(): Promise<void> {
    return this.#writing;
  }

  #change(edit: (latest: readonly LedgerRow[]) => LedgerRow[] | Promise<LedgerRow[]>): void {
    this.#writing = this.#writing
      .then(async () => {
        // Read afresh, because another phone may share the folder.
        const { version, games } = await this.#read(LATEST);
        if (version > VERSION) this.#notes = [];
        else await this.#write(LATEST, await edit(games));
      })
      // The saves still open, in the order of their numbers.
      .catch(() => {});
  }

  async #read(name: string): Promise<Stored> {
    try {
      return v.parse(Stored, JSON.parse((await this.#storage.read(name))?.trim() ?? ''));
    } catch {
      return { version: VERSION, games: [] };
    }
  }

  #write(name: string, games: readonly LedgerRow[]): Promise<void> {
    return this.#storage.write(name, `${JSON.stringify({ version: VERSION, games })}\n`);
  }
}
