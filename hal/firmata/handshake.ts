import firmataIo, { type Firmata } from 'firmata-io';
import type { Clock } from '../ports/clock.js';
import { BoardFault, type Cable, NotFirmata } from './cable.js';
import { keepPullUps } from './pull-ups.js';
import { type Rate, USUAL_RATE } from './rates.js';

export const ASK_VERSION = Uint8Array.of(0xf9);

/**
 * A running board answers at once, and one that is starting says so unasked. Each byte makes the old Nano
 * bootloader wait its 1.2 s afresh, so nothing more is sent until it must have gone.
 */
const ASK_AT_MS = [0, 100, 2500, 4500, 6000];
/** For the rest of the handshake, once the board has spoken. */
const REPLY_MS = 2500;
/** A port cannot be opened again until it has closed, which takes far less than this. */
const CLOSE_MS = 1000;

/** What works a board's pins: Firmata itself, or a Johnny-Five board on top of it. */
export type PinDriver = Pick<Firmata, 'pinMode' | 'digitalRead' | 'digitalWrite'>;

export interface Connection {
  readonly cable: Cable;
  readonly rate: Rate;
  readonly io: Firmata;
  readonly board: PinDriver;
  close(): void;
}

export const isTooOld = ({ io: { version } }: Connection): boolean =>
  version.major === 2 && version.minor < 4;

/** Meets Firmata at the other end of an open cable, or hangs up and says why not. */
export function handshake(
  cable: Cable,
  path: string,
  clock: Clock,
  rate: Rate = USUAL_RATE,
): Promise<Connection> {
  const time = cable.emulatedTime ?? clock;
  const io = new firmataIo.Firmata(cable);
  clearTimeout(io.reportVersionTimeoutId);
  io.on('error', () => {});
  keepPullUps(io);
  return new Promise((resolve, reject) => {
    const fail = (fault: BoardFault): void => {
      settle();
      const stop = clock.after(CLOSE_MS, () => reject(fault));
      cable.once('close', () => {
        stop();
        reject(fault);
      });
      cable.hangUp();
    };
    const onClose = (): void => {
      settle();
      reject(new BoardFault('lost', `${path} went away while connecting. Check the cable.`));
    };
    const heard: number[] = [];
    const onData = (bytes: Uint8Array): void => bytes.forEach((byte) => heard.push(byte));
    const asks = ASK_AT_MS.map((ms) =>
      time.after(ms * rate.slowness, () => cable.write(ASK_VERSION)),
    );
    let giveUp = time.after(rate.startMs, () => fail(new NotFirmata(cable, path, heard)));
    function settle(): void {
      for (const cancel of [...asks, giveUp]) cancel();
      cable.off('close', onClose).off('data', onData);
    }
    cable.on('close', onClose).on('data', onData);
    io.once('reportversion', () => {
      for (const cancel of [...asks, giveUp]) cancel();
      giveUp = time.after(REPLY_MS * rate.slowness, () => fail(new NotFirmata(cable, path, [])));
      // Asked only once, so that any later firmware report means that the chip has reset.
      io.queryFirmware(() => {});
    });
    io.once('ready', () => {
      settle();
      resolve({ cable, rate, io, board: io, close: () => cable.hangUp() });
    });
  });
}
