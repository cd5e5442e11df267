import type { Utterance } from '../../../hal/ports/speaker.js';
import type { Ear } from '../ear.js';

export interface Caption {
  /** Different for every caption. */
  readonly id: number;
  readonly text: string;
  readonly secret: boolean;
  /** Said since the table last did anything. */
  readonly fresh: boolean;
}

const MOST_CAPTIONS = 80;

/** What the phone said lately, for screens. */
export class Captions {
  #captions: Caption[] = [];
  #stale = false;
  #count = 0;

  constructor(ear: Ear) {
    ear.watch({ closed: () => this.hideSecrets(), docked: () => this.hideSecrets() });
  }

  get all(): readonly Caption[] {
    return this.#captions;
  }

  add({ text, secret }: Utterance): void {
    // A line is said again when the phone changes hands; once on the screen is enough.
    const earlier = this.#captions
      .slice(1 - MOST_CAPTIONS)
      .filter((caption, index, all) => index < all.length - 1 || caption.text !== text)
      .map((caption) => (this.#stale && caption.fresh ? { ...caption, fresh: false } : caption));
    this.#captions = [...earlier, { id: ++this.#count, text, secret, fresh: true }];
    this.#stale = false;
  }

  /** The next line starts a new fresh run. */
  age(): void {
    this.#stale = true;
  }

  /** Returns the way to remove every caption that is added from now on. */
  mark(): () => void {
    const count = this.#count;
    return () => (this.#captions = this.#captions.filter(({ id }) => id <= count));
  }

  hideSecrets(): void {
    this.#captions = this.#captions.filter((caption) => !caption.secret);
  }
}
