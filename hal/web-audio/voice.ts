import type { ClipSource, ClipSources, Repack, Rewording } from '../shared/clips.js';
import { levelled, mono } from './loudness.js';
import { synthesise } from './sounds.js';

/** A turn's worth. Decoding again takes milliseconds, and memory stays flat. */
const MOST_KEPT = 32;

type Source = 'own' | 'builtIn' | 'system';

/** Decoded recordings and sounds. */
export class Voice {
  readonly #context: BaseAudioContext;
  readonly #sources: ClipSources;
  readonly #clips = new Map<string, Promise<AudioBuffer | undefined>>();
  readonly #sounds = new Map<string, AudioBuffer>();
  readonly #found = new Map<string, Promise<boolean>>();
  readonly #rewordings = new Map<string, Map<string | undefined, Rewording[]>>();

  constructor(context: BaseAudioContext, sources: ClipSources) {
    this.#context = context;
    this.#sources = sources;
    for (const button of ['x', 'o', 'enter'] as const) this.sound(button);
  }

  get hasFamily(): boolean {
    return this.#sources.own !== undefined;
  }

  /** It dips from `underFrom` seconds on, to let words through. */
  sound(name: string, underFrom?: number): AudioBuffer | undefined {
    const key = `${name} ${underFrom}`;
    if (!this.#sounds.has(key)) {
      const samples = synthesise(name, this.#context.sampleRate, underFrom);
      if (samples) this.#sounds.set(key, this.#buffer(samples));
    }
    return this.#sounds.get(key);
  }

  /** The family's recording, if it can be played, and otherwise ours. */
  async clip(language: string, phrase: string): Promise<AudioBuffer | undefined> {
    return (await this.from('own', language, phrase)) ?? this.from('builtIn', language, phrase);
  }

  /** Whether it can be played. Remembered, since one secret asks about far more clips than are kept. */
  has(source: Source, language: string, phrase: string): Promise<boolean> {
    const key = `${source} ${language} ${phrase}`;
    const found = this.#found.get(key) ?? this.from(source, language, phrase).then(Boolean);
    this.#found.set(key, found);
    return found;
  }

  /** Those whose present words begin with this phrase. */
  rewordings(language: string, phrase: string): readonly Rewording[] {
    let rows = this.#rewordings.get(language);
    if (!rows) {
      this.#rewordings.set(language, (rows = new Map<string, Rewording[]>()));
      for (const row of this.#sources.rewordings?.(language) ?? [])
        rows.set(row.now[0], [...(rows.get(row.now[0]) ?? []), row]);
    }
    return rows.get(phrase) ?? [];
  }

  async from(source: Source, language: string, phrase: string): Promise<AudioBuffer | undefined> {
    const key = `${source} ${language} ${phrase}`;
    const clip = this.#clips.get(key) ?? this.#load(this.#sources[source], language, phrase);
    this.#clips.delete(key);
    this.#clips.set(key, clip);
    const buffer = await clip;
    // A clip that is not there must not crowd out one that is.
    if (!buffer) this.#clips.delete(key);
    const [oldest = key] = this.#clips.keys();
    if (this.#clips.size > MOST_KEPT) this.#clips.delete(oldest);
    return buffer;
  }

  async #load(
    source: ClipSource | undefined,
    language: string,
    phrase: string,
  ): Promise<AudioBuffer | undefined> {
    const samples = await source?.(language, phrase)
      .then((bytes) => bytes && decodeClip(this.#context, bytes, this.#sources.repack))
      .catch(() => undefined);
    return samples?.length ? this.#buffer(samples) : undefined;
  }

  #buffer(samples: Float32Array<ArrayBuffer>): AudioBuffer {
    const buffer = this.#context.createBuffer(1, samples.length, this.#context.sampleRate);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }
}

/** Any rate and channel count, as trimmed and levelled mono at the context's rate. */
export async function decodeClip(
  context: BaseAudioContext,
  bytes: ArrayBuffer,
  repack?: Repack,
): Promise<Float32Array<ArrayBuffer>> {
  const decoded = await context.decodeAudioData(bytes).catch((error: unknown) => {
    if (!repack) throw error;
  });
  if (!decoded?.length)
    return repack ? decodeClip(context, await repack(bytes)) : new Float32Array();
  const channels = Array.from({ length: decoded.numberOfChannels }, (_, channel) => {
    const samples = new Float32Array(decoded.length);
    decoded.copyFromChannel(samples, channel);
    return samples;
  });
  return levelled(mono(channels), decoded.sampleRate);
}
