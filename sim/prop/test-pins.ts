import { at, best, range } from '../../firmware/cartridge/lists.js';
import { ASK_VERSION, type Connection } from '../../hal/firmata/handshake.js';
import { pinName, pinNumber, readPins } from '../../hal/firmata/pins.js';
import type { Cancel } from '../../hal/ports/cancel.js';
import type { Clock } from '../../hal/ports/clock.js';
import { type Pin, type Wiring, inputsOf } from '../../hal/shared/wiring.js';

/** What the wiring test needs of an Arduino or of a Pi's header. */
export interface TestPins {
  /** Reports the level of every pin that a switch could be on, so that a wire on the wrong one is found. */
  watch(listener: (pin: Pin, value: number) => void): void;
  /** A pin by the name that `watch` gives it: 14 on an Uno is A0. */
  nameOf(pin: Pin): Pin;
  /** Nothing, if there is no light. */
  readonly setLight: ((on: boolean) => void) | undefined;
}

export function arduinoPins(connection: Connection, wiring: Wiring): TestPins {
  const { board, io } = connection;
  const light = wiring.pins.light === 'none' ? undefined : pinNumber(connection, wiring.pins.light);
  return {
    watch(listener) {
      const usual = [...range(14).slice(2), ...range(6).map((index): Pin => `A${index}`)];
      const numbers = [...usual, ...inputsOf(wiring).map((input) => wiring.pins[input])]
        .flatMap((pin) => pinNumber(connection, pin) ?? [])
        .filter((number) => number !== light);
      io.reset();
      readPins(connection, [...new Set(numbers)], true, (number, value) =>
        listener(pinName(connection, number), value),
      );
    },
    nameOf(pin) {
      const number = pinNumber(connection, pin);
      return number === undefined ? pin : pinName(connection, number);
    },
    setLight:
      light === undefined
        ? undefined
        : (on): void => {
            board.pinMode(light, io.MODES.OUTPUT);
            board.digitalWrite(light, Number(on));
          },
  };
}

/** Longer than the old Nano bootloader's wait, which each byte would start afresh. */
const BEAT_MS = 1500;
const SILENT_BEATS = 3;

/** Tells when a board is unplugged, reset or hung. Its pins say nothing after that, and would seem dead. */
export function watchForLoss({ cable, io }: Connection, clock: Clock, lost: () => void): Cancel {
  let unanswered = 0;
  let stopBeat: Cancel = () => {};
  const answered = (): void => void (unanswered = 0);
  const beat = (): void => {
    if (unanswered++ === SILENT_BEATS) return lost();
    cable.write(ASK_VERSION);
    stopBeat = (cable.emulatedTime ?? clock).after(BEAT_MS, beat);
  };
  cable.on('close', lost);
  io.on('queryfirmware', lost).on('reportversion', answered);
  beat();
  return () => {
    stopBeat();
    cable.off('close', lost);
    io.off('queryfirmware', lost).off('reportversion', answered);
  };
}

export interface PinChange {
  readonly pin: Pin;
  readonly value: number;
  readonly at: number;
}

const STILL_MS = 400;
/** A pin that never lies still must not hold the test up. */
const MOST_WAITS = 5;
/** Outlasts the bounce of a worn switch. */
const LET_GO_MS = 100;
/** No finger is this quick, so edges this close together are one bounce. */
const BOUNCE_GAP_MS = 30;

export function longestBounce(changes: readonly PinChange[]): number {
  let [start, longest] = [at(changes, 0).at, 0];
  changes.forEach((change, index) => {
    if (change.at - (changes[index - 1]?.at ?? start) > BOUNCE_GAP_MS) start = change.at;
    longest = Math.max(longest, change.at - start);
  });
  return longest;
}

/** Keeps each change of every pin. */
export class PinProbe {
  readonly #clock: Clock;
  readonly #levels = new Map<Pin, number>();
  #changes: PinChange[] = [];
  #changedAt: number | undefined;

  constructor(pins: TestPins, clock: Clock, onChange?: () => void) {
    this.#clock = clock;
    pins.watch((pin, value) => {
      if (this.#levels.get(pin) === value) return;
      this.#changedAt = clock.now();
      // A pin's first reading is no change, however late a slow link brings it.
      if (this.#levels.has(pin)) this.#changes.push({ pin, value, at: this.#changedAt });
      this.#levels.set(pin, value);
      onChange?.();
    });
  }

  get levels(): ReadonlyMap<Pin, number> {
    return this.#levels;
  }

  forget(): void {
    this.#changes = [];
  }

  /** Forgets once the pins have been read and lie still. Half of an early press would make a button seem inverted. */
  async settle(): Promise<void> {
    for (let waits = 0; waits < MOST_WAITS; waits++) {
      const now = this.#clock.now();
      const ms = (this.#changedAt ?? now) + STILL_MS - now;
      if (ms > 0) await new Promise<void>((done) => this.#clock.after(ms, done));
    }
    this.forget();
  }

  /** Whether a button that gives this pin this value has been pressed and let go. */
  wasPressed(pin: Pin, value: number): boolean {
    const [press, release] = this.#changes.filter((change) => change.pin === pin).slice(-2);
    return press?.value === value && !!release && this.#clock.now() - release.at > LET_GO_MS;
  }

  /** The changes of a pin that has gone there and back and lain still, if one has. */
  stroke(): PinChange[] | undefined {
    return this.#busiest(
      (changes) =>
        changes.length % 2 === 0 &&
        this.#clock.now() - at(changes, changes.length - 1).at > STILL_MS,
    );
  }

  /** The changes of whichever pin has moved most. */
  movement(): PinChange[] {
    return this.#busiest(() => true) ?? [];
  }

  #busiest(counts: (changes: readonly PinChange[]) => boolean): PinChange[] | undefined {
    const byPin = [...new Set(this.#changes.map(({ pin }) => pin))]
      .map((pin) => this.#changes.filter((change) => change.pin === pin))
      .filter(counts);
    return byPin.length ? best(byPin, (each) => each.length) : undefined;
  }
}
