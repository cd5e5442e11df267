import type { Battery } from '../ports/battery.js';
import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import { Listeners } from '../shared/listeners.js';
import type { GpioHeader, HeaderFault } from './header.js';

/** Each reading starts a program, so it is done often only while the pin is low. */
const WELL_MS = 3000;
const LOW_MS = 250;

/** A charger's low-battery output, behind a diode. It is read apart from the buttons, so that trouble here cannot stop them. */
export class BatteryPin implements Battery {
  readonly #pin: number;
  readonly #clock: Clock;
  readonly #onFault: (fault: HeaderFault) => void;
  readonly #listeners = new Listeners<boolean>();
  #isLow = false;
  #isClosed = false;
  #stop: Cancel | undefined;

  constructor(pin: number, clock: Clock, onFault: (fault: HeaderFault) => void) {
    [this.#pin, this.#clock, this.#onFault] = [pin, clock, onFault];
  }

  isLow(): boolean {
    return this.#isLow;
  }

  watch(listener: (isLow: boolean) => void): Cancel {
    return this.#listeners.add(listener);
  }

  start(header: GpioHeader): void {
    this.#stop ??= this.#clock.after(0, () => void this.#read(header));
  }

  close(): void {
    this.#isClosed = true;
    this.#stop?.();
    this.#set(false);
  }

  async #read(header: GpioHeader, lastFault?: HeaderFault): Promise<void> {
    let fault: HeaderFault | undefined;
    // The diode can only pull the pin down, so it needs the pull-up whatever the buttons have.
    const [level] = await header.read([this.#pin], true).catch((error: HeaderFault) => {
      fault = error;
      return [];
    });
    if (this.#isClosed) return;
    if (fault && fault.message !== lastFault?.message) this.#onFault(fault);
    this.#set(level === 0);
    const wait = this.#isLow ? LOW_MS : WELL_MS;
    this.#stop = this.#clock.after(wait, () => void this.#read(header, fault));
  }

  #set(isLow: boolean): void {
    if (isLow !== this.#isLow) this.#listeners.tell((this.#isLow = isLow));
  }
}
