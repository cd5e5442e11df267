import { existsSync, readFileSync } from 'node:fs';
import { InputError, printable, quote } from '../../../firmware/cartridge/input-error.js';
import type { Board } from '../../../firmware/games/trackdown/board/board.js';
import { clipsIn } from '../../../hal/node/clip-folder.js';
import { clipName } from '../../../hal/shared/clips.js';
import { asFinding } from '../../../sim/files/finding.js';
import { type Review, reviewBoard } from '../../../sim/games/trackdown/files/review.js';
import { builtInBoard, loadBoard } from '../../../sim/games/trackdown/read-flags.js';
import { placed } from '../../../sim/games/trackdown/paper/auto-layout.js';
import { unrecordedNames } from '../../../sim/games/trackdown/unrecorded.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { PROGRAM_NAME } from '../cli/command.js';
import { Failure } from '../cli/failure.js';
import { readInput, warnAbout, writeOutput } from '../cli/files.js';
import { shippedFile } from '../cli/folders.js';
import { USER_FILES } from '../cli/choose-games.js';
import { packFile } from '../voice/clips.js';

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

async function review(file: string): Promise<Review> {
  const board = builtInBoard(file);
  if (board) return { board, problems: [], warnings: [] };
  return readInput(file, (bytes) => reviewBoard(bytes, file));
}

function printUnrecorded(board: Board, file: string): void {
  const lists = LANGUAGES.flatMap(({ code, games }) => {
    const clips = clipsIn(packFile(code, 'clips'));
    const names = unrecordedNames(board, games.trackdown, (text) => clips.has(clipName(text)));
    if (names.length === 0) return [];
    return [
      `\nWith --lang ${code}, these names have no recording:`,
      ...names.map(([name, instead]) => `  ${name} is called ${quote(instead)}`),
    ];
  });
  if (lists.length === 0) return console.log('Every name has a recording, in every language.');
  console.log(
    `${lists.join('\n')}\n\nA system voice may say them aloud. To record them, run: ${PROGRAM_NAME} voice make --board ${printable(file)}`,
  );
}

export async function board(file: string = 'world', flags: BoardFlags): Promise<void> {
  if (flags.new !== undefined) return writeStarter(flags.new);
  const printFindings = ({ problems, warnings }: Review): void => {
    const found = { problems: problems.map(asFinding), warnings: warnings.map(asFinding) };
    if (flags.json) console.log(JSON.stringify(found, null, 2));
  };
  const { board, problems, warnings } = await review(file).catch((error: unknown) => {
    if (error instanceof InputError) printFindings({ problems: error.faults, warnings: [] });
    throw error;
  });
  warnAbout(file, warnings);
  if (!board) {
    printFindings({ problems, warnings });
    throw new InputError(...problems.map(({ message }) => `${printable(file)}: ${message}`));
  }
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
  printUnrecorded(board, file);
}
