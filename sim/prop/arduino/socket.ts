import { EventEmitter } from 'node:events';
import {
  BoardFault,
  type Cable,
  type PortInfo,
  type SerialPorts,
} from '../../../hal/firmata/cable.js';
import { USUAL_RATE } from '../../../hal/firmata/rates.js';

export const EMULATED_UNO: PortInfo = { path: 'emulated-uno', vendorId: '2341', productId: '0043' };

/** The USB end of an emulated board: one serial port that can be plugged in and pulled out. */
export class UsbSocket implements SerialPorts {
  readonly #toChip: (bytes: Uint8Array) => void;
  readonly #time: Cable['emulatedTime'];
  #plugged = true;
  #cable: Cable | undefined;

  constructor(toChip: (bytes: Uint8Array) => void, time?: Cable['emulatedTime']) {
    [this.#toChip, this.#time] = [toChip, time];
  }

  get plugged(): boolean {
    return this.#plugged;
  }

  set plugged(plugged: boolean) {
    this.#plugged = plugged;
    if (!plugged) this.#cable?.hangUp();
  }

  fromChip(bytes: Uint8Array): void {
    if (bytes.length > 0) this.#cable?.emit('data', bytes);
  }

  list(): Promise<readonly PortInfo[]> {
    return Promise.resolve(this.#plugged ? [EMULATED_UNO] : []);
  }

  open(path: string, baudRate: number): Promise<Cable> {
    if (!this.#plugged || path !== EMULATED_UNO.path)
      return Promise.reject(new BoardFault('no-port', `There is no port ${path}.`));
    const cable: Cable = Object.assign(new EventEmitter(), {
      emulatedTime: this.#time,
      write: (bytes: Uint8Array, written?: () => void) => {
        if (this.#cable === cable && baudRate === USUAL_RATE.baudRate) this.#toChip(bytes);
        written?.();
      },
      hangUp: () => {
        if (this.#cable !== cable) return;
        this.#cable = undefined;
        cable.emit('close');
      },
    });
    this.#cable = cable;
    return Promise.resolve(cable);
  }
}
