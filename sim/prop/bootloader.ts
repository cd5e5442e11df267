import type { Cable } from '../../hal/firmata/cable.js';
import type { Clock } from '../../hal/ports/clock.js';

export const PAGE_BYTES = 128;

// STK500 version 1, as in Atmel's note AVR061.
const [GET_SYNC, LEAVE, LOAD_ADDRESS, WRITE_PAGE, READ_PAGE, READ_SIGNATURE] = [
  0x30, 0x51, 0x55, 0x64, 0x74, 0x75,
];
const [END, IN_SYNC, OK] = [0x20, 0x14, 0x10];
const FLASH_PAGE = [0, PAGE_BYTES, 'F'.charCodeAt(0)];

/** Optiboot blinks for 375 ms before it reads, and gives up if more than one order has queued meanwhile. */
const REPLY_MS = 500;
const RESET_MS = 150;
const SYNCS = 3;

export class NoReply extends Error {}

/** The small program that an Uno or a Nano runs for a second after each reset. It cannot overwrite itself. */
export class Bootloader {
  readonly #cable: Cable;
  readonly #clock: Clock;
  #received: number[] = [];
  #onBytes = (): void => {};

  constructor(cable: Cable, clock: Clock) {
    [this.#cable, this.#clock] = [cable, clock];
    cable.on('data', (bytes: Uint8Array) => {
      this.#received.push(...bytes);
      this.#onBytes();
    });
  }

  /** Resets the chip, and says whether a bootloader answers at this cable's speed. */
  async wake(): Promise<boolean> {
    for (const on of [false, true]) {
      this.#cable.signal?.(on);
      await this.#pause(RESET_MS);
    }
    for (let sync = 0; sync < SYNCS; sync++) {
      if (!(await this.#ask([GET_SYNC]).catch(() => undefined))) continue;
      // An earlier ask may yet be answered too.
      await this.#pause(RESET_MS);
      return true;
    }
    return false;
  }

  /** Such as `1e950f`. */
  async signature(): Promise<string> {
    const bytes = await this.#ask([READ_SIGNATURE], 3);
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  }

  async write(address: number, page: Uint8Array): Promise<void> {
    await this.#seek(address);
    await this.#ask([WRITE_PAGE, ...FLASH_PAGE, ...page]);
  }

  async read(address: number): Promise<Uint8Array> {
    await this.#seek(address);
    return this.#ask([READ_PAGE, ...FLASH_PAGE], PAGE_BYTES);
  }

  async leave(): Promise<void> {
    await this.#ask([LEAVE]);
  }

  #seek(address: number): Promise<unknown> {
    const word = address / 2;
    return this.#ask([LOAD_ADDRESS, word & 0xff, word >> 8]);
  }

  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => this.#clock.after(ms, resolve));
  }

  #ask(order: readonly number[], length: number = 0): Promise<Uint8Array> {
    // Once it has answered, only a lost cable or a busy computer keeps it quiet.
    const patience = order[0] === GET_SYNC ? REPLY_MS : 6 * REPLY_MS;
    return new Promise((resolve, reject) => {
      const stop = this.#clock.after(patience, () => reject(new NoReply()));
      this.#received = [];
      this.#onBytes = (): void => {
        const reply = this.#received.slice(-(length + 2));
        if (reply.length < length + 2 || reply[0] !== IN_SYNC || reply.at(-1) !== OK) return;
        stop();
        resolve(Uint8Array.from(reply.slice(1, -1)));
      };
      this.#cable.write(Uint8Array.from([...order, END]));
    });
  }
}

/**
 * The other end, for the page's emulated board, which cannot carry a real bootloader under our licence.
 * It is given each whole order, and returns the reply.
 */
export function standInBootloader(
  start: (flash: Uint8Array) => void,
): (order: Uint8Array) => Uint8Array {
  const flash = new Uint8Array(32_768).fill(0xff);
  let address = 0;
  return (order) => {
    const [what, low = 0, high = 0] = order;
    if (what === LOAD_ADDRESS) address = 2 * (low + 256 * high);
    if (what === WRITE_PAGE) flash.set(order.subarray(1 + FLASH_PAGE.length, -1), address);
    if (what === LEAVE) start(flash);
    const page = what === READ_PAGE ? flash.subarray(address, address + PAGE_BYTES) : [];
    return Uint8Array.of(IN_SYNC, ...(what === READ_SIGNATURE ? [0x1e, 0x95, 0x0f] : page), OK);
  };
}
