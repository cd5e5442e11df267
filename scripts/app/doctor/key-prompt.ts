import type { Clock } from '../../../hal/ports/clock.js';

/** The keys that answer the doctor. The emulated board must not take them for its own. */
export const ANSWER_KEYS = ['y', 'n', 'r', 's'] as const;
type AnswerKey = (typeof ANSWER_KEYS)[number];

export const TRY_AGAIN = '(Type R to try again, or S to go on.)';
const LOOK_MS = 50;

/** Asks questions that one key answers, and waits however long that takes. */
export class KeyPrompt {
  readonly tell: (text: string) => void;
  readonly #clock: Clock;
  #key: string | undefined;
  #isCancelled = false;

  constructor(clock: Clock, tell: (text: string) => void) {
    this.#clock = clock;
    this.tell = tell;
  }

  get isCancelled(): boolean {
    return this.#isCancelled;
  }

  pressed(key: string): void {
    this.#key = key;
  }

  /** There is nothing left to ask about, so every wait ends as if it were skipped. */
  cancel(): void {
    this.#isCancelled = true;
  }

  pause(ms: number): Promise<void> {
    return new Promise((resolve) => this.#clock.after(ms, resolve));
  }

  /** Waits for S to skip, for one of these keys, or until `happened` gives something. */
  async ask<Key extends AnswerKey, Event extends object = never>(
    text: string,
    keys: readonly Key[],
    happened: () => Event | undefined = () => undefined,
  ): Promise<Key | 's' | NoInfer<Event>> {
    this.#key = undefined;
    if (!this.#isCancelled) this.tell(`\n${text}`);
    while (!this.#isCancelled && this.#key !== 's') {
      const answer = keys.find((key) => key === this.#key) ?? happened();
      if (answer) return answer;
      await this.pause(LOOK_MS);
    }
    return 's';
  }
}
