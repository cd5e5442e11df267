import type { Cancel } from '../../hal/ports/cancel.js';
import type { Channel } from '../../hal/ports/speaker.js';
import type { Dialogue } from './handover/handover.js';
import { phoneLine } from './speech/phone-lines.js';
import { DOCK_SETTLE_MS, STUMBLE_MS } from './timing.js';

const CHANNELS: readonly Channel[] = ['loud', 'ear'];

/** What the phone says when its cable or its sound is lost, and when it is back. */
export class Outages {
  readonly #parts: Dialogue;
  #linkWasLost = false;
  #mute: readonly Channel[] = [];
  #muteForLong = false;
  #stopNotice: Cancel = () => {};
  #stopTiming: Cancel | undefined;

  constructor(parts: Dialogue) {
    this.#parts = parts;
  }

  get isMute(): boolean {
    return this.#mute.length > 0;
  }

  connect(): Cancel {
    const { link, outputs } = this.#parts.hal;
    const stops = [link?.watch(() => this.#checkLink()), outputs?.watch(() => this.#checkSound())];
    this.#checkLink();
    if (outputs) this.#checkSound();
    return () => {
      for (const stop of [...stops, this.#stopNotice, this.#stopTiming]) stop?.();
      this.#stopTiming = undefined;
    };
  }

  /** The phone has nothing left to say. If it has just talked to a lost earpiece, the table is told. */
  quiet(): void {
    if (this.#muteForLong && this.#lacksOnlyEarpiece() && this.#parts.announcer.takeUnheard())
      this.#missEarpiece();
  }

  #checkLink(): void {
    const { hal, handover, input } = this.#parts;
    if (!hal.link) return;
    const up = hal.link.isUp();
    this.#stopNotice();
    if (!up) {
      // Nobody can tell who has the phone now.
      handover.close();
      handover.finished?.();
    }
    this.#linkWasLost ||= !up;
    if (!this.#linkWasLost) return;
    // The dock settles first, so that the notice is said on the right channel and is not cut off.
    this.#stopNotice = hal.clock.after(DOCK_SETTLE_MS + 10, () =>
      input(() => this.#reportLink(up)),
    );
  }

  #checkSound(): void {
    const { hal, ear, announcer, input } = this.#parts;
    const mute = CHANNELS.filter((channel) => hal.outputs?.isUp(channel) === false);
    const isBack = this.#mute.some((channel) => !mute.includes(channel));
    this.#mute = mute;
    ear.soundChanged(!mute.includes('ear'));
    const speaksUp = isBack && (announcer.takeUnheard() || this.#muteForLong);
    if (this.isMute) this.#stopTiming ??= hal.clock.after(STUMBLE_MS, () => this.#stayedMute());
    else {
      this.#stopTiming?.();
      [this.#stopTiming, this.#muteForLong] = [undefined, false];
    }
    // Even with nothing to say, a task makes the phone look at its light again.
    input(() => (speaksUp ? this.#reportSound() : undefined));
  }

  #stayedMute(): void {
    this.#muteForLong = true;
    this.#parts.input(() => this.#missEarpiece());
  }

  #reportLink(up: boolean): void {
    const { announcer, prompter } = this.#parts;
    announcer.interruptPrompt();
    announcer.prompt([phoneLine(up ? 'link-back' : 'link-lost')]);
    if (up) prompter.resume();
  }

  #reportSound(): void {
    const { hal, announcer, prompter } = this.#parts;
    const linked = hal.link?.isUp() ?? true;
    const hasAsked = announcer.catchUp(phoneLine(linked ? 'link-back' : 'link-lost'));
    if (linked && !hasAsked) prompter.exchange?.ask();
    if (this.#muteForLong) this.#missEarpiece();
  }

  /** It asks the port, because the lines that a loss cuts short fail before we are told of it. */
  #lacksOnlyEarpiece(): boolean {
    const { outputs } = this.#parts.hal;
    return outputs !== undefined && outputs.isUp('loud') && !outputs.isUp('ear');
  }

  #missEarpiece(): void {
    if (!this.#lacksOnlyEarpiece()) return;
    const { announcer } = this.#parts;
    announcer.takeUnheard();
    announcer.alert(phoneLine('earpiece-lost'));
  }
}
