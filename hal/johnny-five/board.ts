import type { Firmata } from 'firmata-io';
import five, { type Board } from 'johnny-five';
import { type BoardOptions, FirmataBackend } from '../firmata/backend.js';

/** Johnny-Five keeps every board here, and gives the first to a component that names none. */
const { cache } = five.Board as unknown as { cache: Board[] };

export function forgetBoard(board: Board): void {
  if (cache.includes(board)) cache.splice(cache.indexOf(board), 1);
}

export function readyBoard(io: Firmata): Promise<Board> {
  const options = { io, repl: false, debug: false, sigint: false };
  const board = new five.Board(options);
  board.on('error', () => {});
  return new Promise((resolve) => board.on('ready', () => resolve(board)));
}

/** A Firmata board whose pins are worked through Johnny-Five. */
export class JohnnyFiveBackend extends FirmataBackend {
  constructor(options: Omit<BoardOptions, 'drive'>) {
    super({
      ...options,
      async drive(io) {
        const board = await readyBoard(io);
        forgetBoard(board);
        return board;
      },
    });
  }
}
