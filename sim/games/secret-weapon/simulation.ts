import type { WeaponConfig } from '../../../firmware/games/secret-weapon/config.js';
import { optionsFrom } from '../../../firmware/games/secret-weapon/dialogue/set-up.js';
import { playOut } from '../../../firmware/games/secret-weapon/rivals/simulation.js';
import {
  type Spread,
  type Standings,
  averages,
  averagesTable,
  countWinner,
  rounded,
  spreadOf,
  spreadRow,
  standings,
  standingsTable,
} from '../../statistics/summaries.js';
import type { Study } from '../../statistics/tally.js';

export interface Findings extends Standings {
  readonly turns: Spread;
  readonly pressesPerTurn: number;
  readonly eventsPerGame: Readonly<Record<string, number>>;
}

const EVENTS = [
  'doubles',
  'code-cracked',
  'code-missed',
  'dice-card-used',
  'break-through',
  'raid',
  'battle',
  'mass-attack',
  'vault-hit',
  'vault-empty',
];

export { allRivals as withoutPeople } from '../../manifest/seat-flags.js';

export function studyOf(config: WeaponConfig): Study<Findings> {
  const options = optionsFrom(config);
  return {
    play(seed, count) {
      const { turns, winner, presses, said } = playOut(options, seed);
      count('rounds', Math.ceil(turns / options.agents.length));
      count('turns', turns);
      count('totals', 'turns', turns);
      count('totals', 'presses', presses);
      for (const line of said) count('totals', line);
      countWinner(winner, count);
    },
    findings: (tally, games) => ({
      turns: spreadOf(tally.turns),
      ...standings(tally, games, options),
      pressesPerTurn: rounded((tally.totals?.presses ?? 0) / (tally.totals?.turns ?? 1)),
      eventsPerGame: averages(EVENTS, tally.totals, games),
    }),
    table: (findings) => [
      '',
      spreadRow('Turns', findings.turns),
      ...standingsTable(findings),
      ...averagesTable('In a game', findings.eventsPerGame),
      '',
      `Presses in a turn: ${findings.pressesPerTurn.toFixed(1)}`,
    ],
  };
}
