import * as v from 'valibot';
import { shaped } from '../../../cartridge/input-error.js';
import type { Board, BoardDraft } from './board.js';
import { BOARDS } from './built-in.js';
import { checkBoard, isChecked } from './check.js';

const text = v.pipe(
  v.union([v.string(), v.number()], 'should be text'),
  v.transform(String),
  v.trim(),
);
const id = v.pipe(text, v.regex(/^\P{Cc}{1,80}$/u, 'should be 1 to 80 characters of plain text'));
const number = v.pipe(
  v.union(
    [v.number(), v.pipe(v.string(), v.trim(), v.decimal('should be a number'))],
    'should be a number',
  ),
  v.transform(Number),
);
const FRACTION = 'should be from 0 to 1';
const fraction = v.pipe(number, v.minValue(0, FRACTION), v.maxValue(1, FRACTION));

/** Left out and null mean the same. */
function optional<Value>(
  schema: v.GenericSchema<unknown, Value>,
): v.OptionalSchema<v.GenericSchema<unknown, Value | undefined>, undefined> {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
}

function listOf<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ArraySchema<v.ObjectSchema<Entries, string>, string> {
  return v.array(v.object(entries, 'should be an object'), 'should be a list');
}

const NormalForm = v.object(
  {
    version: optional(
      v.pipe(number, v.value(1, 'should be 1 (is this board for a newer Spy Phone?)')),
    ),
    name: optional(text),
    continents: listOf({ id, name: optional(text), opposite: optional(id) }),
    zones: listOf({
      id,
      continent: id,
      number,
      name: optional(text),
      x: optional(fraction),
      y: optional(fraction),
    }),
    paths: listOf({ from: id, to: id, mode: text }),
    codes: optional(v.record(v.string(), text, 'should map actions to codes')),
  },
  'should be an object with continents, zones and paths',
);

/** The keys that a board may have, and those that the entries of each of its lists may. */
export const BOARD_KEYS = {
  board: Object.keys(NormalForm.entries),
  ...Object.fromEntries(
    (['continents', 'zones', 'paths'] as const).map((list) => [
      list,
      Object.keys(NormalForm.entries[list].item.entries),
    ]),
  ),
} as Readonly<Record<string, readonly string[] | undefined>>;

/** Keys are read in any letter case, down to the entries of the lists. */
function lowerKeys(data: unknown, depth: number): unknown {
  if (depth === 0 || typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => lowerKeys(item, depth - 1));
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      key.trim().toLowerCase(),
      lowerKeys(value, depth - 1),
    ]),
  );
}

/** Turns a mention of an id, in any letter case, into the id. */
function resolver(entries: readonly { id: string }[]): (mention: string) => string {
  const ids = new Map([
    ...entries.map(({ id }) => [id.toLowerCase(), id] as const),
    ...entries.map(({ id }) => [id, id] as const),
  ]);
  return (mention) => ids.get(mention) ?? ids.get(mention.toLowerCase()) ?? mention;
}

/** `placeOf` says where a path such as `zones[0]` stands in a file. */
export function draftFromNormalForm(
  data: unknown,
  placeOf: (path: string) => string = (path) => path,
): BoardDraft {
  const form = shaped(NormalForm, lowerKeys(data, 3));
  const [continent, zone] = [resolver(form.continents), resolver(form.zones)];
  return {
    name: form.name,
    where: placeOf('name'),
    continents: form.continents.map((each, index) => ({
      ...each,
      opposite: each.opposite && continent(each.opposite),
      where: placeOf(`continents[${index}]`),
    })),
    zones: form.zones.map((each, index) => ({
      ...each,
      continent: continent(each.continent),
      where: placeOf(`zones[${index}]`),
    })),
    paths: form.paths.map((each, index) => ({
      ...each,
      from: zone(each.from),
      to: zone(each.to),
      where: placeOf(`paths[${index}]`),
    })),
    codes: Object.entries(form.codes ?? {}).map(([action, code]) => ({
      action,
      code,
      where: placeOf(`codes.${action}`),
    })),
  };
}

/** A board in its normal form, or an `InputError`. One that is known to be sound is not checked again. */
export function boardFrom(data: unknown): Board {
  if (isChecked(data)) return data;
  return (
    Object.values(BOARDS).find((board) => board === data) ??
    checkBoard(draftFromNormalForm(data)).board
  );
}
