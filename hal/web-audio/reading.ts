import type { Phrase, Reading, Utterance } from '../ports/speaker.js';
import { clipName } from '../shared/clips.js';
import type { Voice } from './voice.js';

export const wordsOf = (phrase: Phrase): string =>
  typeof phrase === 'string' ? phrase : phrase.text;

/** What might have been said counts too, so that the choice of a reading tells nothing of a secret. */
function textsIn({ phrases, alike = [], padding }: Reading): string[] {
  return [...new Set([phrases, ...alike, ...(padding?.slots.flat() ?? [])].flat().map(wordsOf))];
}

async function hasOwn(voice: Voice, language: string, texts: readonly string[]): Promise<boolean> {
  return (await Promise.all(texts.map((text) => voice.from('own', language, text)))).some(Boolean);
}

/** The line as it is to be played. A family's recording wins over our own wording, and over a tone. */
export async function chosenReading(voice: Voice, utterance: Utterance): Promise<Utterance> {
  const { script, cue, ...line } = utterance;
  const ours = new Set(textsIn(line).map(clipName));
  const unused = script ? textsIn(script).filter((text) => !ours.has(clipName(text))) : [];
  if (await hasOwn(voice, line.language, unused)) return { ...line, ...script };
  if (!cue || cue.words === 'late' || (await hasOwn(voice, line.language, textsIn(line))))
    return line;
  return { ...line, sound: cue.tone, phrases: cue.words === 'beside' ? line.phrases : [] };
}
