import type { Phrase, Reading, Utterance } from '../ports/speaker.js';
import type { Rewording } from '../shared/clips.js';
import type { Voice } from './voice.js';

export const wordsOf = (phrase: Phrase): string =>
  typeof phrase === 'string' ? phrase : phrase.text;

/** A row that asks about a line's arguments never fits a secret, whose padding could not allow for it. */
function fits({ now, when = {} }: Rewording, rest: readonly Phrase[], line: Utterance): boolean {
  const facts: Record<string, unknown> = line.secret ? {} : { ...line.args, line: line.line };
  return (
    now.every((text, index) => text === rest[index]) &&
    Object.entries(when).every(
      ([key, value]) => String([facts[key]].flat()[0]) === value.toLowerCase(),
    )
  );
}

/**
 * The old words, if the family has recorded them all, or one that has no other use. Recordings of
 * today's words come first.
 */
async function oldWords(
  voice: Voice,
  language: string,
  { old, now, key }: Rewording,
): Promise<string[] | undefined> {
  const has = (source: 'own' | 'builtIn', texts: readonly string[]): Promise<boolean[]> =>
    Promise.all(texts.map((text) => voice.has(source, language, text)));
  const released = old.map(([text]) => text);
  const own = await has('own', released);
  if (!own.includes(true) || !(await has('own', now)).includes(false)) return undefined;
  if (key !== undefined && own[released.indexOf(key)])
    return old.map(([text, instead = text], index) => (own[index] ? text : instead));
  const ours = await has('builtIn', released);
  if (own.includes(false) && !own.some((isOwn, index) => isOwn && !ours[index])) return undefined;
  const words = old.map(([text, instead], index) => (own[index] || ours[index] ? text : instead));
  return words.every((text) => text !== undefined) ? words.filter(Boolean) : undefined;
}

async function withOldWords(
  voice: Voice,
  line: Utterance,
  phrases: readonly Phrase[],
): Promise<readonly Phrase[]> {
  const [first] = phrases;
  if (first === undefined) return [];
  const rows = voice.rewordings(line.language, wordsOf(first));
  for (const row of rows.filter((each) => fits(each, phrases, line))) {
    const old = await oldWords(voice, line.language, row);
    if (old) return [...old, ...(await withOldWords(voice, line, phrases.slice(row.now.length)))];
  }
  return [first, ...(await withOldWords(voice, line, phrases.slice(1)))];
}

/** What might have been said is reworded too, so that a secret's length still tells nothing. */
async function familyReading(voice: Voice, line: Utterance): Promise<Reading> {
  const all = (lines: readonly (readonly Phrase[])[]): Promise<(readonly Phrase[])[]> =>
    Promise.all(lines.map((phrases) => withOldWords(voice, line, phrases)));
  const { phrases, alike, padding } = line;
  return {
    phrases: await withOldWords(voice, line, phrases),
    alike: alike && (await all(alike)),
    padding: padding && {
      slots: await Promise.all(padding.slots.map(all)),
      less: await all(padding.less),
    },
  };
}

/** The line as it is to be played. A family's recording wins over a tone, and over words that have replaced it. */
export async function chosenReading(voice: Voice, utterance: Utterance): Promise<Utterance> {
  const { cue, ...given } = utterance;
  const line = voice.hasFamily ? { ...given, ...(await familyReading(voice, given)) } : given;
  if (!cue || cue.words === 'late') return line;
  const own = line.phrases.map((phrase) => voice.has('own', line.language, wordsOf(phrase)));
  if ((await Promise.all(own)).includes(true)) return line;
  return { ...line, sound: cue.tone, phrases: cue.words === 'beside' ? line.phrases : [] };
}
