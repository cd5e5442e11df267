import { sum } from '../../cartridge/lists.js';
import { readingMs } from '../timing.js';

/** The latest lines that were shown to one player in place of being said. */
export class Unsaid<Item extends { readonly speech: { readonly text: string } }> {
  #items: Item[] = [];
  #stale = false;

  get items(): readonly Item[] {
    return this.#items;
  }

  /** None once the player has acted on them, or a square's read-back would wait for it. */
  get readingMs(): number {
    return this.#stale ? 0 : sum(this.#items.map(({ speech }) => readingMs(speech.text)));
  }

  add(item: Item): void {
    if (this.#stale) this.clear();
    this.#items.push(item);
  }

  /** The player has done something, so the next line takes the place of these. */
  age(): void {
    this.#stale = true;
  }

  clear(): void {
    [this.#items, this.#stale] = [[], false];
  }
}
