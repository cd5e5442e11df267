import type { TrackdownConfig } from '../../../firmware/games/trackdown/config.js';
import { optionsFrom } from '../../../firmware/games/trackdown/dialogue/set-up.js';
import { playOut } from '../../../firmware/games/trackdown/rivals/simulation.js';
import { ACTIONS } from '../../../firmware/games/trackdown/terms.js';
import {
  type Standings,
  averages,
  averagesTable,
  countWinner,
  standings,
  standingsTable,
} from '../../statistics/summaries.js';
import type { Study } from '../../statistics/tally.js';

export interface Findings extends Standings {
  readonly actionsPerGame: Readonly<Record<string, number>>;
}

export { allRivals as withoutPeople } from '../../manifest/seat-flags.js';

export function studyOf(config: TrackdownConfig): Study<Findings> {
  const options = optionsFrom({ ...config, cards: 'dealt' });
  return {
    play(seed, count) {
      const { rounds, winner, moves } = playOut(options, seed);
      for (const move of moves) count('actions', move);
      count('rounds', rounds);
      countWinner(winner, count);
    },
    findings: (tally, games) => ({
      ...standings(tally, games, options),
      actionsPerGame: averages(ACTIONS, tally.actions, games),
    }),
    table: (findings) => [
      ...standingsTable(findings),
      ...averagesTable('Uses in a game', findings.actionsPerGame),
    ],
  };
}
