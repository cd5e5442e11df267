import { type Action, MODES, type Mode } from '../terms.js';

export interface Continent {
  readonly id: string;
  readonly name: string;
  /** Where a Global Jump from here lands. */
  readonly opposite: string;
}

export interface Zone {
  readonly id: string;
  readonly continent: string;
  readonly number: number;
  readonly name: string;
  /** From 0 to 1, left to right. A zone with no place is given one when it is drawn. */
  readonly x?: number;
  /** From 0 to 1, top to bottom. */
  readonly y?: number;
}

/** Two-way. */
export interface Path {
  readonly from: string;
  readonly to: string;
  readonly mode: Mode;
}

export type Codes = Readonly<Record<Action, string>>;

/** A board that has passed its checks. */
export interface Board {
  readonly name: string;
  readonly continents: readonly Continent[];
  readonly zones: readonly Zone[];
  readonly paths: readonly Path[];
  readonly codes: Codes;
}

/** `where` says where the entry stands in its file, such as "row 12". */
interface Entry {
  readonly where?: string;
}

export interface DraftContinent extends Entry, Partial<Continent> {
  readonly id: string;
}

export interface DraftZone extends Entry, Omit<Zone, 'name'> {
  readonly name?: string;
}

export interface DraftPath extends Entry, Omit<Path, 'mode'> {
  readonly mode: string;
}

export interface DraftCode extends Entry {
  readonly action: string;
  readonly code: string;
}

/** A board as it was written down, before any check. Its own `where` is that of its name. */
export interface BoardDraft extends Entry {
  readonly name?: string;
  readonly continents: readonly DraftContinent[];
  readonly zones: readonly DraftZone[];
  readonly paths: readonly DraftPath[];
  readonly codes: readonly DraftCode[];
}

/** Paths from a shorthand: for each mode, pairs such as `na1-na2` with spaces between. */
export function pathsOf(routes: Readonly<Record<Mode, string>>): Path[] {
  return MODES.flatMap((mode) =>
    routes[mode].split(/\s+/).map((route): Path => {
      const [from = '', to = ''] = route.split('-');
      return { from, to, mode };
    }),
  );
}
