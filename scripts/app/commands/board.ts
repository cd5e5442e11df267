import { existsSync, readFileSync } from 'node:fs';
import type { Fault } from '../../../firmware/cartridge/fault.js';
import { InputError, printable } from '../../../firmware/cartridge/input-error.js';
import { advice } from '../../../firmware/games/trackdown/board/advice.js';
import { BoardError } from '../../../firmware/games/trackdown/board/faults.js';
import { asFinding } from '../../../sim/files/finding.js';
import { loadBoard } from '../../../sim/games/trackdown/flags.js';
import { placed } from '../../../sim/games/trackdown/paper/layout.js';
import type { UserFiles } from '../../../sim/manifest/flags.js';
import { Failure } from '../cli/failure.js';
import { warnAbout, writeOutput } from '../cli/files.js';
import { shippedFile } from '../cli/folders.js';
import { USER_FILES } from '../cli/choose-games.js';

export interface BoardFlags {
  readonly json?: boolean;
  readonly new?: string;
}

async function writeStarter(file: string): Promise<void> {
  if (existsSync(file))
    throw new Failure(
      `${printable(file)} is there already. Choose another name, or delete it first.`,
    );
  const starter = shippedFile('examples', 'starter-board.csv');
  const normalForm = (): Promise<object> => loadBoard(starter, USER_FILES);
  const sheet = readFileSync(starter, 'utf8');
  if (/\.json$/i.test(file)) writeOutput(file, `${JSON.stringify(await normalForm(), null, 2)}\n`);
  else if (/\.ya?ml$/i.test(file))
    writeOutput(file, (await import('yaml')).default.stringify(await normalForm()));
  else if (/\.(xlsx?|ods|numbers)$/i.test(file))
    throw new InputError(
      'a starter is CSV, TSV, JSON or YAML. Name it .csv, and any spreadsheet will open it.',
    );
  // The BOM tells Excel that the file is UTF-8.
  else writeOutput(file, `\ufeff${/\.tsv$/i.test(file) ? sheet.replaceAll(',', '\t') : sheet}`);
}

export async function board(file: string = 'world', flags: BoardFlags): Promise<void> {
  if (flags.new !== undefined) return writeStarter(flags.new);
  let warnings: readonly Fault[] = [];
  let problems: readonly Fault[] | undefined;
  const files: UserFiles = {
    warn: (_, found) => (warnings = found),
    read: (name, parse) =>
      USER_FILES.read(name, async (bytes) => {
        try {
          return await parse(bytes);
        } catch (error) {
          if (error instanceof InputError) problems = error.faults;
          if (error instanceof BoardError) ({ warnings } = error);
          throw error;
        }
      }),
  };
  const board = await loadBoard(file, files).catch((error: unknown) => {
    warnAbout(file, warnings);
    if (flags.json && error instanceof InputError) {
      const found = {
        problems: (problems ?? error.faults).map(asFinding),
        warnings: warnings.map(asFinding),
      };
      console.log(JSON.stringify(found, null, 2));
    }
    throw error;
  });
  warnings = [...warnings, ...advice(board)];
  warnAbout(file, warnings);
  const notes = warnings.length > 0 && { warnings: warnings.map(asFinding) };
  if (flags.json) return console.log(JSON.stringify({ ...placed(board), ...notes }, null, 2));
  const { name, continents, zones, paths } = board;
  console.log(
    `${name} is ready to play: ${continents.length} continents, ${zones.length} zones, ${paths.length} paths.`,
  );
  for (const continent of continents) {
    const own = zones.filter((zone) => zone.continent === continent.id);
    const opposite = continents.find(({ id }) => id === continent.opposite)?.name;
    console.log(`  ${continent.name}: ${own.length} zones; a Global Jump goes to ${opposite}`);
  }
}
