import type { Padding, Phrase, Utterance } from '../ports/speaker.js';
import { chosenReading, wordsOf } from './reading.js';
import type { Voice } from './voice.js';

export interface Note {
  readonly buffer: AudioBuffer;
  /** Seconds from the start of the score. */
  readonly at: number;
}

export interface Score {
  readonly notes: readonly Note[];
  /** Includes the pause before whatever comes next. */
  readonly seconds: number;
}

interface Clip {
  readonly text: string;
  readonly buffer: AudioBuffer;
}

/** How long an effect plays alone before its line begins. `connect` is the time to bring the phone to an ear. */
const LEADS_S: Readonly<Record<string, number>> = {
  connect: 0.5,
  victory: 0.5,
  failure: 0.4,
  ring: 0.22,
  press: 0.2,
  'put-down': 0.22,
};
const USUAL_LEAD_S = 0.14;

export function soundNotes(voice: Voice, name: string, underFrom?: number): Note[] {
  const buffer = voice.sound(name, underFrom);
  return buffer ? [{ buffer, at: 0 }] : [];
}

function pauseAfter(text: string): number {
  if (/[.!?]$/.test(text)) return 0.14;
  return /[,:]$/.test(text) ? 0.06 : 0;
}

/** Its own recording, or else one for each of its pieces. */
export async function recordingsOf(
  voice: Voice,
  language: string,
  phrase: Phrase,
): Promise<Clip[] | undefined> {
  const pieces = typeof phrase === 'string' ? undefined : phrase.pieces;
  for (const texts of [[wordsOf(phrase)], ...(pieces ? [pieces] : [])]) {
    const clips = await Promise.all(
      texts.map(async (text) => ({ text, buffer: await voice.clip(language, text) })),
    );
    if (clips.every((clip): clip is Clip => clip.buffer !== undefined)) return clips;
  }
  return undefined;
}

async function clipsFor(
  voice: Voice,
  language: string,
  phrases: readonly Phrase[],
): Promise<Clip[]> {
  const found = await Promise.all(
    phrases.map(async (phrase): Promise<Clip[]> => {
      const recorded = await recordingsOf(voice, language, phrase);
      if (recorded) return recorded;
      const buffer = await voice.from('system', language, wordsOf(phrase));
      if (buffer) return [{ text: wordsOf(phrase), buffer }];
      return typeof phrase === 'string' ? [] : clipsFor(voice, language, phrase.standIn);
    }),
  );
  // An address that stood in for a name is not said again straight after it.
  const all = found.flat();
  const twice = all.findIndex(
    ({ text }, index) =>
      index + 3 < all.length &&
      text === all[index + 2]?.text &&
      all[index + 1]?.text === all[index + 3]?.text,
  );
  return twice < 0 || phrases.every((phrase) => typeof phrase === 'string')
    ? all
    : all.toSpliced(twice, 2);
}

async function stitch(
  voice: Voice,
  language: string,
  phrases: readonly Phrase[],
  from: number,
): Promise<Score> {
  const notes: Note[] = [];
  let at = from;
  for (const { text, buffer } of await clipsFor(voice, language, phrases)) {
    notes.push({ buffer, at });
    at += buffer.duration + pauseAfter(text);
  }
  return { notes, seconds: at };
}

const lengths = new WeakMap<Voice, Map<string, Promise<number>>>();

/** Remembered, since a secret is measured against far more clips than the voice keeps decoded. */
async function lengthOf(voice: Voice, language: string, phrase: Phrase): Promise<number> {
  const known = lengths.get(voice) ?? new Map<string, Promise<number>>();
  const key = JSON.stringify([language, phrase]);
  const length =
    known.get(key) ?? stitch(voice, language, [phrase], 0).then(({ seconds }) => seconds);
  lengths.set(voice, known.set(key, length));
  // A clip that failed to load may be there next time.
  if ((await length) === 0) known.delete(key);
  return length;
}

async function paddedLength(
  voice: Voice,
  language: string,
  { slots, less }: Padding<readonly Phrase[]>,
): Promise<number> {
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  const measure = (lines: readonly (readonly Phrase[])[]): Promise<number[]> =>
    Promise.all(
      lines.map(async (line) =>
        sum(await Promise.all(line.map((each) => lengthOf(voice, language, each)))),
      ),
    );
  const longest = (await Promise.all(slots.map(measure))).map((slot) => Math.max(0, ...slot));
  return sum(longest) - sum(await measure(less));
}

/** Lays a line's sound and phrases out in time. Nothing, if it has words and none can be spoken. */
export async function compose(voice: Voice, utterance: Utterance): Promise<Score | undefined> {
  return composeChosen(voice, await chosenReading(voice, utterance));
}

/** The same, for a reading that has been chosen already. */
export async function composeChosen(
  voice: Voice,
  utterance: Utterance,
): Promise<Score | undefined> {
  const { language, sound = '', phrases, alike = [], padding } = utterance;
  const lead = phrases.length > 0 ? (LEADS_S[sound] ?? USUAL_LEAD_S) : undefined;
  const effect = soundNotes(voice, sound, lead);
  const from = effect.length > 0 ? (lead ?? 0) : 0;
  const [speech, ...least] = await Promise.all([
    stitch(voice, language, phrases, from),
    paddedLength(voice, language, { slots: [alike], less: [] }),
    padding ? paddedLength(voice, language, padding) : 0,
  ]);
  if (speech.notes.length === 0 && phrases.length > 0) return undefined;
  return {
    notes: [...effect, ...speech.notes],
    seconds: Math.max(effect[0]?.buffer.duration ?? 0, speech.seconds, from + Math.max(...least)),
  };
}
