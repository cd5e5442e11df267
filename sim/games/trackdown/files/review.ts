import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { InputError } from '../../../../firmware/cartridge/input-error.js';
import { advice } from '../../../../firmware/games/trackdown/board/advice.js';
import type { Board, BoardDraft } from '../../../../firmware/games/trackdown/board/board.js';
import { BoardError, inOrder } from '../../../../firmware/games/trackdown/board/faults.js';
import { printWarnings } from '../paper/printed-names.js';
import { readBoard } from './board.js';

/** All that can be said of a board's file. With no board, it has problems. */
export interface Review {
  readonly board?: Board;
  readonly problems: readonly Fault[];
  readonly warnings: readonly Fault[];
}

/** How a sound board would play or print badly. */
export function drawbacks(board: Board, draft?: BoardDraft): Fault[] {
  return [...advice(board, draft), ...printWarnings(board, draft)];
}

export async function reviewBoard(bytes: Uint8Array, fileName: string): Promise<Review> {
  try {
    const { board, draft, warnings } = await readBoard(bytes, fileName);
    return { board, problems: [], warnings: inOrder([...warnings, ...drawbacks(board, draft)]) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.faults, warnings: error instanceof BoardError ? error.warnings : [] };
  }
}
