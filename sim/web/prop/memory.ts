import * as v from 'valibot';
import type { Storage } from '../../../hal/ports/storage.js';
import { DEFAULT_WIRING, type Wiring } from '../../../hal/shared/wiring.js';
import { rewired } from '../../files/wiring.js';
import { ChosenSound } from './sound.js';

const NAME = 'handset.json';

const Texts = v.record(v.string(), v.pipe(v.union([v.string(), v.number()]), v.transform(String)));
const StoredWiring = v.pipe(
  v.object({ pins: Texts, active: Texts, dock: v.string() }),
  v.rawTransform(({ dataset, addIssue, NEVER }): Wiring => {
    try {
      return rewired(DEFAULT_WIRING, dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

/** Whatever cannot be read is asked again. */
const Stored = v.object({
  version: v.fallback(v.number(), 1),
  /** The board's vendor and product. */
  kind: v.fallback(v.optional(v.string()), undefined),
  wiring: v.fallback(v.optional(StoredWiring), undefined),
  sound: v.fallback(v.optional(ChosenSound), undefined),
});

/** What the page has found out about the maker's handset. */
export type HandsetMemory = v.InferOutput<typeof Stored>;

export async function recallHandset(storage: Storage): Promise<HandsetMemory> {
  try {
    return v.parse(Stored, JSON.parse((await storage.read(NAME)) ?? '{}'));
  } catch {
    return v.parse(Stored, {});
  }
}

export function rememberHandset(storage: Storage, memory: HandsetMemory): void {
  if (memory.version === 1) storage.write(NAME, JSON.stringify(memory)).catch(() => {});
}
