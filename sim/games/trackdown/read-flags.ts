import { InputError } from '../../../firmware/cartridge/input-error.js';
import { AGENTS, seated } from '../../../firmware/cartridge/seating/agents.js';
import type { Board } from '../../../firmware/games/trackdown/board/board.js';
import { BOARDS } from '../../../firmware/games/trackdown/board/built-in.js';
import { WORLD } from '../../../firmware/games/trackdown/board/world.js';
import { type Scenario, checkScenario } from '../../../firmware/games/trackdown/scenario.js';
import { HELP_LEVELS } from '../../../firmware/games/trackdown/terms.js';
import { type Flags, type UserFiles, wordIn } from '../../manifest/flags.js';
import { levelsIn, seatingFrom } from '../../manifest/seat-flags.js';

export function builtInBoard(name: string): Board | undefined {
  return new Map(Object.entries(BOARDS)).get(name.toLowerCase());
}

/** A built-in board by its name, or else a file. */
export async function loadBoard(file: string, files: UserFiles): Promise<Board> {
  const builtIn = builtInBoard(file);
  if (builtIn) return builtIn;
  const { readBoard } = await import('./files/board.js');
  const { board, draft, warnings } = await files.read(file, (bytes) => readBoard(bytes, file));
  files.warn(file, warnings);
  if (files.isForKit)
    files.warn(file, (await import('./paper/printed-names.js')).printWarnings(board, draft));
  return board;
}

async function loadScenario(file: string, board: Board, files: UserFiles): Promise<Scenario> {
  const { readJson } = await import('../../files/json.js');
  return files.read(file, (bytes) => checkScenario(readJson(bytes), board));
}

/** Anything that could not be a case of the casebook is a file. */
async function loadCase(name: string, files: UserFiles): Promise<unknown> {
  if (/^([\d\s-]*|next|today)$/i.test(name.trim())) return name;
  const { readCase } = await import('./files/case.js');
  return files.read(name, readCase);
}

export async function readFlags(flags: Flags, files: UserFiles): Promise<object> {
  const seating = seatingFrom(flags);
  const hints = levelsIn('--hints', flags.hints ?? '', HELP_LEVELS, 'full');
  const absent =
    seating.agents && AGENTS.find((agent) => hints[agent] && !seated(seating).includes(agent));
  if (absent)
    throw new InputError(
      `${absent} is named in --hints, but is not playing. Add ${absent} to --agents.`,
    );
  const board = flags.board === undefined ? undefined : await loadBoard(flags.board, files);
  const scenario =
    flags.scenario === undefined
      ? undefined
      : await loadScenario(flags.scenario, board ?? WORLD, files);
  return {
    ...seating,
    ...{ hints, board, scenario },
    cards: wordIn(flags.cards),
    mode: wordIn(flags.mode),
    difficulty: wordIn(flags.difficulty),
    case: flags.case === undefined ? undefined : await loadCase(flags.case, files),
  };
}
