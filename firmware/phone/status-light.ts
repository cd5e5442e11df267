import type { Cancel } from '../../hal/ports/cancel.js';
import type { Clock } from '../../hal/ports/clock.js';
import type { Glow, Light } from '../../hal/ports/light.js';

/** Lit and dark by turns: three quick flashes and a rest, unlike the even blink of a call. */
const MUTE_MS = [80, 120, 80, 120, 80, 1000];

/** Shows the port's glows, and flashes for `mute` through them, so that every light can show it. */
export class StatusLight {
  readonly #light: Light | undefined;
  readonly #clock: Clock;
  #status: Glow | 'mute' = 'off';
  #stopFlashing: Cancel | undefined;

  constructor(light: Light | undefined, clock: Clock) {
    this.#light = light;
    this.#clock = clock;
  }

  get status(): Glow | 'mute' {
    return this.#status;
  }

  show(status: Glow | 'mute'): void {
    this.#status = status;
    if (!this.#light) return;
    if (status === 'mute') return this.#stopFlashing ? undefined : this.#flash(0);
    this.#stopFlashing?.();
    this.#stopFlashing = undefined;
    this.#light.show(status);
  }

  #flash(step: number): void {
    this.#light?.show(step % 2 ? 'off' : 'ready');
    this.#stopFlashing = this.#clock.after(MUTE_MS[step] ?? 0, () =>
      this.#flash((step + 1) % MUTE_MS.length),
    );
  }
}
