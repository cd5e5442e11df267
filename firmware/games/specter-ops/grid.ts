import { at, range } from '../../cartridge/lists.js';
import type { SiteMap } from './maps.js';

/** Counted along each row in turn, from A1. */
export type Square = number;

const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

/** One stray press must never name a square. */
const SHORTEST = 2;

const grids = new WeakMap<SiteMap, Grid>();

/** Answers questions about a map: what is where, what can be reached, and what can be seen. */
export class Grid {
  readonly map: SiteMap;
  readonly width: number;
  readonly height: number;
  readonly squares: readonly Square[];
  readonly #cells: string;
  readonly #around: Square[][] = [];
  readonly #sight: [Square[][], Square[][]] = [[], []];
  readonly #steps: Int16Array[] = [];

  static of(map: SiteMap): Grid {
    let grid = grids.get(map);
    if (!grid) grids.set(map, (grid = new Grid(map)));
    return grid;
  }

  constructor(map: SiteMap) {
    this.map = map;
    this.width = map.rows[0]?.length ?? 0;
    this.height = map.rows.length;
    this.#cells = map.rows.join('');
    this.squares = range(this.#cells.length);
  }

  column(square: Square): number {
    return square % this.width;
  }

  row(square: Square): number {
    return Math.floor(square / this.width);
  }

  at(column: number, row: number): Square | undefined {
    return column >= 0 && column < this.width && row >= 0 && row < this.height
      ? row * this.width + column
      : undefined;
  }

  name(square: Square): string {
    return `${String.fromCharCode(65 + this.column(square))}${this.row(square) + 1}`;
  }

  /** -1 for a name that is not on the map. */
  named(name: string): Square {
    return (
      (/^[A-Z]\d+$/.test(name)
        ? this.at(name.charCodeAt(0) - 65, Number(name.slice(1)) - 1)
        : undefined) ?? -1
    );
  }

  cell(square: Square): string {
    return this.#cells.charAt(square);
  }

  isOpen(square: Square): boolean {
    return this.#cells[square] === '.' || this.#cells[square] === '=';
  }

  isRoad(square: Square): boolean {
    return this.#cells[square] === '=';
  }

  /** 1 and 2 across the top, 3 and 4 across the bottom. */
  section(square: Square): number {
    return (
      1 +
      Number(this.column(square) >= this.width / 2) +
      2 * Number(this.row(square) >= this.height / 2)
    );
  }

  site(section: number, die: number): Square {
    return this.squares.findIndex(
      (square) => this.cell(square) === String(die) && this.section(square) === section,
    );
  }

  /** In squares, straight or diagonal, whatever is between. */
  apart(one: Square, other: Square): number {
    return Math.max(
      Math.abs(this.column(one) - this.column(other)),
      Math.abs(this.row(one) - this.row(other)),
    );
  }

  around(square: Square): readonly Square[] {
    return (this.#around[square] ??= DIRECTIONS.flatMap(
      ([across, down]) => this.at(this.column(square) + across, this.row(square) + down) ?? [],
    ));
  }

  /** Each square within so many steps over allowed squares, with its steps. The start is among them. */
  reach(
    from: Square,
    most: number,
    allowed: (square: Square) => boolean = (square) => this.isOpen(square),
  ): Map<Square, number> {
    const steps = new Map([[from, 0]]);
    for (const [square, taken] of steps) {
      if (taken === most) break;
      for (const next of this.around(square))
        if (!steps.has(next) && allowed(next)) steps.set(next, taken + 1);
    }
    return steps;
  }

  /** Steps on foot from this square to each other; 999 for none. */
  steps(from: Square): Int16Array {
    let steps = this.#steps[from];
    if (!steps) {
      steps = this.#steps[from] = new Int16Array(this.squares.length).fill(999);
      for (const [square, taken] of this.reach(from, Infinity)) steps[square] = taken;
    }
    return steps;
  }

  /** The row and the column up to the first structure; with `bothLanes`, the lane beside a road too. */
  sight(from: Square, bothLanes: boolean): readonly Square[] {
    return (this.#sight[bothLanes ? 1 : 0][from] ??= [
      ...new Set([from, ...this.#rays(from, bothLanes)]),
    ]);
  }

  #rays(from: Square, bothLanes: boolean): Square[] {
    return DIRECTIONS.slice(0, 4).flatMap(([across, down]) => {
      const ray = (start: Square, passes: (square: Square) => boolean): Square[] => {
        const next = this.at(this.column(start) + across, this.row(start) + down);
        return next !== undefined && passes(next) ? [next, ...ray(next, passes)] : [];
      };
      const onRoad = (square: Square): boolean => this.isRoad(square);
      // A lane runs this way if it carries on for more than the width of a road.
      const lanes = bothLanes && onRoad(from) && ray(from, onRoad).length > 1 ? [-1, 1] : [];
      const beside = lanes
        .flatMap(
          (side) => this.at(this.column(from) + down * side, this.row(from) + across * side) ?? [],
        )
        .filter((lane) => onRoad(lane) && ray(lane, onRoad).length > 1);
      return [
        ...ray(from, (square) => this.isOpen(square)),
        ...beside.flatMap((lane) => [lane, ...ray(lane, onRoad)]),
      ];
    });
  }

  /** The code printed on a square. Its lowest bits come first, so squares near each other differ early. */
  code(square: Square): string {
    const bits = Math.ceil(Math.log2(Math.max(this.width, this.height)));
    return range(bits * 2)
      .map((place) =>
        (at([this.column(square), this.row(square)], place % 2) >> (place >> 1)) & 1 ? 'X' : 'O',
      )
      .join('');
  }

  /**
   * Starts that are too short to tell a square from the rest, each lent to the first of these squares that fits it.
   * Such a start costs a second ENTER, so it is lent only where it saves two presses or more.
   */
  quickCodes(squares: readonly Square[]): Map<Square, string> {
    const [short, lent] = [this.shortCodes(squares), new Map<string, Square>()];
    for (const square of squares) {
      const code = short.get(square) ?? '';
      const starts = range(code.length - 1).map((length) => code.slice(0, length));
      const free = starts.find((start) => start.length >= SHORTEST && !lent.has(start));
      if (free) lent.set(free, square);
    }
    return new Map([...lent].map(([start, square]) => [square, start]));
  }

  /** For each of these squares, as much of its code as tells it from the others. */
  shortCodes(squares: readonly Square[]): Map<Square, string> {
    const sorted = squares
      .map((square) => [this.code(square), square] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const shared = (code: string, other: string = ''): number =>
      [...code].findIndex((symbol, place) => symbol !== other[place]);
    return new Map(
      sorted.map(([code, square], index) => [
        square,
        code.slice(
          0,
          1 + Math.max(shared(code, sorted[index - 1]?.[0]), shared(code, sorted[index + 1]?.[0])),
        ),
      ]),
    );
  }
}
