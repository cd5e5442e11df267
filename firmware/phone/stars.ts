import * as v from 'valibot';
import type { Storage } from '../../hal/ports/storage.js';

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

  /** Returns whether the file may be written over. */
  async load(): Promise<boolean> {
    let data: unknown;
    try {
      data = JSON.parse((await this.#storage?.read(NAME))?.trim() ?? '{}');
    } catch (error) {
      // A disk that could not be read may yet hold every star.
      return error instanceof SyntaxError;
    }
    if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) return false;
    const { success, output } = v.safeParse(Stored, data);
    for (const [game, stars] of Object.entries(success ? output.stars : {}))
      for (const [challenge, count] of Object.entries(stars)) this.#keep(game, challenge, count);
    return true;
  }

  /** It reads the file again first, since another phone may share it. */
  async award(game: string, challenge: string, stars: number): Promise<void> {
    this.#keep(game, challenge, stars);
    if (!(await this.load())) return;
    await this.#storage
      ?.write(NAME, `${JSON.stringify({ version: VERSION, stars: this.#best }, null, 2)}\n`)
      .catch(() => {});
  }

  #keep(game: string, challenge: string, stars: number): void {
    const earlier = this.of(game);
    if (stars > (earlier[challenge] ?? 0))
      this.#best = { ...this.#best, [game]: { ...earlier, [challenge]: stars } };
  }
}
