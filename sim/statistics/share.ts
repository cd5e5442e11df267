export interface Share {
  readonly wins: number;
  readonly share: number;
  /** The 95% Wilson interval. */
  readonly interval: readonly [number, number];
}

export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

export function shareOf(wins: number, games: number): Share {
  const [p, z2] = [wins / games, 1.96 ** 2];
  const [centre, spread] = [
    p + z2 / (2 * games),
    Math.sqrt(z2 * ((p * (1 - p)) / games + z2 / (4 * games ** 2))),
  ];
  const bound = (sign: number): number => rounded((centre + sign * spread) / (1 + z2 / games));
  return { wins, share: rounded(p), interval: [bound(-1), bound(1)] };
}

export function winsTable(title: string, rows: readonly (readonly [string, Share])[]): string[] {
  const percent = (share: number): string => (100 * share).toFixed(1);
  return [
    '',
    `Wins by ${title} (95% interval)`,
    ...rows.map(
      ([name, { share, interval }]) =>
        `  ${name.padEnd(12)}${percent(share).padStart(6)}%  (${interval.map(percent).join(' to ')})`,
    ),
  ];
}

/** How often each of these happened in a game. */
export function averages(
  names: readonly string[],
  counts: Readonly<Record<string, number>> | undefined,
  games: number,
): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, rounded((counts?.[name] ?? 0) / games)]));
}

export function averagesTable(title: string, averages: Readonly<Record<string, number>>): string[] {
  return [
    '',
    title,
    ...Object.entries(averages).map(
      ([name, times]) => `  ${name.padEnd(16)}${times.toFixed(2).padStart(7)}`,
    ),
  ];
}
