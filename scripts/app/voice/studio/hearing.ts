import { distance } from 'fastest-levenshtein';
import { at } from '../../../../firmware/cartridge/lists.js';
import type { Voicing } from '../../../../sim/manifest/voicing.js';
import { phonemesOf, respelt } from './phonemes.js';
import { type Spoken, type Whisper, inWindows } from './whisper.js';
import {
  type Sameness,
  type Word,
  type WordError,
  spellingOf,
  wordErrors,
  wordsIn,
} from './word-errors.js';

export interface Sample extends Spoken {
  readonly text: string;
}

export interface Hearing {
  readonly whisper: Whisper;
  readonly language: string;
  readonly voicing: Voicing;
}

const hasDigit = ({ spelling }: Word): boolean => /\d/.test(spelling);

/** For word error as it is usually counted: only a number may be written in two ways. */
export const speltAlike: Sameness = (said, heard) =>
  said.spelling === heard.spelling ||
  (hasDigit(said) !== hasDigit(heard) && said.sound === heard.sound);

/** A clip has no context to settle a spelling, so it is judged by sound. A long word may be a little off, but never a number. */
export const soundsAlike: Sameness = (said, heard) =>
  said.spelling === heard.spelling ||
  distance(said.sound, heard.sound) <=
    (hasDigit(said) || hasDigit(heard) ? 0 : said.sound.length / 4);

/** Sounds that a spelling does not tell apart. */
const MERGED: Readonly<Record<string, string>> = {
  β: 'b',
  ɣ: 'ɡ',
  ð: 'd',
  ɛ: 'e',
  ʝ: 'ʎ',
  ᵻ: 'ɪ',
  T: 't',
};

function wordsOf(text: string, { accent, pronunciation }: Voicing): Promise<Word[]> {
  return Promise.all(
    wordsIn(text).map(async (word) => {
      const phonemes = await phonemesOf(respelt(word, pronunciation), accent);
      const sounds = [...phonemes.replace(/[ˈˌ ]/g, '')].map((sound) => MERGED[sound] ?? sound);
      return { spelling: spellingOf(word), sound: sounds.join('') };
    }),
  );
}

/** What Whisper gets wrong in each sample, through the small speaker. */
export async function errorsIn(
  samples: readonly Sample[],
  { whisper, language, voicing }: Hearing,
  isSame: Sameness,
): Promise<WordError[][]> {
  const found: WordError[][] = [];
  while (found.length < samples.length) {
    const [window = []] = inWindows(samples.slice(found.length));
    const said = await Promise.all(window.map(({ text }) => wordsOf(text, voicing)));
    const errors = wordErrors(
      said.flat(),
      await wordsOf(await whisper(window, language), voicing),
      isSame,
    );
    let end = 0;
    const bySample = said.map(({ length }) => {
      end += length;
      return errors.filter(({ place }) => place >= end - length && place < end);
    });
    // Whisper sometimes stops early. It then goes on from there, as it does with a long recording.
    const last = bySample.findLastIndex(
      (each, index) => each.filter(({ heard }) => !heard).length < at(said, index).length,
    );
    found.push(...bySample.slice(0, Math.max(0, last) + 1));
  }
  return found;
}
