import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { InputError, printable, quote } from '../../../firmware/cartridge/input-error.js';
import { numberOf } from '../../../firmware/phone/log/save-names.js';
import { type Save, Saves } from '../../../firmware/phone/log/saves.js';
import { loadConfig } from '../cli/config.js';
import { dataFolder, dataStorage } from '../cli/data.js';
import { Failure, notify } from '../cli/failure.js';
import { fileTrouble, writeOutput } from '../cli/files.js';
import type { SettingFlags } from '../cli/flags.js';
import { consents } from '../cli/questions.js';
import { loadSave, saveFacts, saveTrouble, savesTable } from '../cli/saves.js';
import { chooseGames } from '../cli/choose-games.js';

export interface SavesFlags extends SettingFlags {
  readonly all?: boolean;
  readonly json?: boolean;
  readonly export?: string;
  readonly out?: string;
  readonly import?: string;
  readonly delete?: readonly string[];
  readonly yes?: boolean;
}

interface Folder {
  readonly path: string;
  readonly saves: Saves;
  readonly games: readonly Cartridge[];
}

const FINISHED_LISTED = 50;

function troubleWith(path: string): (error: unknown) => never {
  return (error) => {
    throw new Failure(fileTrouble(path, error));
  };
}

async function list({ path, saves, games }: Folder, { all, json }: SavesFlags): Promise<void> {
  const isWhole = all === true || json === true;
  const found = await saves.survey(() => isWhole).catch(troubleWith(path));
  const finished = found.filter(({ standing }) => standing === 'finished');
  const older = new Set(isWhole ? [] : finished.slice(FINISHED_LISTED));
  const shown = await saves.open(found.filter((save) => !older.has(save)));
  const facts = shown.map((save) => saveFacts(save, path, games));
  if (json) return console.log(JSON.stringify(facts, null, 2));
  if (facts.length === 0) return console.log(`No games are saved in ${printable(path)}.`);
  console.log(savesTable(facts));
  if (older.size > 0) console.log(`Older finished games: ${older.size}. Add --all to list them.`);
  if (process.stdout.isTTY)
    console.log('\nTo go back to one, start the phone and choose "Reopen a game" from its menu.');
  for (const { trouble } of facts) if (trouble) notify(`warning: ${trouble}`);
}

/** Each is a save's name, its path or its number. */
async function named({ path, saves }: Folder, given: readonly string[]): Promise<Save[]> {
  const found = await saves.survey().catch(troubleWith(path));
  const byFile = new Map(found.map((save) => [resolve(path, save.name), save]));
  const chosen = given.map((text) => {
    const [save, other] = /^0*[1-9]\d*$/.test(text)
      ? found.filter(({ name }) => numberOf(name) === Number(text))
      : [byFile.get(resolve(text)) ?? found.find(({ name }) => name === text)];
    if (save && !other) return save;
    throw new InputError(
      `${other ? 'more than one' : 'no'} game in ${printable(path)} is called ${quote(text)}. Name a file that "spy-phone saves" lists.`,
    );
  });
  return saves.open([...new Set(chosen)]);
}

async function exportSave(folder: Folder, game: string, out: string | undefined): Promise<void> {
  for (const save of await named(folder, [game])) {
    const trouble = saveTrouble(folder.path, save);
    if (save.standing === 'locked') throw new Failure(trouble);
    const file = out ?? `${save.log?.header.game.replace(/[^\w-]/g, '') ?? 'saved'}-${save.name}`;
    // It may be the only copy of another game.
    if (existsSync(file))
      throw new InputError(`${printable(file)} is there already. Give another name with --out.`);
    writeOutput(file, await folder.saves.export(save));
    if (trouble) notify(`warning: ${trouble}`);
  }
}

async function importSave({ path, saves }: Folder, file: string, yes: boolean): Promise<void> {
  const { log, match, lost } = await loadSave(file);
  if (lost > 0 && !yes && !(await consents('Import that much?')))
    throw new Failure(`${printable(file)} was not imported.`);
  const { name = '', saved } = await saves.adopt(log);
  if (!saved) throw new Failure(`could not write in ${printable(path)}. Run "spy-phone doctor".`);
  const next = match.over
    ? 'It is finished.'
    : 'The phone offers it at power-on, and keeps its other games.';
  console.log(`Imported as ${printable(join(path, name))}. ${next}`);
}

async function deleteSaves(folder: Folder, given: readonly string[], yes: boolean): Promise<void> {
  const { path, saves, games } = folder;
  const chosen = await named(folder, given);
  if (!yes) {
    console.log(savesTable(chosen.map((save) => saveFacts(save, path, games))));
    const which = chosen.length === 1 ? 'this game' : `these ${chosen.length} games`;
    if (!(await consents(`Delete ${which} for good?`))) throw new Failure('nothing was deleted.');
  }
  for (const { name } of chosen) {
    const file = join(path, name);
    if (!(await saves.delete(name).catch(troubleWith(file))))
      throw new Failure(`${printable(file)} is being played. Switch that phone off first.`);
    console.log(`Deleted ${printable(file)}`);
  }
}

export async function saves(flags: SavesFlags): Promise<void> {
  const jobs = (['export', 'import', 'delete'] as const).filter((job) => job in flags);
  if (jobs.length > 1) throw new InputError(`give --${jobs.join(' or --')}, one at a time.`);
  if (flags.out !== undefined && flags.export === undefined)
    throw new InputError('--out says where to export a game. Name the game with --export.');
  const path = dataFolder(flags.data ?? (await loadConfig(flags.config)).flags?.data);
  const games = await chooseGames({}, 'headless');
  const folder = { path, games, saves: new Saves(dataStorage(path), games, Date.now) };
  const yes = flags.yes === true;
  if (flags.export !== undefined) return exportSave(folder, flags.export, flags.out);
  if (flags.import !== undefined) return importSave(folder, flags.import, yes);
  return flags.delete ? deleteSaves(folder, flags.delete, yes) : list(folder, flags);
}
