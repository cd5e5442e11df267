import type { Cartridge } from '../../firmware/cartridge/cartridge.js';
import { InputError } from '../../firmware/cartridge/input-error.js';
import type { FallbackStorage } from '../../firmware/phone/log/fallback-storage.js';
import { type Log, movesIn } from '../../firmware/phone/log/log.js';
import { ForeignSave, NewerSave, countedLog, writeLog } from '../../firmware/phone/log/records.js';
import { isAsideName } from '../../firmware/phone/log/save-names.js';
import { type Save, Saves, isUnfinished } from '../../firmware/phone/log/saves.js';
import { summarise } from '../../firmware/phone/log/summary.js';
import { wordLine } from '../../firmware/phone/speech/language.js';
import type { SavedGame } from '../files/save.js';
import { confirmed, download } from './dom.js';
import { factsOf } from './saves-list.js';
import type { WebGame } from './web-game.js';
import type { PageLanguage } from './words.js';

/** What came of something that the family did to its games. */
export interface SavesNews {
  readonly text: string;
  readonly isBad?: boolean;
}

export function exportGame(name: string, log: Log): void {
  download(name, countedLog(log), 'application/octet-stream');
}

/** What the page can do with its saved games. Each change says what came of it. */
export class SavedGames {
  readonly #storage: FallbackStorage;
  readonly #games: readonly WebGame[];
  readonly #cartridges: readonly Cartridge[];
  readonly #saves: Saves;

  constructor(storage: FallbackStorage, games: readonly WebGame[]) {
    [this.#storage, this.#games] = [storage, games];
    this.#cartridges = games.map(({ plain }) => plain);
    this.#saves = new Saves(storage, this.#cartridges, Date.now);
  }

  /** Last played first, and then the copies of damaged ones. The latest are open, and so is each one to carry on. */
  async list(): Promise<Save[]> {
    const saves = await this.#saves.survey();
    const toCarryOn = this.#cartridges.map(({ id }) =>
      saves.find((save) => save.row.game === id && isUnfinished(save)),
    );
    const aside = (await this.#storage.list())
      .filter(isAsideName)
      .map((name): Save => ({ name, row: { name }, standing: 'unreadable' }));
    return [...(await this.#saves.open(saves, (save) => toCarryOn.includes(save))), ...aside];
  }

  withLogs(saves: readonly Save[]): Promise<Save[]> {
    return this.#saves.open(saves, ({ name }) => !isAsideName(name));
  }

  /** Its title, its board, its players and how far it has got. Nothing, if it cannot be played. */
  describe(log: Log | undefined, language: PageLanguage): string[] | undefined {
    const summary = log && summarise(log, this.#cartridges);
    const game = this.#games.find(({ id }) => id === log?.header.game);
    const tags = summary?.tags?.flatMap((tag) => game?.tag(language, tag) || []) ?? [];
    return summary?.lines
      .map((line) => wordLine(line, language).text)
      .toSpliced(1, 0, ...tags.map((tag) => `${tag}.`));
  }

  async export(save: Save): Promise<void> {
    const { name, log } = save;
    const text = await this.#saves.export(save);
    download(log ? `${log.header.game}-${name}` : name, text, 'application/octet-stream');
  }

  async remove(save: Save, language: PageLanguage): Promise<SavesNews | undefined> {
    const { name, log } = save;
    const words = language.page.saves;
    const which = this.describe(log, language)?.join(' ') ?? name;
    if (
      !(await confirmed(
        [words.askDelete, which, factsOf(save, language)],
        words.delete,
        words.keep,
      ))
    )
      return undefined;
    if (!(await this.#saves.delete(name).catch(() => false)))
      return { text: words.notDeleted, isBad: true };
    await this.#storage.retry();
    return { text: `${words.deleted} ${which}` };
  }

  async import(bytes: Uint8Array, file: string, language: PageLanguage): Promise<SavesNews> {
    const words = language.page.saves;
    let saved: SavedGame;
    try {
      saved = (await import('../files/save.js')).readSave(bytes, this.#cartridges);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isNewer = error instanceof NewerSave || error instanceof ForeignSave;
      const why = isNewer ? words.newer : words.notAGame;
      return { text: `${words.notImported(file)} ${why}`, isBad: true };
    }
    const { log, lost } = saved;
    const which = this.describe(log, language)?.join(' ') ?? file;
    const question = [words.damagedFile(file), words.recoverable(movesIn(log)), which];
    if (lost > 0 && !(await confirmed(question, words.importThat, words.cancel)))
      return { text: words.notImported(file) };
    const held = await this.#saves.survey(({ seed }) => seed === log.header.seed).catch(() => []);
    const text = writeLog(log);
    if (held.some((save) => save.log && writeLog(save.log) === text))
      return { text: `${words.alreadyHere} ${which}` };
    const { name, saved: isSaved } = await this.#saves.adopt(log);
    if (!name) return { text: `${words.notImported(file)} ${words.noRoom}`, isBad: true };
    const outcome = isSaved ? words.othersKept : words.inMemory;
    return { text: `${words.imported} ${which} ${outcome}`, isBad: !isSaved };
  }
}
