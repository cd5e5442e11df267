import type { Hal } from '../../../hal/ports/hal.js';
import type { Cartridge } from '../../cartridge/cartridge.js';
import { InputError } from '../../cartridge/input-error.js';
import type { Announcer } from '../speech/announcer.js';
import { phoneLine } from '../speech/phone-lines.js';
import { FallbackStorage } from './fallback-storage.js';
import type { Journal } from './journal.js';
import { type Entry, type Header, type Log, standing } from './log.js';
import type { Match } from './match.js';
import { ForeignSave, NewerSave } from './records.js';
import { type Save, Saves, isUnfinished } from './saves.js';

/** A game that could be taken up again. */
export interface Unfinished {
  readonly name: string;
  readonly log: Log;
  /** 1 if no other has been played between it and now. */
  readonly gamesAgo: number;
}

/** The phone's dealings with its saves. Whatever the disk does, it says so once and the game goes on. */
export class Archive {
  readonly #saves: Saves | undefined;
  readonly #announcer: Announcer;
  #journal: Journal | undefined;
  #warned = false;
  #listed: readonly Save[] = [];

  constructor(
    { storage, calendar }: Pick<Hal, 'storage' | 'calendar'>,
    cartridges: readonly Cartridge[],
    announcer: Announcer,
  ) {
    const kept =
      storage instanceof FallbackStorage ? storage : storage && new FallbackStorage(storage);
    this.#saves = kept && new Saves(kept, cartridges, calendar);
    this.#announcer = announcer;
  }

  /** The log of the game in play. */
  get log(): Log | undefined {
    return this.#journal;
  }

  /** Whether there is an unfinished game besides the one in play. */
  get hasUnfinished(): boolean {
    return this.#listed.some((save) => isUnfinished(save) && save.name !== this.#journal?.name);
  }

  /** All but the game in play, last played first. */
  async unfinished(): Promise<Unfinished[]> {
    const others = this.#listed.filter(({ name, row }) => row.game && name !== this.#journal?.name);
    const opened = (await this.#saves?.open(others, isUnfinished)) ?? [];
    return opened.flatMap((save, place) =>
      save.log && isUnfinished(save) ? { name: save.name, log: save.log, gamesAgo: place + 1 } : [],
    );
  }

  /** At power-on: the game that was being played, if there was one and no other phone has it. */
  async interrupted(): Promise<Match | undefined> {
    const saves = await this.survey();
    const all = (kind: Save['standing']): Save[] =>
      saves.filter(({ standing }) => standing === kind);
    if (saves[0]?.standing === 'newer') this.#announcer.announce([phoneLine('save-newer')]);
    if (all('locked').length > 0) this.#announcer.announce([phoneLine('save-locked')]);
    if (all('unreadable').length > 0)
      await this.#putAside(all('unreadable').map(({ name }) => name));
    for (const { name } of all('playing')) {
      const match = await this.reopen(name);
      if (match && !match.over) return match;
      if (match) await this.record({ type: 'end' });
    }
    return undefined;
  }

  /** Leaves the game in play only if the other one opens. */
  async reopen(name: string): Promise<Match | undefined> {
    try {
      const found = await this.#saves?.reopen(name);
      if (!found) return undefined;
      await this.leave();
      this.#journal = found.journal;
      if (found.damaged) this.#announcer.announce([phoneLine('save-damaged')]);
      if (standing(found.journal) === 'left') await this.record({ type: 'back' });
      return found.match;
    } catch (error) {
      if (error instanceof ForeignSave) return undefined;
      if (error instanceof NewerSave) this.#announcer.announce([phoneLine('save-newer')]);
      else if (error instanceof InputError) await this.#putAside([name]);
      else this.#announcer.announce([phoneLine('save-locked')]);
      return undefined;
    }
  }

  /** The table has taken the game up, though it may make no move in it yet. */
  async resumed(): Promise<void> {
    if (this.#journal) this.#saves?.notePlayed(this.#journal, !this.#warned);
    await this.#saves?.settled();
  }

  async begin(header: Header): Promise<void> {
    await this.leave();
    this.#journal = this.#saves?.journalFor({ header, entries: [] });
    await this.record();
  }

  /** Resolves once the entry is durable, or the table has been warned that it is not. */
  async record(entry?: Entry): Promise<void> {
    const [saves, journal] = [this.#saves, this.#journal];
    if (!saves || !journal || (entry?.type === 'end' && standing(journal) === 'finished')) return;
    if (await saves.record(journal, entry)) this.#warned = false;
    else this.#warn();
  }

  async leave(): Promise<void> {
    if (!this.#journal) return;
    const { name } = this.#journal;
    if (standing(this.#journal) !== 'finished') await this.record({ type: 'left' });
    await this.close();
    await this.survey(name);
  }

  async close(): Promise<void> {
    await this.#saves?.settled();
    this.#journal?.close();
    this.#journal = undefined;
  }

  /** It passes over the saves of games that this phone was not given. The ledger may be wrong about one that has `changed`. */
  async survey(changed?: string): Promise<readonly Save[]> {
    const saves = await this.#saves
      ?.survey(({ name }) => name === changed)
      .catch(() => this.#warn());
    return (this.#listed = saves?.filter(({ standing }) => standing !== 'foreign') ?? []);
  }

  async #putAside(names: readonly string[]): Promise<void> {
    this.#announcer.announce([phoneLine('save-unreadable')]);
    for (const name of names) await this.#saves?.putAside(name).catch(() => this.#warn());
  }

  #warn(): undefined {
    if (!this.#warned) this.#announcer.announce([phoneLine('not-saving')]);
    this.#warned = true;
    return undefined;
  }
}
