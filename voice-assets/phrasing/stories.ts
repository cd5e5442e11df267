import type { Phrase } from '../../hal/ports/speaker.js';

/** Someone else's words. A caption names the speaker, and the recording has only the words. */
export function quoted(speaker: string, words: string, standIn: string = words): Phrase {
  return { text: `${speaker}: “${words}”`, pieces: [words], standIn: [standIn] };
}

const withStop = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

/** One phrase a sentence. A family's may have no recording, and are then only shown. */
export function sentences(text: string, standIn?: string): Phrase[] {
  return withStop(text)
    .split(/(?<=[.!?]) /)
    .map((sentence, index) => ({ text: sentence, standIn: standIn && !index ? [standIn] : [] }));
}
