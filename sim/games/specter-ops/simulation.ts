import { InputError, oneOf } from '../../../firmware/cartridge/input-error.js';
import { LEVELS } from '../../../firmware/cartridge/seating/agents.js';
import type { SpecterConfig } from '../../../firmware/games/specter-ops/config.js';
import { optionsFrom } from '../../../firmware/games/specter-ops/dialogue/set-up.js';
import { playOut } from '../../../firmware/games/specter-ops/rivals/simulation.js';
import { type Flags, wordIn } from '../../manifest/flags.js';
import {
  type Share,
  averages,
  averagesTable,
  rounded,
  shareOf,
  winsTable,
} from '../../statistics/summaries.js';
import type { Study } from '../../statistics/tally.js';

export interface Findings {
  readonly winsBySide: Readonly<Record<string, Share>>;
  readonly pressesPerRound: number;
  readonly eventsPerGame: Readonly<Record<string, number>>;
}

const EVENTS = [
  'agent-glimpsed',
  'agent-visible',
  'spotted',
  'attack',
  'stunned',
  'gear-used',
  'objective-done',
];

export function withoutPeople({ quarry, level, ...flags }: Flags): Flags {
  if (quarry && level)
    throw new InputError('--level and --quarry both say how well the Agent plays. Give one.');
  if (wordIn(quarry) === 'human')
    throw new InputError('a simulation has no people in it. Use --quarry rookie, agent or expert.');
  return { ...flags, quarry: quarry ?? oneOf('level', level ?? 'agent', LEVELS) };
}

export function studyOf(config: SpecterConfig): Study<Findings> {
  const options = optionsFrom(config);
  return {
    play(seed, count) {
      const { rounds, winner, presses, said } = playOut(options, seed);
      count('rounds', rounds);
      count('totals', 'presses', presses);
      for (const line of said) count('totals', line);
      if (winner) count('ended', winner);
    },
    findings: ({ ended = {}, totals = {} }, games) => ({
      winsBySide: Object.fromEntries(
        ['hunters', 'agent'].map((side) => [side, shareOf(ended[side] ?? 0, games)]),
      ),
      pressesPerRound: rounded((totals.presses ?? 0) / (totals.round ?? 1)),
      eventsPerGame: averages(EVENTS, totals, games),
    }),
    table: ({ winsBySide, pressesPerRound, eventsPerGame }) => [
      ...winsTable('side', Object.entries(winsBySide)),
      ...averagesTable('In a game', eventsPerGame),
      '',
      `Presses in a round: ${pressesPerRound.toFixed(1)}`,
    ],
  };
}
