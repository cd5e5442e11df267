import { range } from '../../firmware/cartridge/lists.js';
import { BoardFault, type PortInfo, type SerialPorts } from '../../hal/firmata/cable.js';
import type { Clock } from '../../hal/ports/clock.js';
import { Bootloader, NoReply, PAGE_BYTES } from './bootloader.js';

/** The stock sketch, among the site's files. */
export const SKETCH_FILE = 'StandardFirmata.hex';

export const OTHER_BOARDS =
  'For another kind of board, use the Arduino IDE: install Firmata from its Library Manager, open File > Examples > Firmata > StandardFirmata, and press Upload.';

/** Boards that say over USB that they are no Uno or Nano. A clone of any kind names only its serial chip. */
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^(2341|2a03):00(10|42|3f|44)$/, 'an Arduino Mega'],
  [/^(2341|2a03):[08]03[67]$/, 'an Arduino Leonardo or Micro'],
  [/^2341:(0069|1002)$/, 'an Arduino Uno R4'],
  [/^2341:0058$/, 'an Arduino Nano Every'],
  [/^2e8a:/, 'a Raspberry Pi Pico'],
  [/^303a:/, 'an ESP32'],
];

const usbId = ({ vendorId, productId }: PortInfo): string =>
  `${vendorId}:${productId}`.toLowerCase();

function refuseOtherKind(port: PortInfo): void {
  const [, name] = OTHER_KINDS.find(([id]) => id.test(usbId(port))) ?? [];
  if (name)
    throw new BoardFault(
      'other-board',
      `${port.path} is ${name}, which this cannot flash. ${OTHER_BOARDS}`,
    );
}

interface Kind {
  readonly name: string;
  readonly baudRate: number;
  /** The flash below it. */
  readonly room: number;
}

/** Arduino gives a Nano this much with either bootloader, and only an Uno more. */
const NANO_ROOM = 30_720;
export const MOST_SKETCH_BYTES = 32_256;
/** A board that does not say over USB that it is an Uno may be a Nano. */
const UNO = /^(2341|2a03):0(001|043|243)$/;

const OPTIBOOT: Kind = { name: 'the new bootloader', baudRate: 115_200, room: NANO_ROOM };
const ATMEGABOOT: Kind = { name: 'the old bootloader', baudRate: 57_600, room: NANO_ROOM };
/** Mostly on boards with a smaller chip, which can then be named. */
const EARLY: Kind = { name: 'an early bootloader', baudRate: 19_200, room: 28_672 };

/** By signature. Those that begin so run the same programs. */
const SUITABLE = 'ATmega328';
const CHIPS: Readonly<Record<string, string>> = {
  '1e950f': 'ATmega328P',
  '1e9514': 'ATmega328',
  '1e9516': 'ATmega328PB',
  '1e9406': 'ATmega168',
  '1e940b': 'ATmega168P',
  '1e9307': 'ATmega8',
  '1e9703': 'ATmega1280',
};

export interface FlashJob {
  readonly ports: SerialPorts;
  readonly path: string;
  readonly clock: Clock;
  readonly sketch: Uint8Array;
  /** Asked once the chip is known to be suitable, such as of "an ATmega328P with the old bootloader". */
  readonly mayReplace: (board: string) => Promise<boolean>;
  readonly progress: (step: 'Writing' | 'Checking', pages: number, of: number) => void;
}

/** Runs the task if this kind of bootloader answers, and gives nothing if not. */
async function withBootloader<Result>(
  { ports, path, clock }: FlashJob,
  kind: Kind,
  task: (bootloader: Bootloader) => Promise<Result>,
): Promise<Result | undefined> {
  const cable = await ports.open(path, kind.baudRate);
  const closed = new Promise((resolve) => cable.once('close', resolve));
  try {
    const bootloader = new Bootloader(cable, clock);
    return (await bootloader.wake()) ? await task(bootloader) : undefined;
  } catch (error) {
    throw error instanceof NoReply ? interrupted(path) : error;
  } finally {
    cable.hangUp();
    await closed;
  }
}

const interrupted = (path: string): BoardFault =>
  new BoardFault(
    'interrupted',
    `The board on ${path} stopped answering. No harm is done: check the cable, and run "spy-phone flash" again.`,
  );

async function identify(job: FlashJob): Promise<{ kind: Kind; chip: string }> {
  for (const kind of [OPTIBOOT, ATMEGABOOT, EARLY, OPTIBOOT, ATMEGABOOT]) {
    const signature = await withBootloader(job, kind, (bootloader) => bootloader.signature());
    if (signature === undefined) continue;
    const chip = CHIPS[signature] ?? `unknown chip (signature ${signature})`;
    if (chip.startsWith(SUITABLE)) return { kind, chip };
    throw new BoardFault(
      'other-board',
      `The board on ${job.path} has an ${chip}, not an ATmega328P. Nothing was written. ${OTHER_BOARDS}`,
    );
  }
  throw new BoardFault(
    'no-bootloader',
    `No Uno or Nano answers on ${job.path}. Nothing was written. Take any wires off pins 0, 1 and RST, and try again. ${OTHER_BOARDS}`,
  );
}

async function writeAndCheck(
  { sketch, progress }: FlashJob,
  bootloader: Bootloader,
): Promise<true> {
  const pages = range(Math.ceil(sketch.length / PAGE_BYTES)).map((index) => {
    const page = new Uint8Array(PAGE_BYTES).fill(0xff);
    page.set(sketch.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES));
    return page;
  });
  for (const [index, page] of pages.entries()) {
    await bootloader.write(index * PAGE_BYTES, page);
    progress('Writing', index + 1, pages.length);
  }
  for (const [index, page] of pages.entries()) {
    const held = await bootloader.read(index * PAGE_BYTES);
    if (page.some((byte, place) => byte !== held[place]))
      throw new BoardFault(
        'mismatch',
        'What was read back differs from what was written. Run "spy-phone flash" again, on another cable. If it happens again, the chip is worn out.',
      );
    progress('Checking', index + 1, pages.length);
  }
  await bootloader.leave();
  return true;
}

/** Resolves with whether the sketch was replaced. */
export async function flashSketch(job: FlashJob): Promise<boolean> {
  const port = (await job.ports.list()).find(({ path }) => path === job.path);
  if (port) refuseOtherKind(port);
  const { kind, chip } = await identify(job);
  const isUno = port && UNO.test(usbId(port));
  const room = isUno && kind === OPTIBOOT ? MOST_SKETCH_BYTES : kind.room;
  if (job.sketch.length > room)
    throw new BoardFault(
      'too-big',
      `The sketch takes ${job.sketch.length} bytes, and this board has room for ${room}. Nothing was written.`,
    );
  if (!(await job.mayReplace(`an ${chip} with ${kind.name}`))) return false;
  // A bootloader does not wait for a person, so it is woken afresh.
  for (let tries = 0; tries < 2; tries++)
    if (await withBootloader(job, kind, (bootloader) => writeAndCheck(job, bootloader)))
      return true;
  throw interrupted(job.path);
}
