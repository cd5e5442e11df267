import type { Intent } from '../../firmware/phone/intents.js';
import type { PlayerView } from '../../firmware/phone/view.js';
import type { Handset, Step } from './handset.js';

const TICK_MS = 50;

/** Runs a handset for a person: real time feeds its clock, and their steps go in one at a time. */
export class Pacer {
  readonly #handset: Handset;
  readonly #onFault: (error: unknown) => void;
  readonly #ticking = setInterval(() => this.inTurn(() => {}), TICK_MS);
  readonly #longestGap: number;
  #paused = false;
  #queue = Promise.resolve();
  #then = performance.now();

  /** Of a stretch in which the program did not run, no more than `longestGap` ms count. */
  constructor(handset: Handset, onFault: (error: unknown) => void, longestGap: number = Infinity) {
    this.#longestGap = longestGap;
    this.#handset = handset;
    this.#onFault = onFault;
  }

  inTurn(task: () => Promise<void> | void): void {
    const now = performance.now();
    const ms = this.#paused ? 0 : Math.min(now - this.#then, this.#longestGap);
    this.#then = now;
    this.#queue = this.#queue
      .then(() => this.#handset.perform({ do: 'wait', ms }))
      .then(task)
      .catch(this.#onFault);
  }

  /** Stops time, so that no countdown runs out on a screen that nobody can see. */
  setPaused(paused: boolean): void {
    this.inTurn(() => {});
    this.#paused = paused;
  }

  perform(...steps: Step[]): void {
    for (const step of steps) this.inTurn(() => this.#handset.perform(step));
  }

  /** A function is asked for the intent when its turn comes. */
  send(what: Intent | ((view: PlayerView) => Intent | undefined)): void {
    const { phone } = this.#handset;
    this.inTurn(() => {
      const intent = typeof what === 'function' ? what(phone.view('player')) : what;
      if (intent) phone.send(intent);
      return phone.settled();
    });
  }

  async stop(): Promise<void> {
    clearInterval(this.#ticking);
    await this.#queue;
    await this.#handset.phone.powerOff();
  }
}
