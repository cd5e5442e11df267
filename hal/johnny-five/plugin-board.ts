import type { Firmata } from 'firmata-io';
import type { Board } from 'johnny-five';
import { EventEmitter } from 'node:events';
import type { Clock } from '../ports/clock.js';
import type { Wiring } from '../shared/wiring.js';
import type { Connection } from '../firmata/handshake.js';
import { forgetBoard, readyBoard } from './board.js';
import { partsByPin, pinName } from '../firmata/pins.js';

type Method = (...args: unknown[]) => unknown;

/** Those that are given a pin first, alone or as `{ pin }`. */
const PIN_METHODS = [
  'pinMode',
  'digitalWrite',
  'digitalRead',
  'analogWrite',
  'analogRead',
  'pwmWrite',
  'servoConfig',
  'servoWrite',
  'pingRead',
  'queryPinState',
  'reportDigitalPin',
  'sendOneWireConfig',
];
const PART_NAMES = {
  x: 'X button',
  o: 'O button',
  enter: 'ENTER button',
  dock: 'dock switch',
  light: 'light',
} as const;
/** A piezo's high notes ask more of the cable than it carries, and would hold up the heartbeat. */
const MOST_QUEUED_MS = 30;

/** The plugins on each connection, which all hear what its chip reports. */
const plugins = new WeakMap<Firmata, Set<Method>>();

function pluginsOf(io: Firmata): Set<Method> {
  const all = plugins.get(io) ?? new Set();
  plugins.set(io, all);
  io.emit = (name: string, ...args: unknown[]): boolean => {
    const wasHeard = EventEmitter.prototype.emit.call(io, name, ...args);
    for (const hear of all) hear(name, ...args);
    return wasHeard;
  };
  return all;
}

export interface PluginBoardParts {
  readonly connection: Connection;
  readonly wiring: Wiring;
  readonly clock: Clock;
  /** Runs the plugin's listeners, and deals with whatever they throw. */
  readonly guard: (task: () => void) => void;
}

/** The board as a plugin has it: without the phone's own pins, and dead once it has ended. */
export class PluginBoard {
  readonly board: Promise<Board>;
  readonly #parts: PluginBoardParts;
  readonly #ours: ReturnType<typeof partsByPin>;
  readonly #io: Firmata;
  readonly #taken = new Set<number>();
  readonly #levels = new Map<string, unknown>();
  readonly #hear: Method = (name, ...args) => this.#report(String(name), args);
  readonly #portsDue = new Set<number>();
  #busyUntil = 0;
  #hasEnded = false;

  constructor(parts: PluginBoardParts) {
    const { connection, wiring } = (this.#parts = parts);
    this.#ours = partsByPin(connection, wiring);
    this.#io = this.#ownIo(connection);
    pluginsOf(connection.io).add(this.#hear);
    this.board = readyBoard(this.#io);
  }

  /** By the names that are printed on the board. */
  get pins(): string[] {
    return [...this.#taken].sort((a, b) => a - b).map((pin) => this.#name(pin));
  }

  end(): void {
    const { io } = this.#parts.connection;
    for (const port of this.#portsDue) io.writeDigitalPort.call(this.#io, port);
    this.#hasEnded = true;
    pluginsOf(io).delete(this.#hear);
    // Or the phone's next write to the same port would switch a motor back on.
    for (const pin of this.#taken) io.updateDigitalPort(pin, 0);
    void this.board.then(forgetBoard);
  }

  /** It inherits what is known of the chip, and has its own listeners and its own way to the cable. */
  #ownIo({ io, cable, rate }: Connection): Firmata {
    const byteMs = 10_000 / rate.baudRate;
    const own = Object.create(io) as Firmata;
    (EventEmitter as unknown as Method).call(own);
    const methods = io as unknown as Record<string, Method>;
    const checked = (name: string, pins: (...args: unknown[]) => number[]): [string, Method] => [
      name,
      (...args) => {
        if (this.#hasEnded) return undefined;
        // Pulses that are too long drive a servo against its stop.
        if (
          rate.chip &&
          (name.startsWith('servo') || (name === 'pinMode' && args[1] === io.MODES.SERVO))
        )
          throw new Error(
            `this board's ${rate.chip} runs too slowly for a servo. Run "spy-phone doctor" for the remedy.`,
          );
        for (const pin of pins(...args)) this.#take(pin);
        return methods[name]?.apply(own, args);
      },
    ];
    const pinOf = (name: string, first: unknown, mode: unknown): number[] => {
      const pin = Number((first as { pin?: unknown } | undefined)?.pin ?? first);
      const isAnalogue = name === 'analogRead' || (name === 'pinMode' && mode === io.MODES.ANALOG);
      return [isAnalogue ? (io.analogPins[pin] ?? NaN) : pin];
    };
    const i2cPins = (): number[] =>
      io.pins.flatMap(({ supportedModes }, pin) =>
        supportedModes.includes(io.MODES.I2C) ? pin : [],
      );
    return Object.assign(
      own,
      Object.fromEntries([
        ...PIN_METHODS.map((name) => checked(name, (first, mode) => pinOf(name, first, mode))),
        checked('i2cConfig', i2cPins),
      ]),
      {
        emit: EventEmitter.prototype.emit.bind(own),
        pins: io.pins.map((pin, number) => (this.#ours.has(number) ? { ...pin, value: 0 } : pin)),
        ports: [],
        transport: {
          write: (bytes: Uint8Array, written?: () => void): void => {
            if (this.#hasEnded) return;
            const now = this.#parts.clock.now();
            this.#busyUntil = Math.max(now, this.#busyUntil) + bytes.length * byteMs;
            cable.write(bytes, written);
          },
        },
        writeDigitalPort: (port: number): void => this.#writePort(port),
        reset(): never {
          throw new Error("a reset would stop the phone's buttons, so it is not allowed.");
        },
      },
    );
  }

  #name(pin: number): string {
    return `${pinName(this.#parts.connection, pin)}`;
  }

  #take(pin: number): void {
    const part = this.#ours.get(pin);
    if (part)
      throw new Error(
        `pin ${this.#name(pin)} is the phone's ${PART_NAMES[part]}. Use another pin, or move that with --pins ${part}=PIN.`,
      );
    if (!this.#parts.connection.io.pins[pin]?.supportedModes.length)
      throw new Error(`this board has no pin ${pin} to spare.`);
    this.#taken.add(pin);
  }

  /** While the cable is behind, only a port's last level is sent. */
  #writePort(port: number): void {
    const { clock, connection } = this.#parts;
    const wait = this.#busyUntil - clock.now() - MOST_QUEUED_MS;
    if (wait <= 0) return connection.io.writeDigitalPort.call(this.#io, port);
    if (this.#portsDue.has(port)) return;
    this.#portsDue.add(port);
    clock.after(wait, () => this.#portsDue.delete(port) && this.#writePort(port));
  }

  /** Firmata reports a whole port at each change, so a pin's level is passed on only when it is new. */
  #report(name: string, args: unknown[]): void {
    const pin = /^digital-read-(\d+)$/.exec(name)?.[1];
    if (name === 'digital-read' || name === 'error') return;
    if (pin !== undefined && (!this.#taken.has(Number(pin)) || this.#levels.get(pin) === args[0]))
      return;
    if (pin !== undefined) this.#levels.set(pin, args[0]);
    if (this.#io.listenerCount(name) > 0) this.#parts.guard(() => this.#io.emit(name, ...args));
  }
}
