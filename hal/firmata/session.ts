import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import { type Input, type Wiring, isActive } from '../shared/wiring.js';
import { ASK_VERSION, type Connection } from './handshake.js';
import { partsByPin, readPins } from './pins.js';

export interface SessionListener {
  /** `active` is pressed, or docked. Only told between `up` and `down`, and just before `up`. */
  level(input: Input, active: boolean, at?: number): void;
  up(): void;
  down(): void;
  ended(): void;
}

const BEAT_MS = 250;
/** Counted in beats, not time, so that a stall on our side is never blamed on the chip. */
const SILENT_BEATS = 3;
/** Long enough for a chip that is only restarting to come back by itself. */
const HOPELESS_BEATS = 18;
/** Lets the pull-ups charge the wires before the pins are believed. */
const SETTLE_MS = 40;

/** One connection's life: the pins, the light and the heartbeat, through any resets of the chip. */
export class Session {
  readonly #connection: Connection;
  readonly #wiring: Wiring;
  readonly #clock: Pick<Clock, 'after'>;
  readonly #listener: SessionListener;
  readonly #inputs: ReadonlyMap<number, Input>;
  readonly #lightPin: number | undefined;
  readonly #levels = new Map<Input, boolean>();
  #state: 'setting-up' | 'up' | 'silent' | 'ended' = 'setting-up';
  #unanswered = 0;
  #stopBeat: Cancel = () => {};
  #stopSettling: Cancel = () => {};

  constructor(connection: Connection, wiring: Wiring, clock: Clock, listener: SessionListener) {
    const parts = [...partsByPin(connection, wiring)];
    this.#connection = connection;
    this.#wiring = wiring;
    this.#clock = connection.cable.emulatedTime ?? clock;
    this.#listener = listener;
    this.#inputs = new Map(parts.filter((each): each is [number, Input] => each[1] !== 'light'));
    this.#lightPin = parts.find(([, part]) => part === 'light')?.[0];
    connection.cable.once('close', () => this.end());
    connection.io.on('queryfirmware', () => this.#setUp());
    connection.io.on('reportversion', () => {
      this.#unanswered = 0;
      if (this.#state === 'silent') this.#setUp();
    });
    // Clears whatever reports an earlier program left running.
    connection.io.reset();
    this.#setUp();
    this.#beat();
  }

  light(on: boolean): void {
    if (this.#state === 'up' && this.#lightPin !== undefined)
      this.#connection.board.digitalWrite(this.#lightPin, Number(on));
  }

  end(): void {
    if (this.#state === 'ended') return;
    this.#become('ended');
    this.#stopBeat();
    this.#connection.close();
    this.#listener.ended();
  }

  #become(state: 'setting-up' | 'silent' | 'ended'): void {
    const wasUp = this.#state === 'up';
    this.#state = state;
    this.#stopSettling();
    if (wasUp) this.#listener.down();
  }

  #setUp(): void {
    if (this.#state === 'ended') return;
    this.#become('setting-up');
    const { board, io } = this.#connection;
    const { pullUps } = this.#wiring;
    this.#levels.clear();
    if (this.#lightPin !== undefined) board.pinMode(this.#lightPin, io.MODES.OUTPUT);
    readPins(this.#connection, [...this.#inputs.keys()], pullUps, (pin, value) =>
      this.#read(pin, value),
    );
    this.#awaitLevels();
  }

  #awaitLevels(): void {
    this.#stopSettling = this.#clock.after(SETTLE_MS, () => {
      if (this.#levels.size < this.#inputs.size) return this.#awaitLevels();
      this.#state = 'up';
      for (const [input, active] of this.#levels) this.#listener.level(input, active);
      this.#listener.up();
    });
  }

  #read(pin: number, value: number): void {
    const input = this.#inputs.get(pin);
    if (!input) return;
    const active = isActive(this.#wiring, input, value);
    this.#levels.set(input, active);
    if (this.#state === 'up') this.#listener.level(input, active, this.#connection.cable.heardAt);
  }

  #beat(): void {
    if (this.#unanswered >= HOPELESS_BEATS * this.#connection.rate.slowness) return this.end();
    if (this.#unanswered >= SILENT_BEATS) this.#become('silent');
    this.#unanswered++;
    this.#connection.cable.write(ASK_VERSION);
    this.#stopBeat = this.#clock.after(BEAT_MS, () => this.#beat());
  }
}
