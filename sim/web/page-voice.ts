import type { Clock } from '../../hal/ports/clock.js';
import type { Speaker } from '../../hal/ports/speaker.js';
import { tapped } from '../../hal/virtual/speaker.js';
import type { OfflineCopy } from './offline.js';
import type { Preferences } from './preferences.js';
import { readAlong } from '../handset/read-along.js';

/** The voice's recordings, which come over the network. */
interface Downloads {
  /** Whether the last one failed. */
  readonly hasFailed: boolean;
  onChange: () => void;
  /** A group is the phone's own lines, or a game's. Returns whether they all came. */
  fetchAhead(language: string, groups: readonly string[]): Promise<boolean>;
}

export interface VoiceParts {
  readonly preferences: Preferences;
  readonly clock: Clock;
  readonly clips: Downloads;
  readonly offline: OfflineCopy;
  readonly openSpeaker: () => Speaker | undefined;
}

/**
 * The page's speaker, and the order in which it is fetched: the phone's own lines at once, the chosen
 * game's when the first line has been said, and then the rest of the site.
 */
export class PageVoice {
  readonly #parts: VoiceParts;
  #speaker: Speaker | undefined;
  #wanted: { readonly game: string; readonly language: string } | undefined;
  #lines = 0;

  constructor(parts: VoiceParts) {
    this.#parts = parts;
  }

  /** Set while some of the voice is missing for want of a download. */
  get retry(): (() => void) | undefined {
    return this.#isOn && this.#parts.clips.hasFailed ? () => void this.#fetchRest() : undefined;
  }

  get #isOn(): boolean {
    return this.#parts.preferences.sound !== 'off';
  }

  prepare(language: string): void {
    if (this.#isOn) void this.#parts.clips.fetchAhead(language, ['phone']);
  }

  nowPlaying(game: string, language: string): void {
    this.#wanted = { game, language };
    if (this.#lines > 1) void this.#fetchRest();
  }

  /** For a game that speaks through other outputs. */
  fetchFor(game: string, language: string): void {
    this.#wanted = { game, language };
    void this.#fetchRest();
  }

  /** Call it from a tap, since only then may a page start its sound. */
  open(): Speaker {
    const { clock, openSpeaker } = this.#parts;
    if (this.#isOn) this.#speaker ??= openSpeaker();
    const voice = readAlong(() => (this.#isOn ? this.#speaker : undefined), clock);
    return tapped(voice, ({ sound }) => {
      if (sound === 'ring') navigator.vibrate?.([90, 60, 90]);
      if (++this.#lines === 2) void this.#fetchRest();
    });
  }

  async #fetchRest(): Promise<void> {
    const { clips, offline } = this.#parts;
    const wanted = this.#isOn ? this.#wanted : undefined;
    if (!wanted || (await clips.fetchAhead(wanted.language, ['phone', wanted.game])))
      await offline.fetch();
  }
}
