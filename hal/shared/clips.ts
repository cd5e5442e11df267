/** Finds a phrase's recording, in any format that Web Audio decodes. */
export type ClipSource = (language: string, phrase: string) => Promise<ArrayBuffer | undefined>;

/** Turns a recording that Web Audio cannot decode into one that it can. */
export type Repack = (bytes: ArrayBuffer) => Promise<ArrayBuffer>;

/** Phrases that families may have recorded, and those that have taken over their job. */
export interface Rewording {
  /** Each may have a second text, which is said if nobody has recorded the first. An empty one is left out. */
  readonly old: readonly (readonly [text: string, instead?: string])[];
  readonly now: readonly string[];
  /** One of `old` that is wanted here even if it is the family's only one. The rest are then said by their second texts. */
  readonly key?: string;
  /** It holds only for a public line with this id (`line`) or these arguments. A list counts as its first item. */
  readonly when?: Readonly<Record<string, string>>;
}

export interface ClipSources {
  /** A family's recordings, which come first. */
  readonly own?: ClipSource;
  readonly repack?: Repack;
  readonly rewordings?: (language: string) => readonly Rewording[];
  readonly builtIn: ClipSource;
  /** The system's voice, for names that nobody has recorded. */
  readonly system?: ClipSource;
}

/** The file name, less its extension, of a phrase's recording. Its ending tells how the voice should end. */
export function clipName(phrase: string): string {
  const words = phrase
    .normalize('NFD')
    .replace(/[\p{M}']/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const ending = phrase.endsWith('?') ? '_ask' : /[.!]$/.test(phrase) ? '' : '_more';
  return `${(words ?? []).join('-').slice(0, 80)}${ending}`;
}

/** Speaks public words outside our own stream, and resolves to whether it did. Not every such voice can heed `how`. */
export type SayAloud = (
  text: string,
  how: { readonly language: string; readonly level: number; readonly signal: AbortSignal },
) => Promise<boolean>;
