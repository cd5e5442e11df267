import type { Firmata } from 'firmata-io';
import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import { Lamp } from '../shared/lamp.js';
import { LinkedSwitches } from '../shared/switches.js';
import { type Input, type Wiring, inputsOf, isActive } from '../shared/wiring.js';
import { type PinModes, keepPullUps, makeInputs } from '../firmata/pull-ups.js';

/** What we use of a Johnny-Five IO plugin. */
export interface IoPlugin extends PinModes<number | string> {
  readonly isReady: boolean;
  readonly MODES: { readonly INPUT: number; readonly OUTPUT: number; readonly PULLUP?: number };
  readonly analogPins?: readonly number[];
  normalize?(pin: number | string): number | string;
  digitalRead(pin: number | string, listener: (value: number) => void): unknown;
  on(event: string, listener: () => void): unknown;
}

export interface OwnWiring extends Omit<Wiring, 'inputs' | 'pins'> {
  readonly pins: Readonly<Record<Input | 'light', number | string>>;
}

/** Lets the pull-ups charge the wires, and the first levels arrive. */
const SETTLE_MS = 100;

/** Buttons, dock and light on a board that a maker's own program has opened, and will close. */
export class OwnBoard extends LinkedSwitches {
  readonly light: Lamp;
  readonly #io: IoPlugin;
  readonly #wiring: OwnWiring;
  readonly #clock: Clock;
  readonly #levels = new Map<Input, boolean>();
  #stopSettling: Cancel = () => {};
  #isClosed = false;

  /** The plugin must be ready. */
  constructor(io: IoPlugin, wiring: OwnWiring, clock: Clock) {
    super(clock, wiring.dock);
    [this.#io, this.#wiring, this.#clock] = [io, wiring, clock];
    this.light = new Lamp(clock, (on) => {
      if (wiring.pins.light !== 'none' && this.link.isUp())
        io.digitalWrite(this.#pin('light'), Number(on));
    });
    if ('writeDigitalPort' in io) keepPullUps(io as unknown as Firmata);
    for (const event of ['close', 'disconnect']) io.on(event, () => this.#lose());
    // Firmata says this unasked when the chip has reset.
    io.on('queryfirmware', () => this.#setUp());
    this.#setUp();
  }

  close(): void {
    this.light.close();
    this.#lose();
    this.#isClosed = true;
  }

  #pin(part: Input | 'light'): number | string {
    const pin = this.#wiring.pins[part];
    const analogue = /^A(\d+)$/i.exec(`${pin}`)?.[1];
    return this.#io.analogPins?.[Number(analogue)] ?? this.#io.normalize?.(pin) ?? pin;
  }

  #lose(): void {
    this.#stopSettling();
    this.setLinked(false);
  }

  #setUp(): void {
    if (this.#isClosed) return;
    this.#lose();
    const [io, wiring] = [this.#io, this.#wiring];
    if (wiring.pins.light !== 'none') io.pinMode(this.#pin('light'), io.MODES.OUTPUT);
    makeInputs(
      io,
      inputsOf(wiring).map((input) => this.#pin(input)),
      wiring.pullUps,
    );
    for (const input of inputsOf(wiring))
      io.digitalRead(this.#pin(input), (value) => {
        this.#levels.set(input, isActive(wiring, input, value));
        if (this.link.isUp()) this.set(input, isActive(wiring, input, value));
      });
    this.#stopSettling = this.#clock.after(SETTLE_MS, () => {
      for (const [input, active] of this.#levels) this.set(input, active);
      this.setLinked(true);
      this.light.refresh();
    });
  }
}
