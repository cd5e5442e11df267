import { range, sum } from '../../firmware/cartridge/lists.js';
import { type Agent, LEVELS, type Rivals } from '../../firmware/cartridge/seating/agents.js';
import { type Count, type Tally, total } from './tally.js';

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

export interface Spread {
  readonly mean: number;
  readonly median: number;
  readonly p95: number;
  readonly max: number;
}

/** Of a histogram: how many games had each length. */
export function spreadOf(histogram: Readonly<Record<string, number>> = {}): Spread {
  const games = total(histogram);
  const lengths = Object.entries(histogram).map(
    ([length, times]) => [Number(length), times] as const,
  );
  const percentile = (share: number): number => {
    let seen = 0;
    return lengths.find(([, times]) => (seen += times) >= share * games)?.[0] ?? 0;
  };
  const mean = rounded(sum(lengths.map(([length, times]) => length * times)) / games);
  return { mean, median: percentile(0.5), p95: percentile(0.95), max: percentile(1) };
}

export function spreadRow(name: string, { median, mean, p95, max }: Spread): string {
  return `${name}: median ${median}, mean ${mean.toFixed(1)}, p95 ${p95}, longest ${max}`;
}

/** Who wins a game in which everyone plays for themselves. */
export interface Standings {
  readonly winsBySeat: readonly Share[];
  readonly winsByLevel: Readonly<Record<string, Share>>;
  readonly winsByAgent: Readonly<Record<string, Share>>;
}

export function countWinner(
  winner: { agent: Agent; seat: number } | undefined,
  count: Count,
): void {
  if (!winner) return;
  count('ended', winner.seat);
  count('agents', winner.agent);
}

export function standings(
  tally: Tally,
  games: number,
  { agents, rivals }: { agents: readonly Agent[]; rivals: Rivals },
): Standings {
  const winsOf = (players: readonly string[]): Share =>
    shareOf(sum(players.map((agent) => tally.agents?.[agent] ?? 0)), games);
  const levels = LEVELS.filter((level) => Object.values(rivals).includes(level));
  return {
    winsBySeat: range(agents.length).map((seat) => shareOf(tally.ended?.[seat] ?? 0, games)),
    winsByLevel: Object.fromEntries(
      levels.map((level) => [level, winsOf(agents.filter((agent) => rivals[agent] === level))]),
    ),
    winsByAgent: Object.fromEntries(agents.map((agent) => [agent, winsOf([agent])])),
  };
}

export function standingsTable({ winsBySeat, winsByLevel, winsByAgent }: Standings): string[] {
  return [
    ...winsTable(
      'turn order',
      winsBySeat.map((share, seat) => [`seat ${seat + 1}`, share] as const),
    ),
    ...winsTable('level', Object.entries(winsByLevel)),
    ...winsTable('agent', Object.entries(winsByAgent)),
  ];
}
