export const FORMAT = 1;

/** Everything that a game starts from. */
export interface Header {
  readonly format: number;
  readonly game: string;
  /** The version of that game's rules. */
  readonly rules: number;
  readonly seed: string;
  /** The cartridge's own: for a board game, the players, the board and the deck. */
  readonly options: unknown;
}

export const MARKS = ['secret', 'undo', 'left', 'back', 'end'] as const;

/**
 * `secret`: a secret began to play. `left` and `back`: the table gave the game up, and took it up
 * again. `end`: it is over.
 */
export type Entry =
  { readonly type: 'action'; readonly action: unknown } | { readonly type: (typeof MARKS)[number] };

export interface Log {
  readonly header: Header;
  readonly entries: readonly Entry[];
}

export const STANDINGS = ['playing', 'left', 'finished'] as const;
export type Standing = (typeof STANDINGS)[number];

export function standing({ entries }: Log): Standing {
  const last = entries.at(-1)?.type;
  return last === 'end' ? 'finished' : last === 'left' ? 'left' : 'playing';
}

export function movesIn({ entries }: Log): number {
  return entries.filter(({ type }) => type === 'action').length;
}
