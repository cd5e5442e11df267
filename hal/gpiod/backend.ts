import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import { Lamp } from '../shared/lamp.js';
import { LinkedSwitches } from '../shared/switches.js';
import { type Wiring, inputsOf, isActive } from '../shared/wiring.js';
import { BatteryPin } from './battery-pin.js';
import { GpioHeader, HeaderFault } from './header.js';
import { OutputPin } from './output-pin.js';

export interface GpioOptions {
  readonly wiring: Wiring;
  readonly clock: Clock;
  /** Told of each new trouble, and of its end. */
  readonly onNews: (news: string) => void;
}

const RETRY_MS = 500;
/** `gpiomon` does not say when it has the pins, only when it has not. */
const START_MS = 150;

/** Buttons, dock, light and battery on a Raspberry Pi's own header. It starts again whenever a tool fails. */
export class GpioBackend extends LinkedSwitches {
  readonly light: Lamp;
  readonly battery: BatteryPin | undefined;
  /** Resolves once the first attempt has worked or failed. */
  readonly firstTry: Promise<void>;
  readonly #options: GpioOptions;
  #output: OutputPin | undefined;
  #stop: Cancel = () => {};
  #isClosed = false;
  #lastNews = '';

  constructor(options: GpioOptions) {
    super(options.clock, options.wiring.dock);
    const { clock, wiring } = (this.#options = options);
    this.light = new Lamp(clock, (on) => void this.#output?.set(on));
    const onFault = ({ message }: HeaderFault): void => this.#tell(`The battery's pin: ${message}`);
    const { battery } = wiring.pins;
    this.battery = battery === undefined ? undefined : new BatteryPin(battery, clock, onFault);
    this.firstTry = new Promise((resolve) => void this.#keepWatching(resolve));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#stop();
    this.battery?.close();
    this.light.close();
    await this.#output?.set(false);
  }

  async #keepWatching(tried: () => void): Promise<void> {
    while (!this.#isClosed) {
      const fault = await this.#watch(tried).catch((error: unknown) => {
        if (error instanceof HeaderFault) return error;
        throw error;
      });
      this.setLinked(false);
      if (fault) this.#tell(fault.message);
      tried();
      if (fault) await new Promise<void>((resolve) => this.#options.clock.after(RETRY_MS, resolve));
    }
  }

  async #watch(tried: () => void): Promise<HeaderFault | undefined> {
    const { wiring, clock } = this.#options;
    const header = await GpioHeader.find();
    if (!this.#isClosed) this.battery?.start(header);
    const inputs = inputsOf(wiring);
    const pins = inputs.map((input) => Number(wiring.pins[input]));
    // The first reading only switches the pull-ups on.
    await header.read(pins, wiring.pullUps);
    const levels = await header.read(pins, wiring.pullUps);
    if (this.#isClosed) return undefined;
    const pass = (): void =>
      inputs.forEach((input, index) =>
        this.set(input, isActive(wiring, input, levels[index] ?? 1)),
      );
    const { ended, stop } = header.watch(pins, wiring.pullUps, (pin, value) => {
      levels[pins.indexOf(pin)] = value;
      if (this.link.isUp()) pass();
    });
    this.#stop = stop;
    const stopStarting = clock.after(START_MS, () => {
      pass();
      this.#light(header);
      this.setLinked(true);
      this.#tell("Reading the buttons on the Pi's header.");
      tried();
    });
    return ended.finally(stopStarting);
  }

  #light(header: GpioHeader): void {
    const { wiring, clock } = this.#options;
    const { light } = wiring.pins;
    if (light === 'none' || this.#output) return;
    const onFault = ({ message }: HeaderFault): void => this.#tell(`The light: ${message}`);
    this.#output = new OutputPin(header, Number(light), clock, onFault);
    this.light.refresh();
  }

  #tell(news: string): void {
    if (news !== this.#lastNews) this.#options.onNews((this.#lastNews = news));
  }
}
