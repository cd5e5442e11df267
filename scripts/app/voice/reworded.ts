import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { every } from '../../../firmware/cartridge/samples.js';
import type { Rewording } from '../../../hal/shared/clips.js';

const Row = v.object({
  old: v.array(
    v.union([
      v.tuple([v.string(), v.string()]),
      v.pipe(
        v.string(),
        v.transform((text): [string] => [text]),
      ),
    ]),
  ),
  now: v.array(v.string()),
  key: v.optional(v.string()),
  when: v.optional(v.record(v.string(), v.string())),
});

const Table = v.object({
  version: v.literal(1),
  values: v.record(v.string(), v.array(v.union([v.string(), v.number()]))),
  rows: v.array(Row),
});

/** A language's `reworded.json`, with a row for every value of each `{name}`. */
export function readRewordings(file: string): Rewording[] {
  const { values, rows } = v.parse(Table, JSON.parse(readFileSync(file, 'utf8')));
  return rows.flatMap((row) => {
    const json = JSON.stringify(row);
    const used = Object.entries(values).filter(([name]) => json.includes(`{${name}}`));
    return every(Object.fromEntries(used)).map(
      (chosen) =>
        JSON.parse(json.replace(/\{(\w+)\}/g, (_, name: string) => `${chosen[name]}`)) as Rewording,
    );
  });
}
