import type { LineArgs, Phrase } from '../../hal/ports/speaker.js';
import type { NoArgs } from './line.js';
import { range } from './lists.js';
import type { Telling, Wording } from './wording.js';

/**
 * For each line that takes arguments, enough of them to bring out every phrase that it can use.
 * The recordings are made from these.
 */
export type Samples<Lines> = {
  readonly [Id in keyof Lines as [Lines[Id]] extends [NoArgs] ? never : Id]: readonly Lines[Id][];
};

/** Every combination of the values given for each argument. */
export function every<const Lists extends Record<string, readonly unknown[]>>(
  lists: Lists,
): { [Key in keyof Lists]: Lists[Key][number] }[] {
  const combinations = Object.entries(lists).reduce<object[]>(
    (earlier, [key, values]) =>
      earlier.flatMap((args) => values.map((value) => ({ ...args, [key]: value }))),
    [{}],
  );
  return combinations as { [Key in keyof Lists]: Lists[Key][number] }[];
}

export const upTo = (most: number): number[] => range(most).map((index) => index + 1);

/** Every number with a recording, and one that has to be spelt out. */
export const NUMBERS: readonly number[] = [...range(100), 1_234_567_890];

const MOST_VARIANTS = 4;

/** Every phrase that these lines can use. */
export function sampledPhrases<Lines, Board>(
  wording: Wording<Lines, Board>,
  samples: NoInfer<Samples<Lines>>,
  board?: Board,
): Phrase[] {
  const byId = samples as Readonly<Record<string, readonly LineArgs[] | undefined>>;
  const tellings = every({
    board: [board as Board],
    take: range(MOST_VARIANTS),
    addressed: [false, true],
    forTouch: [false, true],
  });
  const phrases = new Set<Phrase>();
  for (const [id, words] of Object.entries(wording as Wording<Record<string, LineArgs>, Board>))
    for (const args of byId[id] ?? [{}]) {
      // Most lines ask only for the board, and wording those in every way would take seconds.
      const asked = new Set<string>(['board']);
      for (const telling of tellings) {
        const watched = new Proxy(telling, {
          get: (_, key: keyof Telling) => asked.add(key) && telling[key],
        });
        for (const phrase of words(args, watched)) phrases.add(phrase);
        if (asked.size === 1) break;
      }
    }
  return [...phrases];
}

/** What is said in a phrase's place when it has no recording. */
export function standIns(phrase: Phrase): string[] {
  return typeof phrase === 'string' ? [phrase] : phrase.standIn.flatMap(standIns);
}
