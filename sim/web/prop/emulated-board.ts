import {
  CHOSEN_PORT,
  type Cable,
  type ChosenPort,
  type PortInfo,
} from '../../../hal/firmata/cable.js';
import { USUAL_RATE } from '../../../hal/firmata/rates.js';
import { DEFAULT_WIRING, type Input } from '../../../hal/shared/wiring.js';
import { hexOf } from '../../files/intel-hex.js';
import { RemoteChip } from '../../prop/arduino/remote-chip.js';
import type { News } from '../../prop/arduino/running-chip.js';
import { EMULATED_UNO } from '../../prop/arduino/socket.js';
import { standInBootloader } from '../../prop/bootloader.js';

/** One instruction, which jumps to itself. */
const NO_SKETCH = Uint8Array.of(0xff, 0xcf);
/** At its true speed the chip would take all of a mobile's core. */
const SLOWNESS = 8;
/** About what a page of flash takes down a real cable. */
const REPLY_MS = 6;
/** The shortest that a switch stays closed. */
const CLOSED_MS = 40;

/** An Uno in a worker, wired the default way. It starts with no sketch, as a new one does. */
export class EmulatedBoard implements ChosenPort {
  readonly kind = undefined;
  readonly emulated = { isBlank: true };
  readonly chip: RemoteChip;
  /** X and O are on each other's pins. */
  isCrossed = false;
  #isDocked = true;
  #cable: Cable | undefined;

  constructor() {
    const worker = new Worker('chip-worker.js');
    this.chip = new RemoteChip({
      order: (order) => worker.postMessage(order),
      end: () => worker.terminate(),
    });
    worker.onmessage = ({ data }: MessageEvent<News>) => this.chip.hear(data);
    this.#start(NO_SKETCH);
  }

  set(input: Input, isClosed: boolean): void {
    const { pins } = DEFAULT_WIRING;
    const pin = (this.isCrossed ? { ...pins, x: pins.o, o: pins.x } : pins)[input];
    if (input === 'dock') this.#isDocked = isClosed;
    void this.chip.drive([
      isClosed ? { after: 0, pin, drive: 'low' } : { after: CLOSED_MS, pin, drive: 'open' },
    ]);
  }

  choose(): Promise<boolean> {
    return Promise.resolve(this.chip.usb.plugged);
  }

  async list(): Promise<PortInfo[]> {
    return (await this.chip.usb.list()).map((port) => ({ ...port, path: CHOSEN_PORT }));
  }

  async open(_path: string, baudRate: number): Promise<Cable> {
    const { chip } = this;
    await this.close();
    const cable = (this.#cable = await chip.usb.open(EMULATED_UNO.path, baudRate));
    // As on a real Uno, opening the port resets the chip.
    chip.reset();
    if (baudRate === USUAL_RATE.baudRate) return cable;
    chip.hang();
    const answer = standInBootloader((flash) => this.#start(flash));
    cable.write = (order) => void setTimeout(() => chip.usb.fromChip(answer(order)), REPLY_MS);
    return cable;
  }

  close(): Promise<void> {
    return Promise.resolve(this.#cable?.hangUp());
  }

  #start(program: Uint8Array): void {
    this.emulated.isBlank = program === NO_SKETCH;
    this.chip.load({ hex: hexOf(program), slowness: SLOWNESS });
    this.set('dock', this.#isDocked);
  }
}
