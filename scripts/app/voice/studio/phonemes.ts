import { execFileSync } from 'node:child_process';
import type { Voicing } from '../../../../sim/manifest/voicing.js';
import { Failure, errorCode } from '../../cli/failure.js';
import { studioPackage } from './runtime.js';

/** The text with each hard word respelt, or given as /phonemes/. */
export function respelt(text: string, pronunciation: Voicing['pronunciation']): string {
  const fixes = new Map(Object.entries(pronunciation));
  const words = [...fixes.keys()]
    .filter((word) => word && text.includes(word))
    .sort((a, b) => b.length - a.length)
    .map((word) =>
      word.replace(/[^\p{L}\p{N}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`),
    );
  // In a name from a user's file, a slash is only a slash.
  const plain = text.replaceAll('/', ' ');
  if (words.length === 0) return plain;
  const anyOf = new RegExp(`(?<!\\p{L})(${words.join('|')})(?!\\p{L})`, 'gu');
  return plain.replace(anyOf, (word) => fixes.get(word) ?? word);
}

/** The voices read only the Latin alphabet, and phonemes between slashes. */
export function isReadable(spoken: string): boolean {
  return !/[^\p{Script=Latin}\P{L}]/u.test(spoken.replace(/\/[^/]+\//g, ''));
}

interface Phonemizer {
  phonemize(text: string, accent: string): Promise<string[]>;
}

/** Kokoro has one symbol for each of these, in every language. */
const PAIRS = {
  aɪ: 'I',
  aʊ: 'W',
  eɪ: 'A',
  oʊ: 'O',
  ɔɪ: 'Y',
  dʒ: 'ʤ',
  tʃ: 'ʧ',
};

/** From eSpeak's symbols to those that Kokoro was trained on, in the order in which they are applied. */
const ENGLISH = Object.entries({
  ʔˌn̩: 'tn',
  ʔn̩: 'tn',
  ...PAIRS,
  ɚɹ: 'əɹ',
  ɚ: 'əɹ',
  ɜːɹ: 'ɜɹ',
  ɜː: 'ɜɹ',
  ɪə: 'iə',
  ː: '',
  ʲ: '',
  o: 'ɔ',
  ɐ: 'ə',
  r: 'ɹ',
  x: 'k',
  ɾ: 'T',
  ʔ: 't',
  ɹɹ: 'ɹ',
});
const OTHER = Object.entries({
  ...PAIRS,
  ː: '',
});

const known = new Map<string, Promise<string>>();

async function askEspeak(words: string, accent: string): Promise<string> {
  if (accent.startsWith('en'))
    return (await (studioPackage('phonemizer') as Phonemizer).phonemize(words, accent)).join(' ');
  try {
    return execFileSync('espeak-ng', ['-q', '--ipa', '-v', accent, '--', words], {
      encoding: 'utf8',
    });
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    throw new Failure('this language needs espeak-ng. On Debian: sudo apt-get install espeak-ng');
  }
}

/** eSpeak's own phonemes, for words with no punctuation among them. */
function espeakPhonemes(words: string, accent: string): Promise<string> {
  const key = `${accent} ${words}`;
  const phonemes =
    known.get(key) ?? askEspeak(words, accent).then((all) => all.trim().replace(/\s+/g, ' '));
  known.set(key, phonemes);
  return phonemes;
}

/** Kokoro's phonemes for a text. Its punctuation, and anything between slashes, stays as it is. */
export async function phonemesOf(text: string, accent: string): Promise<string> {
  const symbols = accent.startsWith('en') ? ENGLISH : OTHER;
  const parts = text
    .replace(/[¡¿]/g, '')
    .split(/( *\/[^/]+\/(?:'s)? *|[,.:!?]+ *)/)
    .map(async (part, index) => {
      if (index % 2)
        return part
          .replace(/(.)\/'s/, (_, last: string) => last + (/[ptkf]/.test(last) ? 's' : 'z'))
          .replaceAll('/', '');
      const phonemes = part && (await espeakPhonemes(part, accent));
      // Between brackets, eSpeak names the language that it has switched to.
      return symbols.reduce(
        (all, [from, to]) => all.replaceAll(from, to),
        phonemes.replace(/\(.*?\)/g, ''),
      );
    });
  return (await Promise.all(parts)).join('');
}
