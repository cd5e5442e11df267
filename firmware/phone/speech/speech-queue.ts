import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Speaker, Utterance } from '../../../hal/ports/speaker.js';

export interface QueueListener<Item> {
  /** Asked only when the item's turn comes, because the channel may have changed while it waited. */
  utterance(item: Item): Utterance;
  /** Whether it is only shown, and so ends as soon as it has begun. */
  isSilent(item: Item): boolean;
  began(item: Item, utterance: Utterance): void;
  /** It was played to its end. */
  heard(item: Item): void;
  failed(item: Item, utterance: Utterance): void;
  quiet(): void;
}

interface Playing<Item> {
  readonly item: Item;
  readonly utterance: Utterance;
  cancel?: Cancel;
}

const SILENT: Pick<Speaker, 'say'> = {
  say(_utterance, finished) {
    finished('done');
    return () => {};
  },
};

/** Feeds the speaker one item at a time. */
export class SpeechQueue<Item> {
  readonly #speaker: Speaker;
  readonly #listener: QueueListener<Item>;
  #waiting: Item[] = [];
  #playing: Playing<Item> | undefined;
  #pumping = false;

  constructor(speaker: Speaker, listener: QueueListener<Item>) {
    this.#speaker = speaker;
    this.#listener = listener;
  }

  get playing(): Omit<Playing<Item>, 'cancel'> | undefined {
    return this.#playing;
  }

  get waiting(): readonly Item[] {
    return this.#waiting;
  }

  add(items: readonly Item[]): void {
    this.#waiting.push(...items);
    this.#pump();
  }

  drop(isDropped: (item: Item) => boolean): void {
    this.#waiting = this.#waiting.filter((item) => !isDropped(item));
    if (this.#playing && isDropped(this.#playing.item)) this.#stop();
    this.#pump();
  }

  /** Cuts short what is playing, and plays these in place of all that waits. */
  replace(items: readonly Item[]): void {
    this.#waiting = [...items];
    this.#stop();
    this.#pump();
  }

  #stop(): void {
    const playing = this.#playing;
    this.#playing = undefined;
    playing?.cancel?.();
  }

  #pump(): void {
    // A speaker may finish before `say` returns; the loop takes the next line, not a nested call.
    if (this.#pumping) return;
    this.#pumping = true;
    while (!this.#playing) {
      const item = this.#waiting.shift();
      if (!item) break;
      this.#play(item);
    }
    this.#pumping = false;
    if (!this.#playing) this.#listener.quiet();
  }

  #play(item: Item): void {
    const playing: Playing<Item> = { item, utterance: this.#listener.utterance(item) };
    this.#playing = playing;
    const speaker = this.#listener.isSilent(item) ? SILENT : this.#speaker;
    this.#listener.began(item, playing.utterance);
    playing.cancel = speaker.say(playing.utterance, (outcome) => {
      if (this.#playing !== playing) return;
      this.#playing = undefined;
      if (outcome === 'done') this.#listener.heard(item);
      else if (outcome === 'failed') this.#listener.failed(item, playing.utterance);
      this.#pump();
    });
  }
}
