import { at, range } from '../../../cartridge/lists.js';
import { MODES, type Mode } from '../terms.js';
import type { Board, Zone } from './board.js';

export interface Exit {
  readonly mode: Mode;
  readonly to: string;
}

interface Place {
  readonly zone: Zone;
  readonly index: number;
  readonly exits: Exit[];
  distances?: Int16Array;
}

/** Positions in `board.zones`. */
interface Hideouts {
  readonly mastermind: readonly number[];
  readonly covert: readonly (readonly number[])[];
}

const atlases = new WeakMap<Board, Atlas>();

/** Answers questions about a board: what lies where, and how far apart. */
export class Atlas {
  readonly board: Board;
  readonly #places = new Map<string, Place>();
  readonly #zonesIn = new Map<string, string[]>();
  readonly #links: number[][];
  readonly #continents: number[];
  readonly #hideouts = new Map<string, Hideouts>();

  static of(board: Board): Atlas {
    let atlas = atlases.get(board);
    if (!atlas) atlases.set(board, (atlas = new Atlas(board)));
    return atlas;
  }

  constructor(board: Board) {
    this.board = board;
    for (const { id } of board.continents) this.#zonesIn.set(id, []);
    board.zones.forEach((zone, index) => {
      this.#places.set(zone.id, { zone, index, exits: [] });
      this.#zonesIn.get(zone.continent)?.push(zone.id);
    });
    for (const mode of MODES) {
      for (const { from, to } of board.paths.filter((path) => path.mode === mode)) {
        this.#place(from).exits.push({ mode, to });
        this.#place(to).exits.push({ mode, to: from });
      }
    }
    this.#continents = board.zones.map((zone) =>
      board.continents.findIndex(({ id }) => id === zone.continent),
    );
    this.#links = board.zones.map(({ id }) => this.neighbours(id).map((to) => this.index(to)));
  }

  zone(id: string): Zone {
    return this.#place(id).zone;
  }

  /** The zone's position in `board.zones`. */
  index(id: string): number {
    return this.#place(id).index;
  }

  /** From a zone's position to its continent's. */
  continentOf(zone: number): number {
    return at(this.#continents, zone);
  }

  /** Where anyone can be hiding, in a game that starts here. */
  hideouts(start: string): Hideouts {
    let hideouts = this.#hideouts.get(start);
    if (!hideouts) {
      const zones = range(this.board.zones.length).filter((zone) => zone !== this.index(start));
      hideouts = {
        mastermind: zones,
        covert: this.board.continents.map((_, continent) =>
          zones.filter((zone) => this.continentOf(zone) === continent),
        ),
      };
      this.#hideouts.set(start, hideouts);
    }
    return hideouts;
  }

  zonesIn(continent: string): readonly string[] {
    return this.#zonesIn.get(continent) ?? [];
  }

  /** The zones of the continent opposite this zone's. */
  farSide(id: string): readonly string[] {
    const { continent } = this.zone(id);
    return this.zonesIn(
      this.board.continents.find((each) => each.id === continent)?.opposite ?? '',
    );
  }

  exits(id: string): readonly Exit[] {
    return this.#place(id).exits;
  }

  neighbours(id: string): string[] {
    return [...new Set(this.exits(id).map((exit) => exit.to))];
  }

  destination(from: string, mode: Mode): string | undefined {
    return this.exits(from).find((exit) => exit.mode === mode)?.to;
  }

  /** The zones that are so many steps off by these kinds of path, or else as many as can be taken. */
  furthest(from: string, steps: number, modes: readonly Mode[]): string[] {
    const seen = new Set([from]);
    let ring = [from];
    for (let step = 0; step < steps; step++) {
      const next = ring
        .flatMap((zone) => this.exits(zone))
        .flatMap(({ mode, to }) =>
          modes.includes(mode) && !seen.has(to) && seen.add(to) ? to : [],
        );
      if (next.length > 0) ring = next;
    }
    return ring;
  }

  /** The shortest route over the whole board, whatever is closed. */
  distance(from: string, to: string): number {
    return at(this.distancesFrom(from), this.index(to));
  }

  /** By position in `board.zones`. Worked out on first use, so a large board starts quickly. */
  distancesFrom(id: string): Int16Array {
    const place = this.#place(id);
    return (place.distances ??= this.#spread(place.index));
  }

  #spread(origin: number): Int16Array {
    const links = this.#links;
    const distances = new Int16Array(links.length).fill(-1);
    distances[origin] = 0;
    // Plain loops, since a large board is spread from every zone before anything has been compiled.
    const queue = new Int16Array(links.length).fill(origin);
    for (let head = 0, tail = 1; head < tail; head++) {
      const here = queue[head] ?? origin;
      const onward = links[here] ?? [];
      const distance = (distances[here] ?? 0) + 1;
      for (let index = 0; index < onward.length; index++) {
        const next = onward[index] ?? origin;
        if (distances[next] !== -1) continue;
        distances[next] = distance;
        queue[tail++] = next;
      }
    }
    return distances;
  }

  #place(id: string): Place {
    const place = this.#places.get(id);
    if (!place) throw new RangeError(`The board has no zone "${id}".`);
    return place;
  }
}
