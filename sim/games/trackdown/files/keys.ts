import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { nearestTo, quote } from '../../../../firmware/cartridge/input-error.js';
import { boardFault } from '../../../../firmware/games/trackdown/board/faults.js';
import { BOARD_KEYS } from '../../../../firmware/games/trackdown/board/normal-form.js';
import { type Lines, pathTo } from './lines.js';

/** `spy-phone board --json` adds this to the board that it prints. */
const OUR_OWN = 'warnings';

const plain = (key: string): string => key.trim().toLowerCase();

function entriesOf(data: unknown): [string, unknown][] {
  return data instanceof Object && !Array.isArray(data) ? Object.entries(data) : [];
}

export function keyTwice(where: string, key: string): Fault {
  const english = `${quote(key)} is given twice, and only the last counts. Remove the other.`;
  return boardFault('key-twice', { where, key }, english);
}

/** Without `valid`, any key will do. */
function strayKeys(lines: Lines, path: string, data: unknown, valid?: readonly string[]): Fault[] {
  const entries = entriesOf(data);
  const seen = new Set<string>();
  return entries.flatMap(([given, value]) => {
    const where = lines.placeOf(pathTo(path, given));
    if (seen.has(plain(given))) return keyTwice(where, given);
    seen.add(plain(given));
    if (!valid || valid.includes(plain(given)) || (!path && given === OUR_OWN)) return [];
    // Between braces a comma ends a name, and what follows it becomes a key with no value.
    const [, name] = entries.find(([key]) => plain(key) === 'name') ?? [];
    if (path && value === null && typeof name === 'string') {
      const english = `the name ends at its comma, so it reads as ${quote(name)} and ${quote(given)} is left out. Put the whole name in quotes: ${quote(`${name}, ${given}`)}.`;
      return boardFault('comma-in-name', { where, name, rest: given }, english);
    }
    const nearest = nearestTo(given, valid) ?? '';
    const english = `the key ${quote(given)} is not known, and is left out. The nearest is ${quote(nearest)}.`;
    return boardFault('unknown-key', { where, given, nearest }, english);
  });
}

/** A warning for each key of a board's normal form that reading it passes over. */
export function keyWarnings(data: unknown, lines: Lines): Fault[] {
  const parts = entriesOf(data).flatMap(([key, value]) => {
    const list = plain(key);
    if (list === 'codes') return strayKeys(lines, list, value);
    if (!['continents', 'zones', 'paths'].includes(list) || !Array.isArray(value)) return [];
    return value.flatMap((entry, index) =>
      strayKeys(lines, pathTo(list, index), entry, BOARD_KEYS[list]),
    );
  });
  return [...strayKeys(lines, '', data, BOARD_KEYS.board), ...parts];
}
