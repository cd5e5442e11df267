import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { InputError, quote } from '../../../firmware/cartridge/input-error.js';
import { Audience, type AudienceEvents } from '../../../firmware/phone/audience.js';
import * as firmware from '../../../firmware/phone/phone.js';
import type { SpokenLanguage } from '../../../firmware/phone/speech/language.js';
import { DOCK_SETTLE_MS, RELEASE_CALM_MS } from '../../../firmware/phone/timing.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Storage } from '../../../hal/ports/storage.js';
import { systemClock } from '../../../hal/system/clock.js';
import * as en from '../../../voice-assets/en/index.js';
import * as es from '../../../voice-assets/es/index.js';
import { dataStorage } from '../cli/data.js';

// A game and a language are handles. What is inside them is free to change between releases.

declare const says: unique symbol;

/** `Lines` maps the id of each line that it can say to that line's arguments. */
export interface Game<Lines = unknown> {
  readonly id: string;
  readonly [says]?: Lines;
}

export interface Language {
  readonly code: string;
}

export const english: Language = en.english;
export const spanish: Language = es.spanish;

/** What is inside a language's handle. With no type checker, its code is an easy thing to pass in its place. */
export function wordsOf(language: Language | string): SpokenLanguage {
  if (typeof language !== 'string') return language as SpokenLanguage;
  throw new InputError(
    `a language is english or spanish, imported from spy-phone, not the text ${quote(language)}.`,
  );
}

export interface PhoneOptions {
  readonly hal: Hal;
  /** The phone starts with the first, and its menu offers the rest. */
  readonly games: readonly [Game, ...Game[]];
  /** The phone speaks the first, unless it remembers another. */
  readonly languages: readonly [Language, ...Language[]];
}

/** So that the debounce's own timer has surely fired first. */
const TIMER_SLACK_MS = 3;

/** The firmware. It reaches the world only through `hal`. */
export class Phone {
  readonly #phone: firmware.Phone;
  readonly #audience: Audience;
  readonly #hal: Hal;
  #stopWatching: (Cancel | undefined)[] = [];
  /** When the last change of level will have been believed. */
  #calmAt = 0;

  constructor({ hal, games, languages }: PhoneOptions) {
    this.#hal = hal;
    this.#phone = new firmware.Phone({
      hal,
      games: games as readonly [Cartridge, ...Cartridge[]],
      languages: languages.map(wordsOf) as [SpokenLanguage, ...SpokenLanguage[]],
    });
    this.#audience = new Audience(this.#phone);
  }

  /** Resolves once the first prompt has gone to the speaker. */
  powerOn(): Promise<void> {
    const { buttons, dock, clock } = this.#hal;
    const wait = (ms: number): number => (this.#calmAt = Math.max(this.#calmAt, clock.now() + ms));
    const started = this.#phone.powerOn();
    if (this.#stopWatching.length === 0)
      this.#stopWatching = [
        buttons.watch(({ down }) => down || wait(RELEASE_CALM_MS)),
        dock?.watch(() => wait(DOCK_SETTLE_MS)),
      ];
    return started;
  }

  /**
   * Resolves when every input so far has been acted on. Speech may still be playing. With `systemClock` it waits
   * out the debounce too. Any other clock may be one that moves only when its owner is told of this.
   */
  async settled(): Promise<void> {
    const { clock } = this.#hal;
    const left = this.#calmAt - clock.now();
    if (clock === systemClock && left > -TIMER_SLACK_MS)
      await new Promise<void>((resolve) => clock.after(left + TIMER_SLACK_MS, resolve));
    return this.#phone.settled();
  }

  /** `light`, `dock` and `table` are told at once as they stand, and then at each change. */
  on<Name extends keyof AudienceEvents>(
    name: Name,
    listener: (event: AudienceEvents[Name]) => unknown,
  ): Cancel {
    return this.#audience.on(name, listener);
  }

  /** Lets a save in progress finish, then stops every sound and timer. */
  powerOff(): Promise<void> {
    for (const stop of this.#stopWatching.splice(0)) stop?.();
    return this.#phone.powerOff();
  }
}

export function folderStorage(folder: string): Storage {
  return dataStorage(folder);
}
