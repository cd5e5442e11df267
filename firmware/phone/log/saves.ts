import type { Storage } from '../../../hal/ports/storage.js';
import type { Cartridge } from '../../cartridge/cartridge.js';
import { InputError } from '../../cartridge/input-error.js';
import { isSame } from '../../cartridge/lists.js';
import { Journal } from './journal.js';
import { Ledger, type LedgerRow } from './ledger.js';
import { type Entry, type Log, type Standing, standing } from './log.js';
import { Match } from './match.js';
import { NewerSave, type ReadLog, countedLog, readLog } from './records.js';
import { isSaveName, keepAside, numberOf } from './save-names.js';

/** So many of the last played are always opened, whatever the ledger says of them. */
const ALWAYS_OPENED = 20;
/** A process may hold only so many files open. */
const OPENED_AT_ONCE = 16;

export interface Save {
  readonly name: string;
  /**
   * A `foreign` one is of a game that this phone was not given. An `unreadable` one has no sound header, and a
   * `locked` one would not even open.
   */
  readonly standing: Standing | 'newer' | 'foreign' | 'unreadable' | 'locked';
  /** What the ledger knows of it, put right by whatever has been read. */
  readonly row: LedgerRow;
  /** Only if it has been opened. */
  readonly log?: ReadLog;
  /** Why it is locked. Nothing, if its name leads nowhere. */
  readonly fault?: unknown;
}

export interface Reopened {
  readonly match: Match;
  readonly journal: Journal;
  /** More was lost than a power cut explains. */
  readonly damaged: boolean;
}

export function isUnfinished({ standing }: Save): boolean {
  return standing === 'playing' || standing === 'left';
}

/** A save that has lost its end looks sound, and only the ledger knows that it was longer. */
function readKnown(text: string, row: LedgerRow | undefined): ReadLog {
  const log = readLog(text);
  const missing = (row?.seed === log.header.seed ? (row.records ?? 0) : 0) - log.entries.length;
  return missing > 1 ? { ...log, lost: Math.max(log.lost, missing), damaged: true } : log;
}

function rowOf(name: string, log: Log): LedgerRow {
  const { seed, game, rules } = log.header;
  return { name, seed, game, rules, standing: standing(log) };
}

/**
 * What the ledger does not know has come since it was written, unless it was copied in under a name of its
 * own. Among those, a game that was still being played comes before one that was put away.
 */
function inOrderOfPlay(known: readonly Save[], unknown: readonly Save[]): Save[] {
  const isPutAway = ({ row }: Save): number => Number((row.standing ?? 'playing') !== 'playing');
  const numbered = unknown
    .filter(({ name }) => numberOf(name) > 0)
    .sort((a, b) => isPutAway(a) - isPutAway(b) || numberOf(b.name) - numberOf(a.name));
  return [...numbered, ...known, ...unknown.filter(({ name }) => numberOf(name) === 0)];
}

/** The saved games in one storage. None is deleted unless its owner asks. */
export class Saves {
  readonly #storage: Storage;
  readonly #cartridges: readonly Cartridge[];
  readonly #calendar: (() => number) | undefined;
  readonly #ledger: Ledger;

  constructor(storage: Storage, cartridges: readonly Cartridge[], calendar?: () => number) {
    this.#storage = storage;
    this.#cartridges = cartridges;
    this.#calendar = calendar;
    this.#ledger = new Ledger(storage);
  }

  /** Every save, opened, last played first. */
  list(): Promise<Save[]> {
    return this.survey(() => true);
  }

