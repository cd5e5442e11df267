import { at, best, range } from '../../../firmware/cartridge/lists.js';
import type { Connection } from '../../../hal/firmata/handshake.js';
import { pinName, pinNumber, readPins } from '../../../hal/firmata/pins.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { type Pin, type Wiring, inputsOf } from '../../../hal/shared/wiring.js';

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

export interface PinChange {
  readonly pin: Pin;
  readonly value: number;
  readonly at: number;
}

export const STILL_MS = 400;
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

  constructor(pins: TestPins, clock: Clock) {
    this.#clock = clock;
    pins.watch((pin, value) => {
      if (this.#levels.get(pin) !== value) this.#changes.push({ pin, value, at: clock.now() });
      this.#levels.set(pin, value);
    });
  }

  levelOf(pin: Pin): number | undefined {
    return this.#levels.get(pin);
  }

  forget(): void {
    this.#changes = [];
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
