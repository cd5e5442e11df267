import firmataIo, { type Firmata } from 'firmata-io';
import five, { type Board } from 'johnny-five';
import type { Clock } from '../ports/clock.js';
import { BoardFault, type Cable, NotFirmata } from './cable.js';
import { keepPullUps } from './pull-ups.js';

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

export const ASK_VERSION = Uint8Array.of(0xf9);

/**
 * A running board answers at once, and one that is starting says so unasked. Each byte makes the old Nano
 * bootloader wait its 1.2 s afresh, so nothing more is sent until it must have gone.
 */
const ASK_AT_MS = [0, 100, 2500, 4500, 6000];
/** Twice what a board with that bootloader takes. */
const PATIENCE_MS = 7500;
/** For the rest of the handshake, once the board has spoken. */
const REPLY_MS = 2500;
/** More than the noise of a port being opened. */
const STRAY_BYTES = 4;

export interface Connection {
  readonly cable: Cable;
  readonly io: Firmata;
  readonly board: Board;
  close(): void;
}

async function connection(cable: Cable, io: Firmata): Promise<Connection> {
  const board = await readyBoard(io);
  forgetBoard(board);
  return { cable, io, board, close: () => cable.hangUp() };
}

/** Meets Firmata at the other end of an open cable, or hangs up and says why not. */
export function handshake(cable: Cable, path: string, clock: Clock): Promise<Connection> {
  const io = new firmataIo.Firmata(cable);
  clearTimeout(io.reportVersionTimeoutId);
  io.on('error', () => {});
  keepPullUps(io);
  return new Promise((resolve, reject) => {
    const fail = (fault: BoardFault): void => {
      settle();
      cable.hangUp();
      reject(fault);
    };
    const onClose = (): void =>
      fail(new BoardFault('lost', `${path} went away while connecting. Check the cable.`));
    let strayBytes = 0;
    const onData = (bytes: Uint8Array): void => void (strayBytes += bytes.length);
    const onSilence = (): void => fail(new NotFirmata(path, strayBytes > STRAY_BYTES));
    const asks = ASK_AT_MS.map((ms) => clock.after(ms, () => cable.write(ASK_VERSION)));
    let giveUp = clock.after(PATIENCE_MS, onSilence);
    function settle(): void {
      for (const cancel of [...asks, giveUp]) cancel();
      cable.off('close', onClose).off('data', onData);
    }
    cable.on('close', onClose).on('data', onData);
    io.once('reportversion', () => {
      for (const cancel of [...asks, giveUp]) cancel();
      giveUp = clock.after(REPLY_MS, onSilence);
      strayBytes = -Infinity;
      // Asked only once, so that any later firmware report means that the chip has reset.
      io.queryFirmware(() => {});
    });
    io.once('ready', () => {
      settle();
      resolve(connection(cable, io));
    });
  });
}
