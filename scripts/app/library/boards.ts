/** `spy-phone/boards`: a family's own boards for Spy Trackdown. */
import { fileURLToPath } from 'node:url';
import type { Board } from '../../../firmware/games/trackdown/board/board.js';
import { readBoard as readBytes } from '../../../sim/games/trackdown/files/board.js';
import { reviewBoard } from '../../../sim/games/trackdown/files/review.js';
import { type Finding, asFinding } from '../../../sim/files/finding.js';
import { readInput } from '../cli/files.js';

export type { Board, Finding };

export interface BoardReport {
  /** Only if there are no problems. */
  readonly board?: Board;
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
}

const pathOf = (file: string | URL): string => (file instanceof URL ? fileURLToPath(file) : file);

/** Reads a CSV, TSV, JSON or YAML board, or throws an error that lists its problems. */
export async function readBoard(file: string | URL): Promise<Board> {
  return (await readInput(pathOf(file), (bytes) => readBytes(bytes, pathOf(file)))).board;
}

/** What `spy-phone board --json` finds. It throws only if the file cannot be read. */
export async function checkBoard(file: string | URL): Promise<BoardReport> {
  const { problems, warnings, ...sound } = await readInput(pathOf(file), (bytes) =>
    reviewBoard(bytes, pathOf(file)),
  );
  return { ...sound, problems: problems.map(asFinding), warnings: warnings.map(asFinding) };
}
