interface Actor {
  /** One of Kokoro's voices. */
  readonly voice: string;
  readonly speed: number;
  /** The middle of that voice's range, in Hz. */
  readonly pitch: number;
}

/** How a language is recorded. */
export interface Voicing extends Actor {
  /** The second voice. */
  readonly villain: Actor;
  /** The name that eSpeak NG has for the accent. */
  readonly accent: string;
  /** The Whisper model that checks each clip. The small one takes three times as long, and is the better outside English. */
  readonly listener: 'base' | 'small';
  /** The end of a sentence. A fragment takes the tune that it would have before these words. */
  readonly carrier: string;
  /** Another spelling, or /phonemes/, for each word that would be said wrongly. */
  readonly pronunciation: Readonly<Record<string, string>>;
}
