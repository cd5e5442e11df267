import * as v from 'valibot';
import type { Storage } from '../../hal/ports/storage.js';
import { keepAside } from './log/save-names.js';

const NAME = 'stars.json';
const VERSION = 1;

/** By game, and then by challenge. One that is spoilt counts for nothing, and takes no other with it. */
const Stored = v.object({
  stars: v.record(v.string(), v.record(v.string(), v.fallback(v.picklist([0, 1, 2, 3]), 0))),
});

type Best = Record<string, Record<string, number>>;

/** The most stars that each challenge has earned, such as a case of the casebook. */
export class Stars {
  #best: Best = {};
  readonly #storage: Storage | undefined;

  constructor(storage: Storage | undefined) {
    this.#storage = storage;
  }

  of(game: string): Readonly<Record<string, number>> {
    return this.#best[game] ?? {};
  }

  /** Says what it found. A disk that could not be read may yet hold every star, and so may a newer release's file. */
  async load(): Promise<'sound' | 'damaged' | 'unknown'> {
    let data: unknown;
    try {
      data = JSON.parse((await this.#storage?.read(NAME))?.trim() ?? '{"stars":{}}');
    } catch (error) {
      return error instanceof SyntaxError ? 'damaged' : 'unknown';
    }
    if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) return 'unknown';
    const { success, output } = v.safeParse(Stored, data);
    if (!success) return 'damaged';
    for (const [game, stars] of Object.entries(output.stars))
      for (const [challenge, count] of Object.entries(stars)) this.#keep(game, challenge, count);
    return 'sound';
  }

  /** It reads the file again first, since another phone may share it. */
  async award(game: string, challenge: string, stars: number): Promise<void> {
    this.#keep(game, challenge, stars);
    const [storage, found] = [this.#storage, await this.load()];
    if (!storage || found === 'unknown') return;
    try {
      if (found === 'damaged') await keepAside(storage, NAME);
      const stored = { version: VERSION, stars: this.#best };
      await storage.write(NAME, `${JSON.stringify(stored, null, 2)}\n`);
    } catch {
      // It is the journal that tells the table about a bad disk.
    }
  }

  #keep(game: string, challenge: string, stars: number): void {
    const earlier = this.of(game);
    if (stars > (earlier[challenge] ?? 0))
      this.#best = { ...this.#best, [game]: { ...earlier, [challenge]: stars } };
  }
}