  /**
   * Every save, last played first. It opens the latest, those that the ledger cannot describe and any that are
   * `wanted`, so its cost hardly grows with their number.
   */
  async survey(wanted?: (row: LedgerRow) => boolean): Promise<Save[]> {
    const ledger = await this.#ledger.read();
    const names = new Set((await this.#storage.list()).filter(isSaveName));
    const known = [...ledger.rows.values()]
      .filter(({ name }) => names.has(name))
      .map((row) => this.#describe(row));
    const unknown = [...names]
      .filter((name) => !ledger.rows.has(name))
      .sort()
      .map((name) => this.#describe({ name }));
    const saves = inOrderOfPlay(
      await this.open(
        known,
        ({ row }, place) => place < ALWAYS_OPENED || !row.standing || wanted?.(row) === true,
      ),
      await this.open(unknown),
    );
    ledger.correct(saves.map(({ row }) => row));
    await this.settled();
    return saves;
  }

  /** The same saves, with the logs of those that are `wanted`. */
  async open(
    saves: readonly Save[],
    wanted: (save: Save, place: number) => boolean = () => true,
  ): Promise<Save[]> {
    const opened = [...saves];
    const due = saves.flatMap((save, place) =>
      !save.log && wanted(save, place) ? { row: save.row, place } : [],
    );
    while (due.length > 0)
      await Promise.all(
        due
          .splice(0, OPENED_AT_ONCE)
          .map(async ({ row, place }) => (opened[place] = await this.#read(row))),
      );
    return opened;
  }

  /** A file for another phone. One that is visibly damaged goes as it is, since a person may do better with it. */
  async export({ name, log }: Save): Promise<string> {
    if (log && !log.damaged) return countedLog(log);
    const text = (await this.#storage.read(name)) ?? '';
    return log && !readLog(text).damaged ? countedLog(log, undefined, log.lost) : text;
  }

  /** Only for when its owner has asked. Resolves to false if a phone is playing it. */
  async delete(name: string): Promise<boolean> {
    const release = await this.#storage.claim(name);
    if (release) await this.#storage.remove(name).finally(release);
    return release !== undefined;
  }

  /** Adds a game from elsewhere as the last played, ready to resume. */
  async adopt(log: Log): Promise<{ name: string | undefined; saved: boolean }> {
    await this.survey().catch(() => {});
    const journal = this.journalFor(log);
    const saved = await this.record(
      journal,
      standing(log) === 'left' ? { type: 'back' } : undefined,
    );
    journal.close();
    await this.settled();
    return { name: journal.name, saved };
  }

  /** A journal for a new game. It takes a name when it is first saved. */
  journalFor(log: Log): Journal {
    return new Journal(this.#storage, log);
  }

  /** Saves a journal with this entry, if any. Resolves to whether it is durable. */
  async record(journal: Journal, entry?: Entry): Promise<boolean> {
    const saved = await journal.save(entry);
    // Leaving a game is not playing it.
    if (entry?.type !== 'left') this.notePlayed(journal, saved);
    return saved;
  }

  notePlayed(journal: Journal, isSaved: boolean): void {
    const { name, header, entries } = journal;
    if (!name) return;
    const row = isSaved
      ? { ...rowOf(name, journal), records: entries.length }
      : { name, seed: header.seed };
    this.#ledger.note({ ...row, played: this.#calendar?.() });
  }

  /** Resolves when nothing is left to write. */
  settled(): Promise<void> {
    return this.#ledger.settled();
  }

  /** Claims a save and plays it back. Nothing, if another phone has it or it has gone. Throws if it cannot be read. */
  async reopen(name: string): Promise<Reopened | undefined> {
    const release = await this.#storage.claim(name);
    if (!release) return undefined;
    try {
      const text = await this.#storage.read(name);
      if (text === undefined) return void release();
      const log = readKnown(text, (await this.#ledger.read()).rows.get(name));
      const [match, accepted] = Match.restore(log, this.#cartridges);
      const refused = log.entries.length - accepted;
      const isSpoilt = log.lost + refused > 0;
      const sound = { header: log.header, entries: log.entries.slice(0, accepted) };
      const journal = new Journal(this.#storage, sound, { name, release }, isSpoilt);
      if (isSpoilt) await this.record(journal);
      return { match, journal, damaged: log.damaged || refused > 0 };
    } catch (error) {
      release();
      throw error;
    }
  }

  /** Moves a save with no readable header out of the way. */
  async putAside(name: string): Promise<void> {
    await keepAside(this.#storage, name);
    await this.#storage.remove(name);
  }

  #describe(row: LedgerRow): Save {
    const { name, game, rules = 0, standing = 'unreadable' } = row;
    const ours = this.#cartridges.find(({ id }) => id === game)?.rules;
    return {
      name,
      row,
      standing: ours === undefined ? 'foreign' : rules > ours ? 'newer' : standing,
    };
  }

  async #read(row: LedgerRow): Promise<Save> {
    const { name } = row;
    try {
      const text = await this.#storage.read(name);
      if (text === undefined) return { name, row, standing: 'locked' };
      const log = readKnown(text, row);
      const found = { ...(row.seed === log.header.seed && row), ...rowOf(name, log) };
      return { ...this.#describe(isSame(found, row) ? row : found), log };
    } catch (fault) {
      // One file that will not open must not hide the others.
      if (!(fault instanceof InputError)) return { name, row, standing: 'locked', fault };
      return { name, row, standing: fault instanceof NewerSave ? 'newer' : 'unreadable' };
    }
  }
}
