import type { Key } from 'node:readline';
import type { TerminalGame } from './game-screen.js';

/** Digits are the same on nearly every layout, so each letter has one. A game's own take 5 to 8. */
export function digitsFor({ keys, shortcuts }: TerminalGame): Map<string, string> {
  const own = [...keys.map(([key]) => key.toLowerCase()), ...shortcuts.map(({ key }) => key)];
  return new Map([
    ...Object.entries({ o: '0', x: '1', s: '2', m: '3', '?': '4', q: '9', v: '+' }),
    ...own
      .filter((key) => key.length === 1)
      .slice(0, 4)
      .map((key, index) => [key, `${5 + index}`] as const),
  ]);
}

/** Arabic and Persian layouts have digits of their own, and an input method types wide ones. */
function plain(text: string): string {
  return text.normalize('NFKC').replace(/[٠-٩۰-۹]/, (digit) => `${digit.charCodeAt(0) % 16}`);
}

/** A key's name, or the letter that it stands for. */
export function meaningOf({ name, sequence = '' }: Key, game: TerminalGame): string {
  const key = name ?? plain(sequence).toLowerCase();
  return [...digitsFor(game)].find(([, digit]) => digit === key)?.[0] ?? key;
}

export function isNonLatin({ sequence = '' }: Key): boolean {
  return /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(sequence);
}
