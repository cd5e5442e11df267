import type { Button } from './buttons.js';
import type { Cancel } from './cancel.js';

/** `loud` is for the whole table; `ear` is for whoever holds the phone. */
export type Channel = 'loud' | 'ear';

export type LineArgs = Readonly<
  Record<string, string | number | boolean | readonly string[] | readonly number[]>
>;

/** Words spoken in one breath. A name that may have no recording says what can stand in for it. */
export type Phrase =
  | string
  | {
      readonly text: string;
      /** Other recordings that say the same. They are tried before anything stands in. */
      readonly pieces?: readonly string[];
      readonly standIn: readonly Phrase[];
    };

/** A length: that of the longest in each slot, one after another, less that of what is spoken elsewhere. */
export interface Padding<Said> {
  readonly slots: readonly (readonly Said[])[];
  readonly less: readonly Said[];
}

/** A line's words, and how long it must last. */
export interface Reading {
  readonly phrases: readonly Phrase[];
  /** What might have been said instead. The line lasts as long as the longest, so its length tells nothing. */
  readonly alike?: readonly (readonly Phrase[])[];
  /** The least that it lasts, where there are too many things that might have been said to list them. */
  readonly padding?: Padding<readonly Phrase[]>;
}

/** A tone for a step of every turn. A speaker that has no such tone says the words. */
export interface Cue {
  readonly tone: string;
  /** The tone is taught beside the words. Then it stands for them, and they are said `late` if the player hesitates. */
  readonly words: 'beside' | 'withheld' | 'late';
}

interface Speech extends Reading {
  readonly line: string;
  readonly args: LineArgs;
  readonly language: string;
  readonly text: string;
  /** The name of an effect that plays under it. A speaker passes over one that it does not know. */
  readonly sound?: string;
  readonly cue?: Cue;
}

/** One line, worded and ready to speak. A secret must not be logged or left on a screen. */
export type Utterance = Speech &
  (
    | { readonly secret: false; readonly channel: Channel }
    | { readonly secret: true; readonly channel: 'ear' }
  );

/** Each from 1 to 5. */
export type Volume = Readonly<Record<Channel, number>>;

export const DEFAULT_VOLUME: Volume = { loud: 4, ear: 4 };

export type Outcome = 'done' | 'cancelled' | 'failed';

export interface Speaker {
  /**
   * Speaks after whatever it was given before. It calls `finished` exactly once, perhaps before it
   * returns; a cancelled line stops at once and reports before the cancel returns.
   */
  say(utterance: Utterance, finished: (outcome: Outcome) => void): Cancel;
  /** Plays at once, beside any speech. */
  click(button: Button, channel: Channel): void;
  setVolume?(volume: Volume): void;
}
