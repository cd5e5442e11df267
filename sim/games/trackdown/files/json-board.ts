import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { parseJson } from '../../../files/json.js';
import { keyTwice } from './keys.js';
import { DEEPEST, type Lines } from './lines.js';

/** A string, or else a number or a word; or else any one mark. */
const TOKEN =
  /("(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|(true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)|[^ \t]/g;
/** What may begin a value. `"` stands for a string, and `0` for a number or a word. */
const VALUE = '"0{[';

/** An object, which has `keys`, or a list. */
interface Open {
  readonly path: string;
  readonly keys: Set<string> | undefined;
  count: number;
}

/** Fills in `lines`, warns of the repeated keys that `JSON.parse` passes over, and returns the line of any slip. */
function survey(text: string, lines: Lines, warnings: Fault[]): number {
  const open: Open[] = [];
  let line = text.slice(0, text.search(/\S/)).split('\n').length;
  let [allowed, path, isKey] = [VALUE, '', false];
  const enter = (within: Open, key: string | number): string =>
    open.length > DEEPEST ? '' : lines.add(within.path, key, line);

  for (const [token, string, word] of text.trim().matchAll(TOKEN)) {
    if (token === '\n') {
      line++;
      continue;
    }
    const [kind, within] = [string ? '"' : word ? '0' : token.replace('"', '?'), open.at(-1)];
    if (!allowed.includes(kind)) break;
    if (within && !within.keys && VALUE.includes(kind)) path = enter(within, within.count++);
    if (isKey && string && within?.keys) {
      const key = JSON.parse(string) as string;
      if (within.keys.has(key)) warnings.push(keyTwice(`line ${line}`, key));
      within.keys.add(key);
      [path, allowed] = [enter(within, key), ':'];
    } else if (kind === '{' || kind === '[') {
      open.push({ path, keys: kind === '{' ? new Set() : undefined, count: 0 });
      allowed = kind === '{' ? '"}' : `${VALUE}]`;
    } else if (kind === ',' || kind === ':') {
      allowed = kind === ',' && within?.keys ? '"' : VALUE;
    } else {
      if (kind === '}' || kind === ']') open.pop();
      allowed = open.length === 0 ? '' : open.at(-1)?.keys ? ',}' : ',]';
    }
    isKey = kind === '{' || kind === ',';
  }
  return line;
}

export function parseJsonBoard(text: string, lines: Lines, warnings: Fault[]): unknown {
  return parseJson(text, survey(text, lines, warnings));
}
