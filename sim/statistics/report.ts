import { range, sum } from '../../firmware/cartridge/lists.js';
import { type Spread, spreadOf, spreadRow } from './summaries.js';
import { type Study, type Tally, total } from './tally.js';

/** What every game reports. Its study's findings go beside these. */
export interface Report {
  readonly games: number;
  readonly unfinished: number;
  readonly seed: string;
  readonly rounds: Spread & { readonly histogram: Readonly<Record<string, number>> };
}

export function reportOf(study: Study, tally: Tally, seed: string): Report {
  const { rounds: histogram = {}, ended } = tally;
  const games = total(histogram);
  return {
    games,
    unfinished: games - total(ended),
    seed,
    rounds: { ...spreadOf(histogram), histogram },
    ...study.findings(tally, games),
  };
}

function histogram({ rounds, games }: Report): string[] {
  const step = Math.ceil((rounds.p95 * 1.3) / 16);
  const bins = range(16).map((bin) =>
    sum(
      Object.entries(rounds.histogram).map(([length, times]) =>
        Math.min(15, Math.floor((Number(length) - 1) / step)) === bin ? times : 0,
      ),
    ),
  );
  return bins
    .map((times, bin) => {
      const label =
        bin === 15
          ? `${bin * step + 1}+`
          : step === 1
            ? `${bin + 1}`
            : `${bin * step + 1}–${(bin + 1) * step}`;
      return `  ${label.padStart(9)} ${'█'.repeat(Math.round((40 * times) / Math.max(...bins)))} ${((100 * times) / games).toFixed(1)}%`;
    })
    .slice(bins.findIndex(Boolean), bins.findLastIndex(Boolean) + 1);
}

export function asTable(study: Study, report: Report): string {
  const { games, unfinished, seed, rounds } = report;
  return [
    `${games} games with seed ${JSON.stringify(seed)}; ${unfinished ? `${unfinished} did not end` : 'every one ended'}.`,
    '',
    spreadRow('Rounds', rounds),
    ...histogram(report),
    ...study.table(report),
  ].join('\n');
}
