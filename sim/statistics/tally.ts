import { sum } from '../../firmware/cartridge/lists.js';

/** Counts by table and key. Being only counts, batches add up to the same in any order. */
export type Tally = Record<string, Record<string, number>>;

export type Count = (table: string, key: string | number, by?: number) => void;

/** Many games of one kind, set up alike, and what they show. */
export interface Study<Findings extends object = object> {
  /** Plays one game among computer players. It must count `rounds`, and `ended` if the game did. */
  play(seed: string, count: Count): void;
  findings(tally: Tally, games: number): Findings;
  table(findings: Findings): string[];
}

export function counter(tally: Tally): Count {
  return (table, key, by = 1) => {
    const counts = (tally[table] ??= {});
    counts[key] = (counts[key] ?? 0) + by;
  };
}

export function total(counts: Readonly<Record<string, number>> = {}): number {
  return sum(Object.values(counts));
}

export interface Batch {
  readonly seed: string;
  readonly from: number;
  readonly to: number;
}

/** Game number n has the seed `seed/n`, whoever plays it. */
export function playBatch(study: Study, { seed, from, to }: Batch): Tally {
  const tally: Tally = {};
  const count = counter(tally);
  for (let number = from; number < to; number++) study.play(`${seed}/${number}`, count);
  return tally;
}
