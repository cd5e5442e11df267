import type { Phone } from '../../firmware/phone/phone.js';
import {
  CHORD_MS,
  DOCK_SETTLE_MS,
  LONG_PRESS_MS,
  RELEASE_CALM_MS,
} from '../../firmware/phone/timing.js';
import type { Button } from '../../hal/ports/buttons.js';
import type { Hal } from '../../hal/ports/hal.js';
import { Switches } from '../../hal/shared/switches.js';
import { VirtualClock } from '../../hal/virtual/clock.js';

export type Step =
  | { readonly do: 'menu-item'; readonly id: string }
  | { readonly do: 'press'; readonly button: Button }
  | { readonly do: 'level'; readonly button: Button; readonly down: boolean }
  | { readonly do: 'wait'; readonly ms: number }
  | { readonly do: 'chord' | 'long-press' | 'lift' | 'dock' };

export type HandsetPorts = Pick<Hal, 'buttons' | 'dock' | 'clock'>;

const PRESS_MS = 10;

/** A phone in virtual time, and the hands that work it through its raw switches. */
export class Handset {
  readonly clock = new VirtualClock();
  readonly switches = new Switches(this.clock);
  readonly phone: Phone;

  constructor(build: (ports: HandsetPorts) => Phone) {
    const { buttons, dock } = this.switches;
    this.phone = build({ buttons, dock, clock: this.clock });
  }

  /** Resolves once the phone has acted on the step. Steps must not overlap. */
  async perform(step: Step): Promise<void> {
    switch (step.do) {
      case 'press':
        return this.#hold([step.button], PRESS_MS);
      case 'chord':
        return this.#hold(['x', 'o'], CHORD_MS);
      case 'long-press':
        return this.#hold(['enter'], LONG_PRESS_MS);
      case 'level':
        this.switches.setButton(step.button, step.down);
        return this.phone.settled();
      case 'menu-item': {
        const trouble = this.phone.send(step);
        if (trouble) throw trouble;
        return this.phone.settled();
      }
      case 'wait':
        return this.#wait(step.ms);
      case 'lift':
      case 'dock':
        if (this.switches.dock.isDocked() === (step.do === 'dock')) return;
        this.switches.setDocked(step.do === 'dock');
        return this.#wait(DOCK_SETTLE_MS);
    }
  }

  async #hold(buttons: readonly Button[], ms: number): Promise<void> {
    for (const button of buttons) this.switches.setButton(button, true);
    await this.#wait(ms);
    for (const button of buttons) this.switches.setButton(button, false);
    await this.#wait(RELEASE_CALM_MS);
  }

  #wait(ms: number): Promise<void> {
    return this.clock.advance(ms, () => this.phone.settled());
  }
}

/** A terminal cannot sense a held key, so the chord and the long press have keys of their own. */
export const KEY_STEPS: ReadonlyMap<string, Step> = new Map<string, Step>([
  ['x', { do: 'press', button: 'x' }],
  ['1', { do: 'press', button: 'x' }],
  ['o', { do: 'press', button: 'o' }],
  ['0', { do: 'press', button: 'o' }],
  ['return', { do: 'press', button: 'enter' }],
  ['enter', { do: 'press', button: 'enter' }],
  ['s', { do: 'chord' }],
  ['m', { do: 'long-press' }],
]);
