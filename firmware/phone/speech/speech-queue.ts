import type { Cancel } from '../../../hal/ports/cancel.js';

/** Starts an item. `finished` may be called before it returns. */
type Play<Item> = (item: Item, finished: (then?: () => void) => void) => Cancel | undefined;

/** Plays one item at a time. */
export class SpeechQueue<Item> {
  readonly #play: Play<Item>;
  readonly #onQuiet: () => void;
  #waiting: Item[] = [];
  #playing: { readonly item: Item; cancel?: Cancel } | undefined;
  #pumping = false;

  constructor(play: Play<Item>, onQuiet: () => void) {
    this.#play = play;
    this.#onQuiet = onQuiet;
  }

  get playing(): Item | undefined {
    return this.#playing?.item;
  }

  get waiting(): readonly Item[] {
    return this.#waiting;
  }

  /** The one that is playing, and then those that wait. */
  get all(): readonly Item[] {
    return this.#playing ? [this.#playing.item, ...this.#waiting] : this.#waiting;
  }

  add(items: readonly Item[]): void {
    this.#waiting.push(...items);
    this.#pump();
  }

  drop(isDropped: (item: Item) => boolean): void {
    this.#waiting = this.#waiting.filter((item) => !isDropped(item));
    if (this.#playing && isDropped(this.#playing.item)) this.replace(this.#waiting);
    else this.#pump();
  }

  /** Cuts short what is playing, and plays these in place of all that waits. */
  replace(items: readonly Item[]): void {
    const playing = this.#playing;
    [this.#waiting, this.#playing] = [[...items], undefined];
    playing?.cancel?.();
    this.#pump();
  }

  #pump(): void {
    // A speaker may finish before `say` returns; the loop takes the next line, not a nested call.
    if (this.#pumping) return;
    this.#pumping = true;
    for (let item; !this.#playing && (item = this.#waiting.shift());) {
      const playing: { item: Item; cancel?: Cancel } = (this.#playing = { item });
      playing.cancel = this.#play(item, (then) => {
        if (this.#playing !== playing) return;
        this.#playing = undefined;
        then?.();
        this.#pump();
      });
    }
    this.#pumping = false;
    if (!this.#playing) this.#onQuiet();
  }
}
