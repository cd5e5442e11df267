import type { Channel } from '../../hal/ports/speaker.js';
import type { Line } from '../cartridge/line.js';

/** Each is told at once, even in the middle of a commit. */
export interface EarListener {
  /** Nothing may be loud any more. */
  lifted?(): void;
  /** No secret may be heard or seen any more, though the phone is still in a hand. */
  closed?(): void;
  /** The phone is the table's again, and the ear is closed. */
  docked?(): void;
}

/** Who may hear or see a secret now. The handover opens it. Speech, captions and the view all ask it. */
export class Ear {
  /** The others would hear a whisper too, and there is a screen to show it on instead. */
  isOverheard = false;
  readonly #listeners: EarListener[] = [];
  /** A phone that is `touching` its dock may yet bounce off it. */
  #place: 'docked' | 'lifted' | 'touching' = 'docked';
  #holder: string | undefined;
  #hasSound = true;

  get docked(): boolean {
    return this.#place === 'docked';
  }

  /** The player to whom the ear is open. */
  get holder(): string | undefined {
    return this.#holder;
  }

  /** While this is so, the phone makes no sound that was not asked for. */
  get isHushed(): boolean {
    return this.isOverheard && this.#holder !== undefined;
  }

  get channel(): Channel {
    return this.docked ? 'loud' : 'ear';
  }

  admits({ to }: Line): boolean {
    return to === undefined || to === this.#holder;
  }

  /** Listeners are told in the order in which they came. */
  watch(listener: EarListener): void {
    this.#listeners.push(listener);
  }

  /** Refuses unless the phone is clear of the dock, and can be heard there. */
  openTo(player: string): boolean {
    if (this.#place !== 'lifted' || !this.#hasSound) return false;
    if (player !== this.#holder) this.close();
    this.#holder = player;
    return true;
  }

  close(): void {
    if (this.#holder === undefined) return;
    this.#holder = undefined;
    for (const listener of this.#listeners) listener.closed?.();
  }

  lift(): void {
    this.#place = 'lifted';
    for (const listener of this.#listeners) listener.lifted?.();
  }

  /** The first touch of the dock stops a secret, before it is known whether the phone will stay. */
  touchDown(): void {
    this.#place = 'touching';
    this.close();
  }

  dock(): void {
    [this.#place, this.#holder] = ['docked', undefined];
    for (const listener of this.#listeners) listener.docked?.();
  }

  /** Someone else may have the phone by the time that it is mended, so a secret never starts again by itself. */
  soundChanged(hasSound: boolean): void {
    this.#hasSound = hasSound;
    if (!hasSound) this.close();
  }
}
