// The rows that name the keys.
import type { Key } from 'node:readline';
import type { PlayerView } from '../../firmware/phone/view.js';
import { INK, type Row, widthOf } from './canvas.js';
import { type TerminalGame, headingRow } from './game-screen.js';
import { flow, gap } from './rows.js';
import type { TerminalWords } from './words.js';

/** Digits are the same on nearly every layout, so each letter has one. A game's own take 5 to 8. */
function digitsFor({ keys, shortcuts }: TerminalGame): Map<string, string> {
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

type Named = readonly [key: string, label: string];

function entry([key, label]: Named): Row {
  return [
    { text: ` ${key}`, bold: true },
    { text: ` ${label}`, colour: INK.grey },
  ];
}

function shortcutKeys({ shortcuts }: TerminalGame, table: unknown): Named[] {
  return shortcuts
    .filter(({ applies }) => !applies || (table !== undefined && applies(table)))
    .map(({ key, label }) => [key.toUpperCase(), label]);
}

/** One row. Keys that do not fit are left out, from the last but two, since the help has them all. */
export function keyRow(
  keys: readonly Named[],
  game: TerminalGame,
  byDigits: boolean,
  width: number,
): Row {
  const digits = digitsFor(game);
  const entries = keys.map(([key, label]) =>
    entry([(byDigits && digits.get(key.toLowerCase())) || key, label]),
  );
  const row = (): Row => entries.flatMap((each, index) => [gap(Math.min(1, index)), ...each]);
  while (entries.length > 2 && widthOf(row()) > width) entries.splice(-3, 1);
  return row();
}

export function usualKeys(
  { docked, isAlone, table, canHear }: PlayerView,
  game: TerminalGame,
  words: TerminalWords,
  byDigits: boolean,
): Named[] {
  const lifts = (game.hasSecrets && !isAlone) || !docked;
  return [
    ...(byDigits ? [['X', '= X'] as const, ['O', '= O'] as const] : []),
    ...(lifts ? [[words.space, docked ? words.lift : words.dock] as const] : []),
    ...(canHear ? [['V', words.hear] as const] : []),
    ...game.keys.slice(0, 1),
    ...shortcutKeys(game, table).slice(0, 2),
    ['M', words.menu],
    ['S', words.status],
    ['?', words.help],
    ['Q', words.quit],
  ];
}

export function helpRows(
  table: unknown,
  game: TerminalGame,
  words: TerminalWords,
  width: number,
): Row[] {
  const keys: Named[] = [
    [words.buttonKeys, words.buttons],
    ...(game.hasSecrets
      ? ([
          [words.space, words.liftOrDock],
          ['V', words.hearSecret],
        ] as const)
      : []),
    ['S', words.chord],
    ['M', words.longPress],
    ...game.keys,
    ...shortcutKeys(game, table),
    ['L', words.said],
    ['Q', words.quit],
  ];
  const digits: Named[] = [...digitsFor(game)]
    .map(([key, digit]): Named => [digit, key.toUpperCase()])
    .sort();
  return [
    [gap(1), ...headingRow(words.keys)],
    ...flow(keys.map(entry), width),
    ...flow(
      [[{ text: ` ${words.anyLayout}` }], ...[...digits, ['PgUp', 'L'] as const].map(entry)],
      width,
    ),
    [gap(1), ...headingRow(game.title)],
    ...game.help(table),
  ];
}
