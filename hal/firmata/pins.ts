import { type Input, type Pin, type Wiring, inputsOf } from '../shared/wiring.js';
import { BoardFault } from './cable.js';
import type { Connection } from './handshake.js';
import { makeInputs } from './pull-ups.js';

/** The number that Firmata knows a pin by, if this board can read a switch there. */
export function pinNumber({ io }: Connection, pin: Pin): number | undefined {
  const number = typeof pin === 'number' ? pin : io.analogPins[Number(pin.slice(1))];
  return io.pins[number ?? -1]?.supportedModes.includes(io.MODES.INPUT) ? number : undefined;
}

/** What is printed beside a pin on the board. */
export function pinName({ io }: Connection, number: number): Pin {
  const analogue = io.analogPins.indexOf(number);
  return number > 13 && analogue >= 0 && analogue <= 5 ? `A${analogue}` : number;
}

/** What is wired to each of this board's pins. Throws if the wiring does not fit the board. */
export function partsByPin(connection: Connection, wiring: Wiring): Map<number, Input | 'light'> {
  const parts = new Map<number, Input | 'light'>();
  for (const part of [...inputsOf(wiring), 'light' as const]) {
    const pin = wiring.pins[part];
    if (pin === 'none') continue;
    const number = pinNumber(connection, pin);
    if (number === undefined || parts.has(number)) {
      const trouble =
        number === undefined
          ? `This board has no digital pin ${pin}.`
          : `On this board pin ${pin} is the one that ${parts.get(number)} is on.`;
      throw new BoardFault('no-pin', `${trouble} Choose another pin for ${part}.`);
    }
    parts.set(number, part);
  }
  return parts;
}

/** Sets pins up as inputs, and reports their raw values, changed or not. */
export function readPins(
  { io, board }: Connection,
  pins: readonly number[],
  pullUps: boolean,
  listener: (pin: number, value: number) => void,
): void {
  for (const pin of pins) io.removeAllListeners(`digital-read-${pin}`);
  makeInputs(io, pins, pullUps);
  for (const pin of pins) board.digitalRead(pin, (value) => listener(pin, value));
}
