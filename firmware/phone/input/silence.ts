import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { type Lull, SILENCE_MS } from '../timing.js';

const LULLS = Object.keys(SILENCE_MS) as Lull[];

/** Counts how long the table has done nothing, and reports each lull once. */
export class Silence {
  readonly #clock: Clock;
  readonly #onLull: (lull: Lull) => void;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, onLull: (lull: Lull) => void) {
    this.#clock = clock;
    this.#onLull = onLull;
  }

  /** Starts counting after `graceMs`, unless it already has: the phone's own reminders do not reset it. */
  begin(graceMs: number): void {
    if (!this.#cancel) this.#await(0, -graceMs);
  }

  break(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #await(index: number, elapsed: number): void {
    const lull = LULLS[index];
    if (!lull) return;
    this.#cancel = this.#clock.after(SILENCE_MS[lull] - elapsed, () => {
      this.#await(index + 1, SILENCE_MS[lull]);
      this.#onLull(lull);
    });
  }
}
