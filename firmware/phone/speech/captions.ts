import type { Utterance } from '../../../hal/ports/speaker.js';
import { sum } from '../../cartridge/lists.js';
import type { Ear } from '../ear.js';
import { readingMs } from '../timing.js';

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
  readonly #ear: Ear;
  #captions: Caption[] = [];
  #unsaid: Utterance[] = [];
  #stale = false;
  #count = 0;

  constructor(ear: Ear) {
    this.#ear = ear;
    ear.watch({ closed: () => this.hideSecrets(), docked: () => this.hideSecrets() });
  }

  get all(): readonly Caption[] {
    return this.#captions;
  }

  /** The fresh lines that were shown to one player in place of being said. */
  get unsaid(): readonly Utterance[] {
    return this.#unsaid;
  }

  /** None once the player has acted on them, or a square's read-back would wait for it. */
  get readingMs(): number {
    return this.#stale ? 0 : sum(this.#unsaid.map(({ text }) => readingMs(text)));
  }

  add(utterance: Utterance): void {
    const { text, secret } = utterance;
    // A line is said again when the phone changes hands; once on the screen is enough.
    const earlier = this.#captions
      .slice(1 - MOST_CAPTIONS)
      .filter((caption, index, all) => index < all.length - 1 || caption.text !== text)
      .map((caption) => (this.#stale && caption.fresh ? { ...caption, fresh: false } : caption));
    this.#captions = [...earlier, { id: ++this.#count, text, secret, fresh: true }];
    if (this.#ear.isHushed) this.#unsaid = [...(this.#stale ? [] : this.#unsaid), utterance];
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
    this.#unsaid = [];
  }
}
