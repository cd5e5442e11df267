import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { movesIn } from '../../../firmware/phone/log/log.js';
import { ForeignSave } from '../../../firmware/phone/log/records.js';
import type { Save } from '../../../firmware/phone/log/saves.js';
import { summarise } from '../../../firmware/phone/log/summary.js';
import { MOST_SAVE_BYTES } from '../../../sim/files/limits.js';
import { type SavedGame, readSave } from '../../../sim/files/save.js';
import { notify } from './failure.js';
import { fileTrouble, readInput } from './files.js';
import { chooseGames } from './choose-games.js';

export async function loadSave(file: string): Promise<SavedGame> {
  const games = await chooseGames({}, 'headless');
  const saved = await readInput(file, (bytes) => readSave(bytes, games), MOST_SAVE_BYTES);
  if (saved.lost > 0)
    notify(
      `warning: ${printable(file)} is damaged or cut short after record ${saved.log.entries.length + 1}. Moves recovered: ${movesIn(saved.log)}. The rest is left out.`,
    );
  return saved;
}

/** What is wrong with a save, as a sentence that names its file. Nothing, if it is sound. */
export function saveTrouble(
  folder: string,
  { name, standing, log, fault }: Save,
): string | undefined {
  const file = join(folder, name);
  if (fault) return fileTrouble(file, fault);
  if (log && standing === 'foreign')
    return `${printable(file)}: ${new ForeignSave(log.header.game).message}`;
  const trouble =
    standing === 'locked'
      ? 'it is a link to a file that is not there.'
      : standing === 'newer'
        ? 'it was saved by a newer Spy Phone.'
        : !log
          ? 'it is not a saved game, or its first line is damaged or cut short.'
          : log.lost > 0 &&
            `it is damaged after record ${log.entries.length + 1}, and will resume from there.`;
  return trouble ? `${printable(file)}: ${trouble}` : undefined;
}

/** A save as `saves --json` gives it. */
export interface SaveFacts {
  readonly file: string;
  readonly game?: string;
  readonly status: string;
  readonly actions?: number;
  readonly saved: string;
  readonly played: string;
  readonly players?: readonly string[];
  readonly round?: number;
  readonly trouble?: string;
}

const STANDINGS: Readonly<Record<Save['standing'], string>> = {
  playing: 'unfinished',
  left: 'abandoned',
  finished: 'finished',
  newer: 'too new',
  foreign: 'unknown game',
  unreadable: 'unreadable',
  locked: 'unreadable',
};

/** A link that leads nowhere has only a time of its own. */
function modified(file: string): number {
  try {
    return statSync(file).mtimeMs;
  } catch {
    return lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }
}

/** It plays the game back, so ask only for those that are shown. */
export function saveFacts(save: Save, folder: string, games: readonly Cartridge[]): SaveFacts {
  const { name, standing, log, row } = save;
  const [file, summary] = [join(folder, name), log && summarise(log, games)];
  const saved = modified(file);
  return {
    file,
    game: log?.header.game,
    status: STANDINGS[standing],
    actions: log && movesIn(log),
    saved: new Date(saved).toISOString(),
    played: new Date(row.played ?? saved).toISOString(),
    players: summary?.players,
    round: summary?.round,
    trouble: saveTrouble(folder, save),
  };
}

export function savesTable(saves: readonly SaveFacts[]): string {
  const rows = saves.map(
    ({ file, game = '?', status, actions = 0, played, players = [], round }) => [
      new Date(played).toLocaleString('sv').slice(0, 16),
      game,
      status,
      `${actions} ${actions === 1 ? 'action' : 'actions'}`,
      round === undefined ? '' : `round ${round}`,
      players.join(', '),
      file,
    ],
  );
  const width = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '))
    .map((line) => printable(line.trimEnd()))
    .join('\n');
}
